"""The lava giant: it rises, throws volleys, and then gapes for a bomb."""

from collections.abc import Iterator
from math import dist, inf

from game.level.built import Boss
from game.sim.elements import arcs
from game.sim.elements.obstacles import post_clearance, post_contact
from game.sim.elements.rule import Meeting, Outlook, Rule, Turn, anywhere
from game.sim.state import Event, Mind, State

RADIUS, HEIGHT = 2.0, 7.0
MOUTH = (0.0, 0.0, 4.7)
CROWN = (0.0, 0.0, 6.5)  # where its throws start
POOL, POOL_LASTS = 1.1, 1.3
RISING_SECONDS, SINKING_SECONDS = 1.6, 1.8
FLIGHT_SECONDS = 1.4

_LEADS = (0.0, 0.45, 0.9)  # of the throws of one volley
# Seconds at the usual pace.
_BETWEEN_THROWS, _BETWEEN_VOLLEYS, _GAPING = 0.45, 1.3, 4.0


def _think(boss: Boss, turn: Turn) -> Iterator[Event | Mind]:
    state, mouth = turn.state, turn.pose.apply(MOUTH)
    if not turn.deeds or turn.deeds[-1].kind == "boss_gone":
        near = dist(state.position, turn.pose.position) < boss.range
        if near and turn.awake and state.foe is None and turn.element not in state.spent:
            yield turn.event("roar", mouth)
        return
    latest, mind = turn.deeds[-1].kind, turn.mind
    if latest == "boss_hit" or not turn.shown:
        if turn.after(SINKING_SECONDS):
            yield turn.event("boss_gone", mouth)
        return
    yield from arcs.splashes(turn)
    if not turn.awake or not turn.after(_pause(boss, latest, mind.tally)):
        return
    if latest == "gape" and any(own[-1].kind == "bomb" for own in state.deeds):
        return  # a bomb that was thrown in time always counts
    if mind.tally < boss.volleys * len(_LEADS):
        lead = _LEADS[mind.tally % len(_LEADS)]
        yield arcs.throw_at_ball(turn, turn.pose.apply(CROWN), FLIGHT_SECONDS, lead)
        yield mind._replace(tally=mind.tally + 1)
    else:
        yield turn.event("gape", mouth)
        yield mind._replace(tally=0)


def _pause(boss: Boss, latest: str, thrown: int) -> float:
    if latest == "roar":
        return RISING_SECONDS
    if latest == "gape":
        return _GAPING / boss.pace
    return (_BETWEEN_THROWS if thrown % len(_LEADS) else _BETWEEN_VOLLEYS) / boss.pace


def _act(_: Boss, meeting: Meeting) -> tuple[State, Event | None]:
    touched = meeting.deeds and post_contact(meeting, RADIUS, HEIGHT)
    if touched or arcs.scalded(meeting, meeting.pose.apply(CROWN), POOL, POOL_LASTS):
        return arcs.burnt(meeting)
    return meeting.state, None


def _blasted(_: Boss, turn: Turn, blast: Event) -> Iterator[Event]:
    mouth = turn.pose.apply(MOUTH)
    if turn.deeds and turn.deeds[-1].kind == "gape" and dist(mouth, blast.at) < blast.strength:
        yield turn.event("boss_hit", mouth)


def _clearance(_: Boss, outlook: Outlook) -> float:
    if not outlook.deeds:
        return inf
    thrown = arcs.clearance(outlook, outlook.pose.apply(CROWN), POOL, POOL_LASTS)
    return min(thrown, post_clearance(outlook, RADIUS, HEIGHT))


BOSS = Rule[Boss](
    lambda boss: boss.range + arcs.REACH, anywhere, _act, "always", _think, _blasted, _clearance
)
