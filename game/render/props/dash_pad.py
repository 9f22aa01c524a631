"""A dark plate with chevrons that run the way that it throws."""

from game.level.built import DashPad
from game.render.geometry.model import Piece
from game.render.geometry.paint import Weave
from game.render.geometry.sprites import HALO, Sprite
from game.render.props.model import Limb, casing, enamel
from game.render.theme import Theme

FLAME = (1.0, 0.84, 0.1)
RAIL = 0.1


def dash_pad(element: DashPad, theme: Theme) -> list[Limb]:
    size = element.size
    chevrons = Weave(period=(size, size / 2.5), duty=(1.0, 0.45), zigzag=1.7, drift=1.8)
    plate = casing(theme, FLAME)._replace(second=FLAME, second_glow=1.0, weave=chevrons)
    edges = (-(size - RAIL) / 2, (size - RAIL) / 2)
    rails = [Piece("box", (RAIL, size, 0.04), enamel(theme, FLAME, 1.0), (x, 0, 0)) for x in edges]
    lamps = [Sprite((x, y, 0.15), 0.4, FLAME, HALO, 0.6) for x in edges for y in edges]
    return [
        Limb((Piece("box", (size, size, 0.02), plate), *rails), tuple(lamps) if theme.neon else ())
    ]
