"""A braced crate, a cracked boulder or a painted urn."""

from math import cos, sin

from game.level.built import Breakable
from game.level.space import EAST, NORTH, about, facing
from game.render.geometry.model import Piece
from game.render.geometry.paint import WEAVES
from game.render.props.model import Limb, enamel, molten, unspent
from game.render.props.throws import LAVA
from game.render.theme import Theme

WOOD, TIMBER = (0.9, 0.64, 0.3), (0.56, 0.33, 0.16)
STONE = (0.56, 0.47, 0.46)
CLAY, GLAZE = (0.16, 0.7, 0.68), (0.98, 0.92, 0.75)


def breakable(element: Breakable, theme: Theme) -> list[Limb]:
    build = {"crate": _crate, "boulder": _boulder, "urn": _urn}[element.form]
    return [Limb(tuple(build(element.size, theme)), when=unspent)]


def _crate(side: float, theme: Theme) -> list[Piece]:
    planks = WEAVES["bands"]._replace(period=(side / 4, side / 4), duty=(1.0, 0.08))
    beam, timber = side * 0.14, enamel(theme, TIMBER)
    inner, edge = side - beam / 2, (side - beam) / 2
    pieces = [
        Piece(
            "box",
            (inner, inner, side - beam / 4),
            enamel(theme, WOOD)._replace(second=TIMBER, weave=planks),
        )
    ]
    for x in (-edge, edge):
        pieces += [Piece("box", (beam, beam, side), timber, (x, y, 0)) for y in (-edge, edge)]
        for z in (0, side - beam):
            pieces.append(Piece("box", (side - 2 * beam, beam, beam), timber, (0, x, z)))
            pieces.append(Piece("box", (beam, side - 2 * beam, beam), timber, (x, 0, z)))
        brace, low = (beam * 0.9, beam * 0.9, side * 1.15), -side * 0.075
        pieces.append(Piece("box", brace, timber, (0, x, low), about(NORTH, 45)))
        pieces.append(Piece("box", brace, timber, (x, 0, low), about(EAST, 45)))
    return pieces


def _boulder(size: float, theme: Theme) -> list[Piece]:
    """Rocks round a glowing core, which shows in the cracks between them."""
    core = size * 0.84
    pieces = [Piece("sphere", (core,) * 3, molten(LAVA), (0, 0, size * 0.06), sides=8)]
    for k in range(11):
        height = 1 - (k + 0.5) / 5.5
        out, rock = (1 - height**2) ** 0.5 * size * 0.25, size * (0.54 + 0.05 * sin(k * 5))
        at = (sin(k * 2.4) * out, cos(k * 2.4) * out, size * (0.48 + 0.25 * height) - rock / 2)
        turn = facing(k * 70, k * 50, k * 30)
        pieces.append(Piece("sphere", (rock,) * 3, enamel(theme, STONE), at, turn, sides=6))
    return pieces


def _urn(size: float, theme: Theme) -> list[Piece]:
    clay, glaze = enamel(theme, CLAY), enamel(theme, GLAZE)

    def tier(shape_width: float, base: float, height: float, taper: float) -> Piece:
        across = size * shape_width
        return Piece(
            "prism",
            (across, across, size * height),
            glaze,
            (0, 0, size * base),
            sides=12,
            taper=taper,
        )

    belly = Piece(
        "sphere", (size * 0.94, size * 0.94, size * 0.8), clay, (0, 0, size * 0.06), sides=12
    )
    return [tier(0.55, 0, 0.14, 0.7), belly, tier(0.97, 0.41, 0.1, 1), tier(0.34, 0.8, 0.2, 1.7)]
