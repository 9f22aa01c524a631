"""Surfaces that do more than bear the ball: hazards end the attempt, and a wall-ride carries it."""

from collections.abc import Sequence
from math import hypot

from game.level.built import HAZARDS, Surface
from game.level.space import UP, along, sub
from game.sim.deeds import noted
from game.sim.state import TICK, Event, Footing, Outcome, State
from game.sim.tilt import gravity

ACTIVE: frozenset[Surface] = HAZARDS | {"wallride"}
RIDE_REPORT_TICKS = 24  # between the events of a ride

_ENDINGS: dict[Surface, Outcome] = {"lava": "burn", "spikes": "spike"}
_RIDE_SPEEDS = (5.0, 9.0)  # m/s along the wall: no lift below the first, and all above the second
_LIFT = 0.94  # the share of gravity that it takes away
_STEADYING = 3.0  # per second, of the speed of falling
_CLING = 7.0  # m/s² into the wall: half of what the tilt can pull away with
_WALL_NORMAL_Z = 0.7  # anything flatter is only a floor


def felt(state: State, touched: Sequence[Footing], events: list[Event]) -> State:
    wall = None
    for touch in touched:
        if ending := _ENDINGS.get(touch.surface):
            events.append(Event(ending, state.tick, state.position))
            return state._replace(outcome=ending)
        if touch.surface == "wallride" and abs(touch.normal[2]) < _WALL_NORMAL_Z:
            wall = touch
    return _riding(state, wall, events) if wall else state


def _riding(state: State, wall: Footing, events: list[Event]) -> State:
    east, north, up = sub(state.velocity, wall.velocity)
    speed, (slowest, fastest) = hypot(east, north), _RIDE_SPEEDS
    share = min((speed - slowest) / (fastest - slowest), 1.0)
    if share <= 0:
        return state
    if state.tick % RIDE_REPORT_TICKS == 0:
        events.append(Event("ride", state.tick, wall.point, None, speed))
        state = noted(state, events[-1])
    lift = -gravity(state.tilt)[2] * _LIFT - min(up, 0.0) * _STEADYING
    velocity = along(state.velocity, UP, lift * share * TICK)
    return state._replace(velocity=along(velocity, wall.normal, -_CLING * share * TICK))
