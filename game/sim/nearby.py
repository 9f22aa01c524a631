"""Which of a level's many things are worth a look, at a place and a time."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import Generic, NamedTuple, TypeVar

from game.level.built import Fired, Level
from game.level.space import ZERO, Bounds, Vec3
from game.sim.state import TICK_RATE

_CELL = 2.0  # m
CELL_RADIUS = _CELL * 3**0.5 / 2

# A mover's whereabouts over a span of ticks are estimated from its two ends and its middle, with
# some slack in case it turns back between them. A far mover needs only the rougher estimate.
SPAN = 16  # ticks
_SLACK = 0.25  # m
_ROUGH_SPANS = 4
_ROUGH_SLACK = 3.0  # m
_NEVER = 1 << 29  # a tick later than any

Thing = TypeVar("Thing")
Near = tuple[Thing, Vec3, float]  # with a sphere that the ball must be in for it to matter
Cell = tuple[float, float, float]  # whole numbers of cells from the origin
# A thing's index, with its centre if it is still, or else only the firings that move it, so that
# its motion need not be worked out again when something else fires.
_Candidate = tuple[int, Vec3 | None, Fired]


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

        @lru_cache(maxsize=1 << 12)
        def in_cells(first: Cell, last: Cell, fired: Fired) -> list[_Candidate]:
            """Those that ever come into the block of cells with these corners."""
            across, along, up = map(in_layers, range(3), first, last)
            return [
                (index, centre_at(index, 0, ()), ())
                if rigs[index].dormant(fired)
                else (index, None, rigs[index].concerning(fired))
                for index in sorted(across & along & up)
                if rigs[index].shown(fired)
            ]

        @lru_cache(maxsize=1 << 13)
        def centre_at(index: int, tick: int, fired: Fired) -> Vec3:
            return rigs[index].pose(tick / TICK_RATE, fired).apply(extents[index].centre)

        @lru_cache(maxsize=1 << 13)
        def sphere_during(index: int, since: int, ticks: int, fired: Fired) -> tuple[Vec3, float]:
            first = centre_at(index, since, fired)
            middle = centre_at(index, since + ticks // 2, fired)
            last = centre_at(index, since + ticks, fired)
            return middle, extents[index].radius + max(dist(first, middle), dist(middle, last))

        self._things, self._radii = things, [extent.radius for extent in extents]
        self._in_cells, self._sphere_during = in_cells, sphere_during
        # The latest answer of `at`, and the cell, ticks and firings that it holds for.
        self._answer: list[Near[Thing]] = []
        self.middle = ZERO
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
        self.middle = (x + _CELL / 2, y + _CELL / 2, z + _CELL / 2)
        inside = self._in_cells(cell, cell, fired)
        self._answer = self._within(inside, self.middle, CELL_RADIUS, span)
        moving = any(centre is None for _, centre, _ in inside)
        ticks = (span * SPAN, span * SPAN + SPAN) if moving else (0, _NEVER)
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
        for index, centre, fired in candidates:
            if centre is None:
                # The movers' rough spans begin at different times, which spreads the work.
                since = (span - (span + index) % _ROUGH_SPANS) * SPAN
                centre, radius = self._sphere_during(index, since, _ROUGH_SPANS * SPAN, fired)
                if dist(centre, middle) > radius + _ROUGH_SLACK + reach:
                    continue
                centre, radius = self._sphere_during(index, span * SPAN, SPAN, fired)
                radius += _SLACK
            else:
                radius = self._radii[index]
            if dist(centre, middle) <= radius + reach:
                found.append((self._things[index], centre, radius))
        return found


def _cell_of(point: Vec3) -> Cell:
    return (point[0] // _CELL, point[1] // _CELL, point[2] // _CELL)
