"""The rigs' poses at whole ticks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil, dist, inf

from game.level.built import Element, Fired, Level, Rig
from game.level.space import ZERO, Pose, Vec3
from game.sim.state import TICK_RATE

NEVER = 1 << 29  # a tick later than any
_JUMP = 1.0  # m in a tick
_RATE = float(TICK_RATE)


@dataclass(frozen=True, eq=False, slots=True)
class Path:
    """Where a rig is at each tick, until more is fired that bears on it."""

    rig: Rig
    fired: Fired
    at: Callable[[int], Pose]
    still_from: int  # a tick

    def carried(self, rest_point: Vec3, tick: int) -> tuple[Vec3, Vec3]:
        """Where a point of the rig is, and its velocity over the coming tick.

        A jump, as at the end of a looping train, carries nothing along.
        """
        x, y, z = now = self.at(tick).apply(rest_point)
        if tick >= self.still_from:
            return now, ZERO
        soon = self.at(tick + 1).apply(rest_point)
        if dist(now, soon) > _JUMP:
            return now, ZERO
        return now, ((soon[0] - x) * _RATE, (soon[1] - y) * _RATE, (soon[2] - z) * _RATE)


class Poses:
    def __init__(self, level: Level, searching: bool = False) -> None:
        self.rigs = rigs = level.rigs
        # A search asks for the same poses again and again. Play would only fill memory with them.
        self.cache_size = 1 << 13 if searching else 1 << 8

        @lru_cache(maxsize=2 * self.cache_size)
        def posed(rig: int, fired: Fired, tick: int) -> Pose:
            return rigs[rig].pose(tick / TICK_RATE, fired)

        @lru_cache(maxsize=1 << 11)
        def own_path(rig: int, fired: Fired) -> Path:
            moving, stops = partial(posed, rig, fired), rigs[rig].still_after(fired)
            if stops == inf:
                return Path(rigs[rig], fired, moving, NEVER)
            still_from = -NEVER if stops == -inf else ceil(stops * TICK_RATE) + 1
            last = moving(max(still_from, 0))
            return Path(
                rigs[rig], fired, lambda t: last if t >= still_from else moving(t), still_from
            )

        @lru_cache(maxsize=1 << 11)
        def path(rig: int, fired: Fired) -> Path:
            """The very same one, whatever else has fired."""
            return own_path(rig, rigs[rig].concerning(fired))

        self.path = path

    def of(self, element: Element, tick: int, fired: Fired) -> Pose:
        if self.rigs[element.rig].moves:
            return self.path(element.rig, fired).at(tick).carrying(element.pose)
        return element.pose
