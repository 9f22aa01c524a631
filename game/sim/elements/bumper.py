"""An upright cylinder that kicks the ball away, from its side or its top."""

from math import dist, hypot

from game.level.built import BALL_RADIUS, Bumper
from game.level.space import UP, ZERO, Vec3, along, dot, length, rotate, sub, unit
from game.sim.elements.obstacles import nearest_on_post
from game.sim.elements.rule import Meeting, Rule
from game.sim.state import Event, State

_REBOUND = 0.8  # share of a hit, harder than the kick, that comes back
_CLEARANCE = 1e-3  # m


def _reach(bumper: Bumper) -> float:
    return hypot(bumper.radius, bumper.height) + BALL_RADIUS


def _nearest_point(bumper: Bumper, ball: Vec3) -> Vec3:
    return nearest_on_post(bumper.radius, bumper.height, ball)


def _touches(bumper: Bumper, ball: Vec3) -> bool:
    # Not from below, where it would kick through the floor that it stands on.
    return ball[2] > 0 and dist(ball, _nearest_point(bumper, ball)) < BALL_RADIUS


def _act(bumper: Bumper, meeting: Meeting) -> tuple[State, Event]:
    state = meeting.state
    offset = sub(meeting.ball, _nearest_point(bumper, meeting.ball))
    normal = rotate(meeting.pose.rotation, UP if offset == ZERO else unit(offset))
    closing = dot(sub(meeting.velocity, state.velocity), normal)
    leaving = max(bumper.kick, closing * _REBOUND, -closing)
    kicked = state._replace(
        position=along(state.position, normal, BALL_RADIUS - length(offset) + _CLEARANCE),
        velocity=along(state.velocity, normal, closing + leaving),
    )
    return kicked, meeting.event("bump", leaving)


BUMPER = Rule(_reach, _touches, _act, "always")
