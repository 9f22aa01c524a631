"""From the stick to a tilt, and from a tilt to gravity in the level's frame."""

from math import cos, exp, hypot, radians, sin

from game.level.space import UNTURNED, Quat, Vec3, about
from game.sim.feel import GRAVITY
from game.sim.state import TICK, Target, Tilt

MAX_TILT = 23.0  # degrees, in every direction
TILT_LAG = 0.034  # time constant in seconds: half way there in 24 ms
STEPS_PER_DEGREE = 100
FULL_TARGET = round(MAX_TILT * STEPS_PER_DEGREE)

_STEP = 1 / STEPS_PER_DEGREE
_EASE = 1 - exp(-TICK / TILT_LAG)
_ARRIVED = 1e-4  # degrees


def target_toward(east: float, north: float) -> Target:
    """The target for shares of full tilt toward east and north, clamped to the unit disc."""
    steps = FULL_TARGET / max(1.0, hypot(east, north))
    return round(east * steps), round(north * steps)


def target_for(stick: tuple[float, float], yaw: float) -> Target:
    """The target for a stick, +y away from a camera that faces the bearing `yaw`."""
    x, y = stick
    angle = radians(yaw)
    sine, cosine = sin(angle), cos(angle)
    return target_toward(x * cosine + y * sine, y * cosine - x * sine)


def eased(tilt: Tilt, target: Target) -> Tilt:
    """The tilt one tick later. No target, however it was made, tilts past the cap."""
    (east_steps, north_steps), (east_now, north_now) = target, tilt
    size = hypot(east_steps, north_steps)
    degrees = MAX_TILT / size if size > FULL_TARGET else _STEP
    east, north = east_steps * degrees, north_steps * degrees
    east_gap, north_gap = east - east_now, north - north_now
    if hypot(east_gap, north_gap) < _ARRIVED:
        return east, north
    return east_now + east_gap * _EASE, north_now + north_gap * _EASE


def gravity(tilt: Tilt, pull: float = 1.0) -> Vec3:
    """Gravity as the tilted level feels it, with its sideways part scaled by `pull`."""
    east, north = tilt
    size = hypot(east, north)
    if not size:
        return (0.0, 0.0, -GRAVITY)
    angle = radians(size)
    sideways = GRAVITY * pull * sin(angle) / size
    return (east * sideways, north * sideways, -GRAVITY * cos(angle))


def lean(tilt: Tilt, share: float = 1.0) -> Quat:
    """The level's turn about the ball, by a share of the true angle."""
    size = hypot(*tilt)
    if not size:
        return UNTURNED
    return about((-tilt[1] / size, tilt[0] / size, 0.0), size * share)
