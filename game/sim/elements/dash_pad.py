"""A square of floor that adds speed in its own direction."""

from math import hypot

from game.level.built import BALL_RADIUS, DashPad
from game.level.space import EAST, NORTH, Vec3, along, rotate
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_HEIGHT = BALL_RADIUS + 0.25  # m: a ball that skips over it still counts


def _reach(pad: DashPad) -> float:
    return hypot(pad.size / 2, pad.size / 2, _HEIGHT)


def _touches(pad: DashPad, ball: Vec3) -> bool:
    x, y, z = ball
    return max(abs(x), abs(y)) < pad.size / 2 and 0 < z < _HEIGHT


def _act(pad: DashPad, meeting: Meeting) -> tuple[State, Event]:
    state, turn = meeting.state, meeting.pose.rotation
    velocity = along(state.velocity, rotate(turn, NORTH), pad.speed)
    # With the spin to match, or friction would take some of the speed back.
    spin = along(state.spin, rotate(turn, EAST), -pad.speed / BALL_RADIUS)
    return state._replace(velocity=velocity, spin=spin), meeting.event("dash", pad.speed)


DASH_PAD = Rule(_reach, _touches, _act, "on arrival")
