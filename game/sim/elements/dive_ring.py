"""A hoop in the air that draws the ball to its centre, and then sends it straight down."""

from game.level.built import DiveRing
from game.level.space import UP, ZERO, add, length, scale, sub
from game.sim.deeds import age
from game.sim.elements.rule import Meeting, Rule, anywhere
from game.sim.state import TICK, Event, State

HOLD_SECONDS = 0.2
_REARM_SECONDS = 0.8  # so that it does not catch the ball on its way out
_DRAWING = 22.0  # per second, of the way to the centre
_SLOWEST = 12.0  # m/s


def _act(_: DiveRing, meeting: Meeting) -> tuple[State, Event | None]:
    state, deeds = meeting.state, meeting.deeds
    held = age(deeds[-1], state.time) if deeds else _REARM_SECONDS
    inward = add(meeting.velocity, scale(sub(meeting.pose.position, state.position), _DRAWING))
    if held >= _REARM_SECONDS:
        speed = max(length(state.velocity), _SLOWEST)
        return state._replace(velocity=inward, spin=ZERO), meeting.event("dive", speed)
    if held < HOLD_SECONDS - TICK / 2:
        return state._replace(velocity=inward), None
    if held < HOLD_SECONDS + TICK / 2:
        return state._replace(velocity=scale(UP, -deeds[-1].strength)), None
    return state, None


DIVE_RING = Rule[DiveRing](lambda ring: ring.radius, anywhere, _act, "always")
