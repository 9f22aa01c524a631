"""A level hoop, with arrows that sink through it."""

from functools import partial
from math import cos, exp, pi, sin

from game.level.built import DiveRing
from game.level.space import EAST, UP, Pose, about
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE
from game.render.geometry.sprites import HALO, Sprite
from game.render.props.model import Cue, Limb, Stance, enamel
from game.render.theme import Theme

AQUA = (0.2, 0.95, 0.95)
_ARROWS = 3


def dive_ring(element: DiveRing, theme: Theme) -> list[Limb]:
    radius, bright = element.radius, enamel(theme, AQUA, 0.9)
    down = about(EAST, 180)
    hoop = [
        Piece("ring", (2 * radius, 2 * radius, 0.3), bright, (0, 0, -0.15), sides=16, hole=0.86)
    ]
    for k in range(4):
        at = (cos(k * pi / 2) * radius * 0.93, sin(k * pi / 2) * radius * 0.93, -0.7)
        hoop.append(Piece("prism", (0.5, 0.5, 0.55), enamel(theme, WHITE, 0.8), at, down, 4, 0.0))
    arrow = Piece("prism", (0.7, 0.7, 0.5), bright, turn=down, sides=4, taper=0.0)
    return [
        Limb(
            tuple(hoop), (Sprite((0, 0, 0), radius * 1.2, AQUA, HALO, 0.3),), _turn, restless=True
        ),
        *(Limb((arrow,), act=partial(_sink, k / _ARROWS), restless=True) for k in range(_ARROWS)),
    ]


def _turn(cue: Cue) -> Stance:
    return Stance(Pose(rotation=about(UP, cue.clock * 60)), 1 - 0.4 * exp(-cue.since * 5))


def _sink(phase: float, cue: Cue) -> Stance:
    share = (cue.clock * 0.8 + phase) % 1
    return Stance(Pose((0, 0, 1 - 3.4 * share)), sin(share * pi))
