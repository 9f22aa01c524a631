"""A raised red button, which lies flat and green once fired. A checkpoint also flies a flag."""

from math import sin

from game.level.built import Switch
from game.level.space import NORTH, UP, Pose, about
from game.render.geometry.model import Piece
from game.render.geometry.paint import WEAVES, WHITE, Paint
from game.render.geometry.sprites import HALO, Sprite
from game.render.props.model import DEEP_INK, Cue, Limb, Stance, casing, enamel, spent, unspent
from game.render.theme import Theme

RED = (1.0, 0.24, 0.16)
GREEN = (0.25, 0.95, 0.5)
POLE_HEIGHT = 2.0


def switch(element: Switch, theme: Theme) -> list[Limb]:
    width = element.radius * 2
    stripes = WEAVES["hazard"]._replace(period=(0.3, 0.3))
    rim = casing(theme, WHITE)._replace(second=WHITE, weave=stripes)
    base = [Piece("prism", (width, width, 0.04), rim, sides=8, taper=0.96)]
    red, green = enamel(theme, RED, 0.6), enamel(theme, GREEN, 0.9)
    raised = [Piece("dome", (width * 0.66, width * 0.66, 0.26), red, (0, 0, 0.04), sides=16)]
    flat = [
        Piece("prism", (width * 0.7, width * 0.7, 0.05), enamel(theme, DEEP_INK), sides=16),
        Piece("ring", (width * 0.6, width * 0.6, 0.06), green, sides=16, hole=0.6),
    ]
    if element.checkpoint:
        x = element.radius
        base.append(Piece("box", (0.06, 0.06, POLE_HEIGHT), enamel(theme, WHITE), (x, 0, 0)))
        raised.append(_pennant(red, x, 0.5))
        flat.append(_pennant(green, x, POLE_HEIGHT - 0.65))
    marker = Piece("gem", (0.26, 0.26, 0.5), red, sides=4, taper=0.0)
    return [
        Limb(tuple(base)),
        Limb(tuple(raised), (Sprite((0, 0, 0.3), width * 0.7, RED, HALO, 0.4),), when=unspent),
        Limb(tuple(flat), when=spent),
        Limb((marker,), act=_beckon, restless=True, when=unspent),
    ]


def _pennant(paint: Paint, x: float, height: float) -> Piece:
    sideways = about(NORTH, 90)
    return Piece("prism", (0.75, 0.06, 0.7), paint, (x + 0.38, 0, height), sideways, 4, taper=0.0)


def _beckon(cue: Cue) -> Stance:
    pose = Pose((0, 0, 1.15 + 0.1 * sin(cue.clock * 4)), about(UP, cue.clock * 120))
    return Stance(pose)
