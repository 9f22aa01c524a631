"""A blue target in the floor, with its bomb hovering above it."""

from math import sin

from game.level.built import BombPad
from game.level.space import EAST, UP, Pose, about, along
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE
from game.render.geometry.sprites import HALO, STAR, Sprite
from game.render.props.model import Cue, Limb, Stance, casing, enamel
from game.render.props.throws import HOT
from game.render.theme import Theme
from game.sim.elements.arcs import in_flight
from game.sim.elements.bomb_pad import CRADLE, RELOAD_SECONDS

AZURE = (0.15, 0.75, 1.0)
_BOMB = 0.76  # across


def bomb_pad(element: BombPad, theme: Theme) -> list[Limb]:
    width, bright = 2 * element.radius, enamel(theme, AZURE, 0.9)
    pad = (
        Piece("prism", (width, width, 0.02), casing(theme, AZURE), sides=16),
        Piece("ring", (width, width, 0.04), bright, sides=16, hole=0.82),
        Piece("ring", (width * 0.55, width * 0.55, 0.04), enamel(theme, WHITE, 0.9), sides=16),
        Piece("prism", (width * 0.2, width * 0.2, 0.04), bright, sides=8),
    )
    bomb = (
        Piece("sphere", (_BOMB,) * 3, casing(theme, AZURE), (0, 0, -_BOMB / 2), sides=12),
        Piece("ring", (_BOMB + 0.04, _BOMB + 0.04, 0.14), bright, (0, 0, -0.07), sides=12),
        Piece("prism", (0.26, 0.26, 0.14), enamel(theme, WHITE, 0.4), (0, 0, 0.34), sides=8),
        Piece("box", (0.05, 0.05, 0.2), enamel(theme, HOT, 0.6), (0, 0, 0.46)),
    )
    sparks = (
        Sprite((0, 0, 0.7), 0.3, HOT, STAR, pulse=2.5),
        Sprite((0, 0, 0), 1.0, AZURE, HALO, 0.35),
    )
    return [Limb(pad), Limb(bomb, sparks, _bomb, roams=True)]


def _bomb(cue: Cue) -> Stance:
    cradle = cue.place.apply(CRADLE)
    if cue.doing == "bomb":
        throw = cue.deeds[-1]
        at = in_flight(cradle, throw.at, throw.strength, min(cue.done_for, throw.strength))
        return Stance(Pose(at, about(EAST, -500 * cue.done_for)), 1.3)
    hovering = along(cradle, UP, 0.06 * sin(cue.clock * 3))
    return Stance(Pose(hovering), min(cue.done_for / RELOAD_SECONDS, 1.0))
