"""The tilt that gives the ball a wanted acceleration: what every bot's hand has in common."""

from math import hypot, radians, sin

from game.sim.feel import GRAVITY, MATERIALS, SPIN_INERTIA
from game.sim.state import State, Target
from game.sim.tilt import MAX_TILT, target_toward

Flat = tuple[float, float]  # east and north

FULL_PULL = GRAVITY * sin(radians(MAX_TILT))  # m/s²


def shares_for(state: State, east: float, north: float) -> Flat:
    """Shares of full tilt that accelerate the ball so. Holding it on a slope comes first."""
    floor = state.floor
    if floor is None:
        return east / FULL_PULL, north / FULL_PULL
    _, resistance, pull, _ = MATERIALS[floor.surface]
    full = FULL_PULL * pull
    east = east * (1 + SPIN_INERTIA) + resistance * (state.velocity[0] - floor.velocity[0])
    north = north * (1 + SPIN_INERTIA) + resistance * (state.velocity[1] - floor.velocity[1])
    scale = 1 / max(full, hypot(east, north) / 1.3)
    x, y, z = floor.normal
    downhill = GRAVITY * max(z, 0.0) / full
    return east * scale - x * downhill, north * scale - y * downhill


def onward(state: State, throttle: float) -> Target:
    """A share of full tilt along the way that the ball is going; against it, if negative."""
    east, north, _ = state.velocity
    scale = throttle / max(hypot(east, north), 1e-6)
    return target_toward(east * scale, north * scale)
