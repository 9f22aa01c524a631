"""Which of a level's many things are worth a look, at a place and a time."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import Generic, NamedTuple, TypeVar

from game.level.built import Fired
from game.level.space import Bounds, Vec3
from game.sim.poses import NEVER, Path, Poses
from game.sim.state import TICK_RATE

_CELL = 2.0  # m
_CELL_RADIUS = _CELL * 3**0.5 / 2

# A mover's whereabouts over a span of ticks are estimated from its two ends and its middle, with
# some slack in case it turns back between them. A far mover needs only the rougher estimate.
SPAN = 16  # ticks
_SLACK = 0.25  # m
_ROUGH_SPANS = 4
_ROUGH_SLACK = 3.0  # m

Thing = TypeVar("Thing")
Near = tuple[Thing, Vec3, float, Path]  # with a sphere that the ball must be in for it to matter
Cell = tuple[float, float, float]  # whole numbers of cells from the origin
_Candidate = tuple[int, Path]  # a thing's index first


class Extent(NamedTuple):
    """Where the ball's centre must be for a thing to matter."""

    rig: int
    centre: Vec3  # with `radius`, a sphere at rest
    radius: float
    swept: Bounds


class Nearby(Generic[Thing]):
    """Finds the shown things that may be in reach. Its caches never change an answer."""

    def __init__(self, poses: Poses, things: Sequence[Thing], extents: Sequence[Extent]) -> None:
        rigs = [extent.rig for extent in extents]
        lows = [_cell_of(extent.swept.low) for extent in extents]
        highs = [_cell_of(extent.swept.high) for extent in extents]
        kept = max(poses.cache_size, 4 * len(things))  # a span asks about each a few times

        @lru_cache(maxsize=1 << 8)
        def in_layers(axis: int, first: float, last: float) -> frozenset[int]:
            return frozenset(
                [i for i, low in enumerate(lows) if low[axis] <= last and highs[i][axis] >= first]
            )

        @lru_cache(maxsize=poses.cache_size // 2)
        def in_cells(first: Cell, last: Cell, fired: Fired) -> list[_Candidate]:
            """Those that ever come into the block of cells with these corners."""
            across, along, up = map(in_layers, range(3), first, last)
            return [
                (index, poses.path(rigs[index], fired))
                for index in sorted(across & along & up)
                if poses.rigs[rigs[index]].shown(fired)
            ]

        @lru_cache(maxsize=kept)
        def centre_at(index: int, tick: int, path: Path) -> Vec3:
            return path.rig.pose(tick / TICK_RATE, path.fired).apply(extents[index].centre)

        @lru_cache(maxsize=kept)
        def sphere_during(index: int, since: int, ticks: int, path: Path) -> tuple[Vec3, float]:
            first = centre_at(index, since, path)
            middle = centre_at(index, since + ticks // 2, path)
            last = centre_at(index, since + ticks, path)
            return middle, extents[index].radius + max(dist(first, middle), dist(middle, last))

        self._things, self._radii = things, [extent.radius for extent in extents]
        self._in_cells, self._centre_at, self._sphere_during = in_cells, centre_at, sphere_during
        # The latest answer of `at`, and the cell, ticks and firings that it holds for.
        self._answer: list[Near[Thing]] = []
        self._holds = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0, 0)
        self._fired: Fired = ()

    def at(self, point: Vec3, tick: int, fired: Fired) -> list[Near[Thing]]:
        """The very same list, for as long as the answer has to be the same."""
        x, y, z = point
        west, east, south, north, bottom, top, since, until = self._holds
        if (
            west <= x < east
            and south <= y < north
            and bottom <= z < top
            and since <= tick < until
            and fired is self._fired
        ):
            return self._answer
        cell, span = _cell_of(point), tick // SPAN
        x, y, z = cell[0] * _CELL, cell[1] * _CELL, cell[2] * _CELL
        middle = (x + _CELL / 2, y + _CELL / 2, z + _CELL / 2)
        inside = self._in_cells(cell, cell, fired)
        self._answer = self._within(inside, middle, _CELL_RADIUS, span)
        since = span * SPAN
        still_from = max([path.still_from for _, path in inside], default=0)
        ticks = (still_from, NEVER) if since >= still_from else (since, since + SPAN)
        self._holds, self._fired = (x, x + _CELL, y, y + _CELL, z, z + _CELL, *ticks), fired
        return self._answer

    def between(self, a: Vec3, b: Vec3, time: float, fired: Fired) -> list[Near[Thing]]:
        """Those that the segment with these ends may meet."""
        (ax, ay, az), (bx, by, bz) = a, b
        first = _cell_of((min(ax, bx), min(ay, by), min(az, bz)))
        last = _cell_of((max(ax, bx), max(ay, by), max(az, bz)))
        middle, span = ((ax + bx) / 2, (ay + by) / 2, (az + bz) / 2), int(time * TICK_RATE) // SPAN
        return self._within(self._in_cells(first, last, fired), middle, dist(a, b) / 2, span)

    def _within(
        self, candidates: list[_Candidate], middle: Vec3, reach: float, span: int
    ) -> list[Near[Thing]]:
        """Those that may come into a sphere during a span."""
        found = []
        for index, path in candidates:
            if span * SPAN >= path.still_from:
                centre = self._centre_at(index, max(path.still_from, 0), path)
                radius = self._radii[index]
            else:
                # The movers' rough spans begin at different times, which spreads the work.
                since = (span - (span + index) % _ROUGH_SPANS) * SPAN
                centre, radius = self._sphere_during(index, since, _ROUGH_SPANS * SPAN, path)
                if dist(centre, middle) > radius + _ROUGH_SLACK + reach:
                    continue
                centre, radius = self._sphere_during(index, span * SPAN, SPAN, path)
                radius += _SLACK
            if dist(centre, middle) <= radius + reach:
                found.append((self._things[index], centre, radius, path))
        return found


def _cell_of(point: Vec3) -> Cell:
    return (point[0] // _CELL, point[1] // _CELL, point[2] // _CELL)
