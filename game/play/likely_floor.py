"""A replay stores no floor, but the ball's path gives its slope, and the spin its speed."""

from game.level.built import BALL_RADIUS
from game.level.space import UP, Vec3, along, cross, dot, length, scale, sub, unit
from game.sim.feel import GRAVITY
from game.sim.state import Footing

SLOPE_SPEED = 1.0  # m/s; slower than this, the path says little about the floor
BANK_SPEED = 8.0  # m/s; faster than this, a spin that matches the speed is seldom a platform's
FREE_ROLLING = 0.15  # the share by which they may differ
CURLING = GRAVITY / 2  # m/s² away from the floor
OVERHEAD = -0.5  # the height of a normal


def likely_footing(
    tick: int, position: Vec3, velocity: Vec3, acceleration: Vec3, spin: Vec3
) -> Footing:
    normal, rolling = UP, scale(cross(spin, UP), BALL_RADIUS)
    if banked := _normal_at_speed(velocity, acceleration, spin):
        normal, rolling = banked, velocity
    elif length(rolling) > SLOPE_SPEED:
        ahead = unit(velocity)
        normal = unit(along(UP, ahead, -dot(UP, ahead)))
        rolling = scale(cross(spin, normal), BALL_RADIUS)
    point = along(position, normal, -BALL_RADIUS)
    return Footing(tick, 0, point, normal, sub(velocity, rolling), "normal")


def _normal_at_speed(velocity: Vec3, acceleration: Vec3, spin: Vec3) -> Vec3 | None:
    """On a fixed floor, a bank or a loop. None if the spin does not suit one."""
    speed = length(velocity)
    if speed <= BANK_SPEED:
        return None
    across = cross(velocity, spin)
    normal, excess = unit(across), BALL_RADIUS * length(across) / speed**2 - 1
    if dot(acceleration, normal) > CURLING:  # high in a loop the ball slows, but keeps its spin
        return normal if excess > -FREE_ROLLING else None
    # A ball that has just been sent back spins as it would on a ceiling.
    return normal if abs(excess) < FREE_ROLLING and normal[2] > OVERHEAD else None
