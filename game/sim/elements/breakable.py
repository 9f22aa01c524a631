"""A crate, a boulder or an urn: solid until it is rammed fast enough, or bombed."""

from collections.abc import Iterator
from math import dist

from game.level.built import BALL_RADIUS, Breakable
from game.level.space import along
from game.sim.elements.obstacles import Contact, bounced, contact, post_contact
from game.sim.elements.rule import Meeting, Rule, Turn, anywhere
from game.sim.state import Event, State

_TOLL = 0.25  # of its toughness, taken from the ball's speed


def _contact(thing: Breakable, meeting: Meeting) -> Contact | None:
    half = thing.size / 2
    if thing.form != "crate":
        return post_contact(meeting, half, thing.size)
    x, y, z = meeting.ball
    nearest = (min(max(x, -half), half), min(max(y, -half), half), min(max(z, 0.0), thing.size))
    return contact(meeting.state, meeting.pose, meeting.ball, nearest, meeting.velocity)


def _act(thing: Breakable, meeting: Meeting) -> tuple[State, Event | None]:
    state, touch = meeting.state, _contact(thing, meeting)
    if touch is None or touch.closing < thing.toughness:
        return bounced(state, touch)
    slowed = along(state.velocity, touch.normal, _TOLL * thing.toughness)
    return state._replace(velocity=slowed), meeting.event("smash", thing.size)


def _blasted(thing: Breakable, turn: Turn, blast: Event) -> Iterator[Event]:
    if dist(turn.pose.position, blast.at) < blast.strength + thing.size / 2:
        yield turn.event("smash", turn.pose.position, thing.size)


BREAKABLE = Rule[Breakable](
    lambda thing: 1.25 * thing.size + BALL_RADIUS, anywhere, _act, "always", blasted=_blasted
)
