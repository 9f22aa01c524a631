"""A squat iron cauldron, brimming with lava, which heaves as it throws."""

from math import ceil, cos, exp

from game.level.built import Lobber
from game.level.space import EAST, NORTH, about
from game.render.geometry.model import Piece
from game.render.geometry.sprites import HALO, Sprite
from game.render.props.model import Cue, Limb, Stance, enamel, molten
from game.render.props.throws import BASALT, HOT, LAVA, throw_limbs
from game.render.theme import Theme
from game.sim.elements.arcs import MOST_THROWS
from game.sim.elements.lobber import HEIGHT, MUZZLE, RADIUS

BRONZE = (0.8, 0.5, 0.2)


def lobber(element: Lobber, theme: Theme) -> list[Limb]:
    width, iron, bronze = 2 * RADIUS, enamel(theme, BASALT), enamel(theme, BRONZE)
    pieces = [
        Piece("prism", (width, width, 0.25), bronze, sides=8, taper=0.7),
        Piece("sphere", (width, width, 1.15), iron, (0, 0, 0.15), sides=12),
        Piece("ring", (1.2, 1.2, 0.3), bronze, (0, 0, HEIGHT - 0.35), sides=12, hole=0.7),
        Piece("dome", (0.9, 0.9, 0.3), molten(HOT), (0, 0, HEIGHT - 0.2), sides=12),
    ]
    for side in (-1, 1):  # glowing vents, all round
        pieces += [
            Piece(
                "gem",
                (0.34, 0.34, 0.2),
                molten(LAVA),
                (side * 0.66, 0, 0.65),
                about(NORTH, side * 90),
                4,
            ),
            Piece(
                "gem",
                (0.34, 0.34, 0.2),
                molten(LAVA),
                (0, side * 0.66, 0.65),
                about(EAST, -side * 90),
                4,
            ),
        ]
    body = Limb(tuple(pieces), (Sprite(MUZZLE, 1.2, LAVA, HALO, 0.6),), _heave, restless=True)
    at_once = min(MOST_THROWS, ceil((element.seconds + element.lasts + 1) / element.every))
    return [body, *throw_limbs(MUZZLE, element.pool, element.lasts, at_once)]


def _heave(cue: Cue) -> Stance:
    since = min(cue.done_for, 1.0)
    return Stance(size=1 + 0.25 * exp(-since * 8) * cos(since * 25))
