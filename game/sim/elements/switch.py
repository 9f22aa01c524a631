"""A button in the floor. The rigs read from the state what has fired, and when."""

from math import hypot

from game.level.built import BALL_RADIUS, BombPad, Switch
from game.level.space import Vec3
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_HEIGHT = BALL_RADIUS + 0.3  # m
_GRACE = BALL_RADIUS / 2


def button_reach(button: Switch | BombPad) -> float:
    return hypot(button.radius + _GRACE, _HEIGHT)


def on_button(button: Switch | BombPad, ball: Vec3) -> bool:
    x, y, z = ball
    return hypot(x, y) < button.radius + _GRACE and 0 < z < _HEIGHT


def _act(_: Switch, meeting: Meeting) -> tuple[State, Event]:
    return meeting.state, meeting.event("switch")


SWITCH = Rule[Switch](button_reach, on_button, _act, "once")
