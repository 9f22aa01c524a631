"""Which way the camera faces. That decides what the stick means, so it advances by ticks."""

from math import atan2, degrees, hypot
from typing import NamedTuple

from game.camera.easing import clamp, closing, ramp, wrap
from game.level.space import Vec3, sub
from game.sim.state import TICK, TICK_RATE, State

FOLLOW_SECONDS = 0.75  # the time constant
FASTEST_TURN = 130.0  # degrees a second
SPIN_UP_SECONDS = 0.06  # so that a turn never starts with a jerk
FADE_SPEEDS = (0.4, 2.5)  # m/s: no turning below the first, and all of it above the second

# A fast banked bend turns the ball quicker than a player can, so the camera must keep closer.
BANKED_SECONDS, BANKED_TURN = 0.22, 230.0
BANKED_SPEEDS = (8.0, 14.0)  # m/s
BANKS = (0.15, 0.5)  # sines of the floor's lean across the motion

BEHIND_ANGLES = (95.0, 125.0)  # motion this far off the view is a reverse
REVERSE_SECONDS = (0.45, 0.9)  # how long a reverse must last to swing the camera
FORGET_REVERSE_SECONDS = 0.25
COASTING_WEIGHT = 0.2  # a reverse that the player is not pushing counts for less
PUSHING_TILT = 8.0  # degrees along the motion that make it count in full

NUDGE_RATE = 150.0  # degrees a second
NUDGE_HOLD_SECONDS = 0.9  # the chase fades back in over this long
WALL_TICKS = TICK_RATE // 4  # a wall-ride is followed as the steepest bank is
FOE_SECONDS, FOE_TURN = 0.5, 75.0  # facing a boss: the time constant, and degrees a second
FOE_DISTANCES = (2.0, 7.0)  # m: closer than this, its bearing changes too fast to follow
SKIP_TICKS = TICK_RATE // 10  # a ball that skips on a bank is still on it
RIDE_TICKS = TICK_RATE // 2  # a ball that hops on a platform is still riding it


class Bearing(NamedTuple):
    yaw: float
    rate: float = 0.0  # degrees a second
    reversed_for: float = 0.0  # seconds
    held_for: float = 0.0  # seconds until a nudge has worn off


def turn(
    bearing: Bearing,
    state: State,
    nudge: float = 0.0,
    turn_speed: float = 1.0,
    seconds: float = TICK,
) -> Bearing:
    """The bearing a tick later."""
    yaw, rate, reversed_for, held_for = bearing
    east, north = intended_motion(state)
    speed = hypot(east, north)
    error = wrap(degrees(atan2(east, north)) - yaw)
    moving = ramp(speed, *FADE_SPEEDS) if speed < FADE_SPEEDS[1] else 1.0
    behind = ramp(abs(error), *BEHIND_ANGLES) if abs(error) > BEHIND_ANGLES[0] else 0.0

    if behind and moving:
        push = (state.tilt[0] * east + state.tilt[1] * north) / speed
        reversed_for += seconds * moving * clamp(COASTING_WEIGHT + push / PUSHING_TILT, 0.0, 1.0)
    elif reversed_for:
        reversed_for *= 1 - closing(seconds, FORGET_REVERSE_SECONDS)

    if state.foe is None:
        believed = 1 - behind * (1 - ramp(reversed_for, *REVERSE_SECONDS)) if behind else 1.0
        banked = _banked(state, east, north, speed) if speed > BANKED_SPEEDS[0] else 0.0
        if state.rode and state.tick - state.rode < WALL_TICKS:
            banked = 1.0
        lag = FOLLOW_SECONDS + (BANKED_SECONDS - FOLLOW_SECONDS) * banked
        fastest = FASTEST_TURN + (BANKED_TURN - FASTEST_TURN) * banked
        wanted = clamp(error / lag, -fastest, fastest) * turn_speed * moving * believed
    else:
        wanted = _toward(state.foe, state, bearing)
    if nudge or held_for:
        held_for = NUDGE_HOLD_SECONDS if nudge else max(0.0, held_for - seconds)
        wanted = wanted * (1 - ramp(held_for, 0.0, NUDGE_HOLD_SECONDS / 2)) + nudge * NUDGE_RATE
    rate += (wanted - rate) * closing(seconds, SPIN_UP_SECONDS)
    return Bearing(wrap(yaw + rate * seconds), rate, reversed_for, held_for)


def _banked(state: State, east: float, north: float, speed: float) -> float:
    footing = state.footing
    if footing is None or state.tick - footing.tick > SKIP_TICKS:
        return 0.0
    lean = abs(footing.normal[0] * north - footing.normal[1] * east) / speed
    return ramp(lean, *BANKS) * ramp(speed, *BANKED_SPEEDS) if lean > BANKS[0] else 0.0


def _toward(foe: Vec3, state: State, bearing: Bearing) -> float:
    east, north, _ = sub(foe, state.position)
    error = wrap(degrees(atan2(east, north)) - bearing.yaw)
    calm = ramp(hypot(east, north), *FOE_DISTANCES)
    return clamp(error / FOE_SECONDS, -FOE_TURN, FOE_TURN) * calm


def intended_motion(state: State) -> tuple[float, float]:
    """The part of the ball's horizontal velocity that is the player's doing.

    A platform drags the ball up to its own speed only slowly, so every velocity between standing
    still in the level and standing still on the platform means "staying put".
    """
    east, north, _ = state.velocity
    footing = state.footing
    if footing is None or state.tick - footing.tick > RIDE_TICKS:
        return east, north
    if footing.normal[2] < 0:  # the top of a loop: the ball is not really turning back
        return 0.0, 0.0
    floor_east, floor_north, _ = footing.velocity
    floor_speed_squared = floor_east * floor_east + floor_north * floor_north
    if floor_speed_squared < 1e-6:
        return east, north
    carried = clamp((east * floor_east + north * floor_north) / floor_speed_squared, 0.0, 1.0)
    return east - carried * floor_east, north - carried * floor_north
