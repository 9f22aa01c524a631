"""How loud the loops of rolling and wind are, from how the ball moves."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from game.audio.library import ROLL_SPEEDS, WIND_SPEEDS, roll_loop, wind_loop
from game.camera.view import Moment

STILL_SPEED = 0.15  # m/s over the floor, below which rolling is silent
CALM_SPEED = 8.0  # m/s through the air, below which there is no wind
EASE_SECONDS = 0.035  # quick enough to hear an edge, slow enough not to click
INAUDIBLE = 1 / 256  # half of the mixer's smallest step


def loop_gains(moment: Moment) -> dict[str, float]:
    """The gain of each loop that should be heard at this moment."""
    gains = {}
    for speed, gain in _blend(math.hypot(*moment.velocity), CALM_SPEED, WIND_SPEEDS):
        gains[wind_loop(speed)] = gain
    if floor := moment.floor:
        over_floor = math.dist(moment.velocity, floor.velocity)
        for speed, gain in _blend(over_floor, STILL_SPEED, ROLL_SPEEDS):
            gains[roll_loop(floor.surface, speed)] = gain
    return gains


def eased(gains: dict[str, float], wanted: dict[str, float], seconds: float) -> dict[str, float]:
    """The gains some time later. Loops that have died away are left out."""
    kept = math.exp(-seconds / EASE_SECONDS)
    later = {}
    for name in gains.keys() | wanted.keys():
        gain = gains.get(name, 0.0) * kept + wanted.get(name, 0.0) * (1 - kept)
        if gain > INAUDIBLE or name in wanted:
            later[name] = gain
    return later


def _blend(speed: float, silent: float, made_at: Sequence[float]) -> list[tuple[float, float]]:
    """Shares a speed between the loops made just below and above it, at constant power."""
    if speed <= silent:
        return []
    if speed < made_at[0]:
        return [(made_at[0], (speed - silent) / (made_at[0] - silent))]
    if speed >= made_at[-1]:
        return [(made_at[-1], 1.0)]
    above = bisect_right(made_at, speed)
    slower, faster = made_at[above - 1], made_at[above]
    share = (speed - slower) / (faster - slower)
    return [(slower, math.sqrt(1 - share)), (faster, math.sqrt(share))]
