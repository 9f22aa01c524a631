"""Where an attempt has been, for rewinding."""

from collections import deque
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from game.camera.yaw import Bearing
from game.sim.state import TICK_RATE, State, Target

KEPT_SECONDS = 60
_STRETCH = 24  # ticks. Those within one are run again, as a minute of states takes much memory.

Instant = tuple[State, Bearing]
Steering = tuple[Target, float]  # of one tick, with the camera's nudge


class _Stretch(NamedTuple):
    start: Instant
    steering: list[Steering]


class Past:
    def __init__(self, first: Instant) -> None:
        self._stretches = deque([_Stretch(first, [])], KEPT_SECONDS * TICK_RATE // _STRETCH + 1)

    def add(self, steering: Steering, reached: Instant) -> None:
        latest = self._stretches[-1].steering
        latest.append(steering)
        if len(latest) == _STRETCH:
            self._stretches.append(_Stretch(reached, []))

    def back(self, ticks: int, step: Callable[[Instant, Steering], Instant]) -> Instant:
        """Forgets so many ticks, or all that there are, and gives the instant before them."""
        stretches = self._stretches
        while ticks > len(stretches[-1].steering) and len(stretches) > 1:
            ticks -= len(stretches.pop().steering)
        start, steering = stretches[-1]
        del steering[max(len(steering) - ticks, 0) :]
        return reduce(step, steering, start)
