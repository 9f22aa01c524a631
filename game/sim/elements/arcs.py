"""Throws: the arc of a lava ball or a bomb, and the pool that a lava ball leaves."""

from collections.abc import Iterator, Sequence
from math import dist, hypot, inf

from game.level.built import BALL_RADIUS
from game.level.space import UP, Vec3, along, lerp
from game.sim.deeds import age
from game.sim.elements.rule import BEAT, Meeting, Outlook, Turn
from game.sim.state import TICK, Event, State

LAVA_BALL_RADIUS = 0.38
MOST_THROWS = 6  # of one thrower, in the air or lying as pools
REACH = 150.0  # m beyond a thrower's range within which its pools are felt

_GRAVITY = 16.0  # m/s²: gentler than the ball's, so that the arc stays in view
_STEP = 0.1  # seconds. Flights are whole steps, which a replay stores exactly.
_LONGEST_FALL = 16  # steps past its aim, after which a throw has strayed
_FLOOR_SEARCH = (1.5, 2.5)  # m above and below the aim
_POOL_HEIGHT = 0.35  # m that the ball must clear


def in_flight(origin: Vec3, end: Vec3, seconds: float, elapsed: float) -> Vec3:
    rise = _GRAVITY * elapsed * (seconds - elapsed) / 2
    return along(lerp(origin, end, elapsed / seconds), UP, rise)


def flight_time(seconds: float) -> float:
    return max(1, round(seconds / _STEP)) * _STEP


def throws(deeds: Sequence[Event]) -> list[Event]:
    return [deed for deed in deeds if deed.kind in ("lob", "stray")][-MOST_THROWS:]


def throw_at_ball(turn: Turn, origin: Vec3, seconds: float, lead: float) -> Event:
    """At the floor where the ball is heading, or else through that spot and on to the ground."""
    state, seconds = turn.state, flight_time(seconds)
    (x, y, z), (east, north, _) = state.position, state.velocity
    aim = (x + east * seconds * lead, y + north * seconds * lead, z - BALL_RADIUS)
    if state.floor:
        top, bottom = along(aim, UP, _FLOOR_SEARCH[0]), along(aim, UP, -_FLOOR_SEARCH[1])
        share, surface = turn.hit(top, bottom)
        if surface:
            return turn.event("lob", _rounded(lerp(top, bottom, share)), seconds)
    start = along(aim, UP, BALL_RADIUS)
    for step in range(1, _LONGEST_FALL + 1):
        flown = seconds + step * _STEP
        end = in_flight(origin, aim, seconds, flown)
        share, surface = turn.hit(start, end)
        if surface:
            return turn.event("lob", _rounded(lerp(start, end, share)), flown)
        start = end
    return turn.event("stray", _rounded(start), flown)


def splashes(turn: Turn) -> Iterator[Event]:
    for throw in throws(turn.deeds):
        landed = age(throw, turn.state.time) - throw.strength + TICK / 2
        if throw.kind == "lob" and 0 <= landed < BEAT and turn.shown:
            yield turn.event("splash", throw.at)


def scalded(meeting: Meeting, origin: Vec3, pool: float, lasts: float) -> bool:
    ball, time = meeting.state.position, meeting.state.time
    for throw in throws(meeting.deeds):
        elapsed = age(throw, time)
        if elapsed < throw.strength:
            flying = in_flight(origin, throw.at, throw.strength, elapsed)
            if dist(flying, ball) < BALL_RADIUS + LAVA_BALL_RADIUS / 2:
                return True
        elif throw.kind == "lob" and elapsed < throw.strength + lasts:
            x, y, z = throw.at
            if (
                hypot(ball[0] - x, ball[1] - y) < pool
                and 0 < ball[2] - z < BALL_RADIUS + _POOL_HEIGHT
            ):
                return True
    return False


def clearance(outlook: Outlook, origin: Vec3, pool: float, lasts: float) -> float:
    """From the nearest spot at which a ball could be `scalded`, or less."""
    point, nearest = outlook.point, inf
    for throw in throws(outlook.deeds):
        elapsed = age(throw, outlook.start)
        if elapsed < throw.strength:
            first = in_flight(origin, throw.at, throw.strength, elapsed)
            last = in_flight(origin, throw.at, throw.strength, elapsed + outlook.seconds)
            reach = dist(first, last) + BALL_RADIUS + LAVA_BALL_RADIUS
            nearest = min(nearest, dist(point, first) - reach)
        if throw.strength - outlook.seconds <= elapsed < throw.strength + lasts:
            nearest = min(nearest, dist(point, throw.at) - hypot(pool, BALL_RADIUS + _POOL_HEIGHT))
    return nearest


def burnt(meeting: Meeting) -> tuple[State, Event]:
    state = meeting.state
    return state._replace(outcome="burn"), meeting.event("burn")._replace(at=state.position)


def _rounded(point: Vec3) -> Vec3:
    """A ray's last bits depend on where Bullet keeps the mesh."""
    return (round(point[0], 3), round(point[1], 3), round(point[2], 3))
