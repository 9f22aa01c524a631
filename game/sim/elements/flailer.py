"""A rooted post that rises when the ball comes near, shivers, and then spins its flails."""

from collections.abc import Iterator
from math import atan2, dist, hypot, sin, tau

from game.level.built import BALL_RADIUS, Flailer
from game.level.space import add, rotate, scale, unit
from game.sim.deeds import age
from game.sim.elements.obstacles import bounced, post_contact
from game.sim.elements.rule import Meeting, Rule, Turn, anywhere
from game.sim.state import Event, State

RADIUS, HEIGHT = 0.5, 1.0
FLAILS = 3
FLAIL_RADIUS = 0.3
TURNS_A_SECOND = 1.6
RISING_SECONDS, SHIVER_SECONDS, REST_SECONDS = 0.2, 1.0, 1.5
_SPREADING_SECONDS = 0.2
_SIDEWAYS = 0.5  # of a swat, against its outward part


def spread(flailer: Flailer, whirled: float) -> float:
    """How far out its flails are, from 0 to 1, that long after it began to spin."""
    return max(0.0, min(1.0, min(whirled, flailer.seconds - whirled) / _SPREADING_SECONDS))


def _think(flailer: Flailer, turn: Turn) -> Iterator[Event]:
    spot = turn.pose.position
    if turn.deeds and turn.deeds[-1].kind == "rise":
        if turn.after(RISING_SECONDS + SHIVER_SECONDS):
            yield turn.event("whirl", spot)
        return
    rested = turn.after(flailer.seconds + REST_SECONDS)
    if turn.awake and rested and dist(turn.state.position, spot) < flailer.range:
        yield turn.event("rise", spot)


def _act(flailer: Flailer, meeting: Meeting) -> tuple[State, Event | None]:
    state, deeds = meeting.state, meeting.deeds
    whirling = deeds and deeds[-1].kind == "whirl"
    if not (whirling and _swept(flailer, meeting, age(deeds[-1], state.time))):
        return bounced(state, post_contact(meeting, RADIUS, HEIGHT))
    x, y, _ = meeting.ball
    away = rotate(meeting.pose.rotation, unit((x - y * _SIDEWAYS, y + x * _SIDEWAYS, 0.0)))
    velocity = add(meeting.velocity, scale(away, flailer.kick))
    if dist(velocity, state.velocity) < flailer.kick / 2:  # it is already on its way out
        return state, None
    swat = meeting.event("swat", flailer.kick)._replace(at=state.position)
    return state._replace(velocity=velocity), swat


def _swept(flailer: Flailer, meeting: Meeting, whirled: float) -> bool:
    x, y, z = meeting.ball
    out, reach = hypot(x, y), flailer.radius * spread(flailer, whirled)
    if not reach or out > reach + BALL_RADIUS or not 0 < z < HEIGHT + BALL_RADIUS:
        return False
    sector = tau / FLAILS
    angle = (atan2(y, x) - whirled * TURNS_A_SECOND * tau + sector / 2) % sector - sector / 2
    return abs(out * sin(angle)) < BALL_RADIUS + FLAIL_RADIUS


FLAILER = Rule[Flailer](
    lambda flailer: flailer.radius + HEIGHT + 1, anywhere, _act, "always", _think
)
