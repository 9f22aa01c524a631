"""A gate that ends the level, entered from either side."""

from math import hypot

from game.level.built import BALL_RADIUS, Goal
from game.level.space import Vec3
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_HALF_DEPTH = 0.3  # m
_HEIGHT = 2.4
_GRACE = BALL_RADIUS / 2  # clipping a post counts


def _reach(goal: Goal) -> float:
    return hypot(goal.width / 2 + _GRACE, _HALF_DEPTH, _HEIGHT)


def _touches(goal: Goal, ball: Vec3) -> bool:
    x, y, z = ball
    return abs(y) < _HALF_DEPTH and abs(x) < goal.width / 2 + _GRACE and 0 < z < _HEIGHT


def _act(_: Goal, meeting: Meeting) -> tuple[State, Event]:
    return meeting.state._replace(outcome="goal", goal=meeting.element), meeting.event("goal")


GOAL = Rule(_reach, _touches, _act, "once")
