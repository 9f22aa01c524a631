"""A mortar that throws lava balls on a steady beat while the ball is in range."""

from collections.abc import Iterator
from math import dist

from game.level.built import Lobber
from game.sim.elements import arcs
from game.sim.elements.obstacles import bounced, post_clearance, post_contact
from game.sim.elements.rule import BEAT, BEAT_TICKS, Meeting, Outlook, Rule, Turn, anywhere
from game.sim.state import Event, State

RADIUS, HEIGHT = 0.7, 1.5
MUZZLE = (0.0, 0.0, HEIGHT)


def _think(lobber: Lobber, turn: Turn) -> Iterator[Event]:
    yield from arcs.splashes(turn)
    beats = turn.state.tick // BEAT_TICKS - round(lobber.delay / BEAT) - 1
    number, offbeat = divmod(beats, max(1, round(lobber.every / BEAT)))
    if offbeat or number < 0 or not turn.awake:
        return
    if dist(turn.state.position, turn.pose.position) > lobber.range:
        return
    if lobber.to:
        spot = lobber.to[number % len(lobber.to)]
        yield turn.event("lob", spot, arcs.flight_time(lobber.seconds))
    else:
        yield arcs.throw_at_ball(turn, turn.pose.apply(MUZZLE), lobber.seconds, lobber.lead)


def _act(lobber: Lobber, meeting: Meeting) -> tuple[State, Event | None]:
    if arcs.scalded(meeting, meeting.pose.apply(MUZZLE), lobber.pool, lobber.lasts):
        return arcs.burnt(meeting)
    return bounced(meeting.state, post_contact(meeting, RADIUS, HEIGHT))


def _clearance(lobber: Lobber, outlook: Outlook) -> float:
    thrown = arcs.clearance(outlook, outlook.pose.apply(MUZZLE), lobber.pool, lobber.lasts)
    return min(thrown, post_clearance(outlook, RADIUS, HEIGHT))


LOBBER = Rule[Lobber](
    lambda lobber: lobber.range + arcs.REACH, anywhere, _act, "always", _think, clearance=_clearance
)
