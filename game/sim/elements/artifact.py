"""The optional prize, which hovers over its spot."""

from math import dist

from game.level.built import BALL_RADIUS, Artifact
from game.level.space import Vec3
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_HOVER = 0.7  # m
_GRASP = BALL_RADIUS + 0.4


def _touches(_: Artifact, ball: Vec3) -> bool:
    return dist(ball, (0.0, 0.0, _HOVER)) < _GRASP


def _act(_: Artifact, meeting: Meeting) -> tuple[State, Event]:
    return meeting.state, meeting.event("artifact")


ARTIFACT = Rule[Artifact](lambda _: _HOVER + _GRASP, _touches, _act, "once")
