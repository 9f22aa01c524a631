"""Which of a level's many things are worth a look, at a place and a time."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import Generic, NamedTuple, TypeVar

from game.level.built import Fired, Level
from game.level.space import ZERO, Bounds, Vec3
from game.sim.state import TICK_RATE

SPAN = 16  # ticks for which a mover's whereabouts are estimated at once
_SPAN_SLACK = 0.25  # m, for a mover that turns back within a span
_NEVER = 1 << 29  # a tick later than any
_CELL = 2.0  # m
CELL_RADIUS = _CELL * 3**0.5 / 2

Thing = TypeVar("Thing")
Near = tuple[Thing, Vec3, float]  # with a sphere that the ball must be in for it to matter
Cell = tuple[float, float, float]  # whole numbers of cells from the origin


class Extent(NamedTuple):
    """Where the ball's centre must be for a thing to matter."""

    rig: int
    centre: Vec3  # with `radius`, a sphere at rest
    radius: float
    swept: Bounds


class Nearby(Generic[Thing]):
    """Finds the shown things that may be in reach. Its caches never change an answer."""

    def __init__(self, level: Level, things: Sequence[Thing], extents: Sequence[Extent]) -> None:
        rigs = [level.rigs[extent.rig] for extent in extents]
        lows = [_cell_of(extent.swept.low) for extent in extents]
        highs = [_cell_of(extent.swept.high) for extent in extents]

        @lru_cache(maxsize=1 << 8)
        def in_layers(axis: int, first: float, last: float) -> frozenset[int]:
            return frozenset(
                [i for i, low in enumerate(lows) if low[axis] <= last and highs[i][axis] >= first]
            )

        @lru_cache(maxsize=1 << 13)
        def in_cells(first: Cell, last: Cell, fired: Fired) -> list[int]:
            """Those that ever come into the block of cells with these corners."""
            across, along, up = map(in_layers, range(3), first, last)
            return [index for index in sorted(across & along & up) if rigs[index].shown(fired)]

        @lru_cache(maxsize=1 << 13)
        def centre_at(index: int, tick: int, fired: Fired) -> Vec3:
            return rigs[index].pose(tick / TICK_RATE, fired).apply(extents[index].centre)

        @lru_cache(maxsize=1 << 13)
        def sphere_during(index: int, span: int, fired: Fired) -> tuple[Vec3, float]:
            first = centre_at(index, span * SPAN, fired)
            middle = centre_at(index, span * SPAN + SPAN // 2, fired)
            last = centre_at(index, span * SPAN + SPAN, fired)
            travel = max(dist(first, middle), dist(middle, last))
            return middle, extents[index].radius + travel + _SPAN_SLACK

        self._things, self._extents = things, extents
        self._moves = [rig.moves for rig in rigs]
        self._in_cells, self._sphere_during = in_cells, sphere_during
        # The latest answer of `at`, and the cell, ticks and firings that it holds for.
        self.middle = ZERO
        self._answer: list[Near[Thing]] = []
        self._holds = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0, 0)
        self._fired: Fired = ()

    def at(self, point: Vec3, tick: int, fired: Fired) -> list[Near[Thing]]:
        """The very same list, for as long as the answer has to be the same."""
        x, y, z = point
        west, east, south, north, bottom, top, since, until = self._holds
        if not (
            west <= x < east
            and south <= y < north
            and bottom <= z < top
            and since <= tick < until
            and fired is self._fired
        ):
            self._look_around(_cell_of(point), tick // SPAN, fired)
        return self._answer

    def _look_around(self, cell: Cell, span: int, fired: Fired) -> None:
        x, y, z = cell[0] * _CELL, cell[1] * _CELL, cell[2] * _CELL
        self.middle = middle = (x + _CELL / 2, y + _CELL / 2, z + _CELL / 2)
        since, until = 0, _NEVER
        self._answer = []
        for index in self._in_cells(cell, cell, fired):
            if self._moves[index]:
                since, until = span * SPAN, span * SPAN + SPAN
                centre, radius = self._sphere_during(index, span, fired)
            else:
                _, centre, radius, _ = self._extents[index]
            if dist(centre, middle) < radius + CELL_RADIUS:
                self._answer.append((self._things[index], centre, radius))
        self._holds = (x, x + _CELL, y, y + _CELL, z, z + _CELL, since, until)
        self._fired = fired

    def between(self, a: Vec3, b: Vec3, time: float, fired: Fired) -> list[Thing]:
        """Those that the segment with these ends may meet."""
        (ax, ay, az), (bx, by, bz) = a, b
        first = _cell_of((min(ax, bx), min(ay, by), min(az, bz)))
        last = _cell_of((max(ax, bx), max(ay, by), max(az, bz)))
        span, length = int(time * TICK_RATE) // SPAN, dist(a, b)
        found = []
        for index in self._in_cells(first, last, fired):
            if self._moves[index]:
                centre, radius = self._sphere_during(index, span, fired)
                # By way of any point of the segment, the centre is no further from its two ends.
                if dist(a, centre) + dist(centre, b) > length + 2.0 * radius:
                    continue
            found.append(self._things[index])
        return found


def _cell_of(point: Vec3) -> Cell:
    return (point[0] // _CELL, point[1] // _CELL, point[2] // _CELL)


def grown(bounds: Bounds, margin: float) -> Bounds:
    (west, south, bottom), (east, north, top) = bounds
    return Bounds(
        (west - margin, south - margin, bottom - margin),
        (east + margin, north + margin, top + margin),
    )
