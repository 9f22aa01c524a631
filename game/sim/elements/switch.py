"""A button in the floor. The rigs read from the state what has fired, and when."""

from math import hypot

from game.level.built import BALL_RADIUS, Firing, Switch
from game.level.space import Vec3
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_HEIGHT = BALL_RADIUS + 0.3  # m
_GRACE = BALL_RADIUS / 2


def _reach(switch: Switch) -> float:
    return hypot(switch.radius + _GRACE, _HEIGHT)


def _touches(switch: Switch, ball: Vec3) -> bool:
    x, y, z = ball
    return hypot(x, y) < switch.radius + _GRACE and 0 < z < _HEIGHT


def _act(_: Switch, meeting: Meeting) -> tuple[State, Event]:
    state = meeting.state
    fired = (*state.fired, Firing(meeting.element, state.time))
    return state._replace(fired=fired), meeting.event("switch")


SWITCH = Rule(_reach, _touches, _act, "once")
