"""The rigs' poses at whole ticks. A search asks for the same ones again and again."""

from functools import lru_cache
from math import dist

from game.level.built import Element, Fired, Level
from game.level.space import ZERO, Pose, Vec3
from game.sim.state import TICK_RATE

_JUMP = 1.0  # m in a tick
_RATE = float(TICK_RATE)


class Poses:
    def __init__(self, level: Level) -> None:
        self._rigs = rigs = level.rigs

        @lru_cache(maxsize=1 << 14)
        def at(rig: int, tick: int, fired: Fired) -> Pose:
            return rigs[rig].pose(tick / TICK_RATE, fired)

        self.at = at

    def of(self, element: Element, tick: int, fired: Fired) -> Pose:
        if self._rigs[element.rig].moves:
            return self.at(element.rig, tick, fired).carrying(element.pose)
        return element.pose

    def carried(self, rig: int, rest_point: Vec3, tick: int, fired: Fired) -> tuple[Vec3, Vec3]:
        """Where a point of a rig is, and its velocity over the coming tick.

        A jump, as at the end of a looping train, carries nothing along.
        """
        x, y, z = now = self.at(rig, tick, fired).apply(rest_point)
        soon = self.at(rig, tick + 1, fired).apply(rest_point)
        if dist(now, soon) > _JUMP:
            return now, ZERO
        return now, ((soon[0] - x) * _RATE, (soon[1] - y) * _RATE, (soon[2] - z) * _RATE)
