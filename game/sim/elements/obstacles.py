"""Elements that stand in the ball's way, with no mesh."""

from math import dist, hypot
from typing import NamedTuple

from game.level.built import BALL_RADIUS
from game.level.space import UP, ZERO, Pose, Vec3, along, dot, length, rotate, sub, unit
from game.sim.elements.rule import Meeting, Outlook
from game.sim.feel import BOUNCE_THRESHOLD
from game.sim.state import Event, State

_BOUNCE = 0.4
_AUDIBLE = 1.0  # m/s


class Contact(NamedTuple):
    normal: Vec3  # toward the ball
    depth: float
    closing: float  # m/s


def nearest_on_post(radius: float, height: float, ball: Vec3) -> Vec3:
    x, y, z = ball
    inward = radius / max(radius, hypot(x, y))
    return (x * inward, y * inward, min(max(z, 0.0), height))


def contact(state: State, pose: Pose, ball: Vec3, nearest: Vec3, moving: Vec3) -> Contact | None:
    """`ball` and the obstacle's `nearest` point are in the frame of `pose`."""
    offset = sub(ball, nearest)
    gap = length(offset)
    if gap >= BALL_RADIUS or ball[2] <= 0:  # never through the floor that it stands on
        return None
    normal = rotate(pose.rotation, UP if offset == ZERO else unit(offset))
    return Contact(normal, BALL_RADIUS - gap, dot(sub(moving, state.velocity), normal))


def post_contact(meeting: Meeting, radius: float, height: float) -> Contact | None:
    nearest = nearest_on_post(radius, height, meeting.ball)
    return contact(meeting.state, meeting.pose, meeting.ball, nearest, meeting.velocity)


def post_clearance(outlook: Outlook, radius: float, height: float) -> float:
    return dist(outlook.point, outlook.pose.position) - hypot(radius, height) - BALL_RADIUS


def repelled(state: State, touch: Contact, leaving: float) -> State:
    """Clear of the obstacle, and leaving it at that speed or more."""
    return state._replace(
        position=along(state.position, touch.normal, touch.depth),
        velocity=along(state.velocity, touch.normal, max(0.0, touch.closing + leaving)),
    )


def bounced(state: State, touch: Contact | None) -> tuple[State, Event | None]:
    """As off a wall."""
    if touch is None:
        return state, None
    state = repelled(state, touch, _BOUNCE * max(0.0, touch.closing - BOUNCE_THRESHOLD))
    point = along(state.position, touch.normal, -BALL_RADIUS)
    heard = touch.closing > _AUDIBLE
    return state, Event("impact", state.tick, point, None, touch.closing) if heard else None
