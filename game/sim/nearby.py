"""Which of a level's many things are worth a look, at a place and a time."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from game.level.built import Fired, Level
from game.level.space import Bounds, Pose, Vec3
from game.sim.state import TICK_RATE

_CELL = 2.0  # m
_CELL_RADIUS = _CELL * 3**0.5 / 2
_SPAN = 16  # ticks for which a mover's whereabouts are estimated at once
_SPAN_SLACK = 0.25  # m, for a mover that turns back within a span
_JUMP = 1.0  # m in a tick

Thing = TypeVar("Thing")


class Extent(NamedTuple):
    """Where the ball's centre must be for a thing to matter."""

    rig: int
    centre: Vec3  # with `radius`, a sphere at rest
    radius: float
    swept: Bounds


class Poses:
    """The rigs' poses at whole ticks. A search asks for the same ones again and again."""

    def __init__(self, level: Level) -> None:
        rigs = level.rigs

        @lru_cache(maxsize=1 << 14)
        def at(rig: int, tick: int, fired: Fired) -> Pose:
            return rigs[rig].pose(tick / TICK_RATE, fired)

        self.at = at

    def velocity(self, rig: int, rest_point: Vec3, tick: int, fired: Fired) -> Vec3:
        """Over the coming tick. A jump, as at the end of a looping train, carries nothing along."""
        x, y, z = now = self.at(rig, tick, fired).apply(rest_point)
        soon = self.at(rig, tick + 1, fired).apply(rest_point)
        if dist(now, soon) > _JUMP:
            return (0.0, 0.0, 0.0)
        return ((soon[0] - x) * TICK_RATE, (soon[1] - y) * TICK_RATE, (soon[2] - z) * TICK_RATE)


class Nearby(Generic[Thing]):
    """Finds the shown things that may be in reach. Its caches never change an answer."""

    def __init__(
        self, level: Level, poses: Poses, things: Sequence[Thing], extents: Sequence[Extent]
    ) -> None:
        rigs = level.rigs
        swept = np.array([extent.swept for extent in extents], dtype=float).reshape(-1, 2, 3)
        lows, highs = swept[:, 0], swept[:, 1]

        def overlapping(low: Vec3, high: Vec3, fired: Fired) -> list[int]:
            inside = np.flatnonzero(((lows <= high) & (highs >= low)).all(axis=1)).tolist()
            return [index for index in inside if rigs[extents[index].rig].shown(fired)]

        @lru_cache(maxsize=1 << 13)
        def in_cell(x: float, y: float, z: float, fired: Fired) -> tuple[list[Thing], list[int]]:
            low = (x * _CELL, y * _CELL, z * _CELL)
            found = overlapping(low, (low[0] + _CELL, low[1] + _CELL, low[2] + _CELL), fired)
            fixed = [things[index] for index in found if not rigs[extents[index].rig].moves]
            return fixed, [index for index in found if rigs[extents[index].rig].moves]

        @lru_cache(maxsize=1 << 13)
        def sphere_during(index: int, span: int, fired: Fired) -> tuple[Vec3, float]:
            rig, centre, radius, _ = extents[index]
            first, middle, last = (
                poses.at(rig, span * _SPAN + half * _SPAN // 2, fired).apply(centre)
                for half in range(3)
            )
            travel = max(dist(first, middle), dist(middle, last))
            return middle, radius + travel + _SPAN_SLACK + _CELL_RADIUS

        @lru_cache(maxsize=1 << 12)
        def in_cell_during(x: float, y: float, z: float, span: int, fired: Fired) -> list[Thing]:
            fixed, movers = in_cell(x, y, z, fired)
            middle = ((x + 0.5) * _CELL, (y + 0.5) * _CELL, (z + 0.5) * _CELL)
            found = list(fixed)
            for index in movers:
                centre, radius = sphere_during(index, span, fired)
                if dist(centre, middle) < radius:
                    found.append(things[index])
            return found

        self._things = things
        self._overlapping = overlapping
        self._in_cell = in_cell
        self._in_cell_during = in_cell_during

    def at(self, point: Vec3, tick: int, fired: Fired) -> list[Thing]:
        x, y, z = point[0] // _CELL, point[1] // _CELL, point[2] // _CELL
        fixed, movers = self._in_cell(x, y, z, fired)
        return self._in_cell_during(x, y, z, tick // _SPAN, fired) if movers else fixed

    def between(self, a: Vec3, b: Vec3, fired: Fired) -> list[Thing]:
        """Those that ever come into the box with these corners."""
        low = (min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]))
        high = (max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]))
        return [self._things[index] for index in self._overlapping(low, high, fired)]


def grown(bounds: Bounds, margin: float) -> Bounds:
    (west, south, bottom), (east, north, top) = bounds
    return Bounds(
        (west - margin, south - margin, bottom - margin),
        (east + margin, north + margin, top + margin),
    )
