"""Lays a level's traces out on the page, in pixels, for the template to draw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import dist, floor, log10, sqrt
from typing import NamedTuple

from tools.report.traces import Mark, Shape, Spot, Traces

MARGIN = 26  # pixels
GREATEST_SCALE = 26  # pixels a metre, so that a tiny level is not blown up
SPOT_RADII = (3.0, 11.0)  # pixels: of one fall, and of the most in one place
INSETS = 2
INSET_SIZE = (220, 130)
FULL_SIZE, SIDE_SIZE, CLOSE_UP_SIZE = (1040, 420), (680, 420), (420, 220)
CLOSE_UP_REACH = 7.0  # metres from the worst place, at least, in every direction
CLUSTER = 3.0  # metres within which falls count as one place

Point = tuple[float, float]


class View:
    """From metres to pixels. A level that runs north is laid on its side, north to the right."""

    def __init__(
        self, points: Sequence[Point], size: tuple[int, int], turned: bool | None = None
    ) -> None:
        easts, norths = zip(*points, strict=True)
        self._middle = (min(easts) + max(easts)) / 2, (min(norths) + max(norths)) / 2
        across, along = max(max(easts) - min(easts), 1), max(max(norths) - min(norths), 1)
        self.turned = along > 1.2 * across if turned is None else turned
        wide, tall = (along, across) if self.turned else (across, along)
        self.width, greatest_height = size
        fits = (self.width - 2 * MARGIN) / wide, (greatest_height - 2 * MARGIN) / tall
        self.scale = min(*fits, GREATEST_SCALE)
        self.height = min(greatest_height, round(tall * self.scale + 3 * MARGIN))

    def at(self, east: float, north: float) -> Point:
        east, north = east - self._middle[0], north - self._middle[1]
        right, down = (north, east) if self.turned else (east, -north)
        x, y = self.width / 2 + right * self.scale, self.height / 2 + down * self.scale
        return round(x, 1), round(y, 1)

    def line(self, points: Iterable[Sequence[float]]) -> str:
        return "M" + " ".join("{:g} {:g}".format(*self.at(*point[:2])) for point in points)

    def angle(self, heading: float) -> float:
        return heading + 90 * self.turned

    @property
    def ruler(self) -> float:
        """A round number of metres that spans a small part of the picture."""
        most = self.width / 8 / self.scale
        decade = 10.0 ** floor(log10(most))
        return max(step * decade for step in (1, 2, 5) if step == 1 or step * decade <= most)


class Solid(NamedTuple):
    path: str
    kind: str  # "floor", "wall" or "mover"
    lightness: float  # 0 for the lowest floor, 1 for the highest
    part: str


class Picture(NamedTuple):
    view: View
    solids: list[Solid]
    tracks: list[str]
    paths: list[tuple[bool, str]]
    marks: list[tuple[Mark, Point]]
    spots: list[tuple[Point, float, Spot]]  # with its radius
    has_outline: bool


class Inset(NamedTuple):
    name: str
    falls: int
    picture: Picture


def picture(traces: Traces, size: tuple[int, int]) -> Picture | None:
    points = _extent(traces)
    return _drawn(traces, View(points, size)) if points else None


def main_picture(traces: Traces) -> Picture | None:
    """Narrow enough for figures to stand beside it, unless the level needs the whole width."""
    if not (points := _extent(traces)):
        return None
    full, side = View(points, FULL_SIZE), View(points, SIDE_SIZE)
    return _drawn(traces, side if side.scale >= 0.75 * full.scale else full)


def close_up(traces: Traces) -> Picture | None:
    """The place with the most failures about it."""
    if not traces.spots:
        return picture(traces, CLOSE_UP_SIZE)
    east, north, *_ = max(
        traces.spots,
        key=lambda here: sum(s.failures for s in traces.spots if dist(s[:2], here[:2]) < CLUSTER),
    )
    corners = [(east + side * CLOSE_UP_REACH, north + side * CLOSE_UP_REACH) for side in (-1, 1)]
    return _drawn(traces, View(corners, CLOSE_UP_SIZE, View(_extent(traces), FULL_SIZE).turned))


def insets(traces: Traces, turned: bool) -> list[Inset]:
    """Close-ups of the movers that players fell from most."""
    falls: Counter[int] = Counter()
    for spot in traces.spots:
        if spot.fell and spot.mover is not None:
            falls[spot.mover] += spot.failures
    found = []
    for mover, total in falls.most_common(INSETS):
        if shapes := [shape for shape in traces.outline.shapes if shape.mover == mover]:
            corners = [point for shape in shapes for ring in shape.rings for point in ring]
            view = View(corners, INSET_SIZE, turned)
            spots = _spots([spot for spot in traces.spots if spot.mover == mover], view)
            alone = Picture(view, _solids(shapes, view), [], [], [], spots, True)
            found.append(Inset(shapes[0].part, total, alone))
    return found


def _extent(traces: Traces) -> list[Point]:
    shapes = traces.outline.shapes
    points = [point for shape in shapes for ring in shape.rings for point in ring]
    points += [point[:2] for shape in shapes for point in shape.track]
    points += [(mark.east, mark.north) for mark in traces.outline.marks]
    if not shapes:
        points += [point[:2] for _, path in traces.paths for point in path]
        points += [spot[:2] for spot in traces.spots]
    return points


def _drawn(traces: Traces, view: View) -> Picture:
    shapes = traces.outline.shapes
    return Picture(
        view,
        _solids(shapes, view),
        list(dict.fromkeys(view.line(s.track) for s in shapes if len(s.track) > 1 and not s.wall)),
        [(cleared, view.line(path)) for cleared, path in traces.paths if len(path) > 1],
        [(mark, view.at(mark.east, mark.north)) for mark in traces.outline.marks],
        _spots(traces.spots, view),
        bool(shapes),
    )


def _solids(shapes: Sequence[Shape], view: View) -> list[Solid]:
    heights = [shape.height for shape in shapes if not shape.wall] or [0.0]
    rise = max(max(heights) - min(heights), 1.0)
    # Movers last: at rest, one may lie under a floor, and its falls would seem to be the floor's.
    return [
        Solid(
            "".join(view.line(ring) + "Z" for ring in shape.rings),
            "wall" if shape.wall else "floor" if shape.mover is None else "mover",
            round(1 - min(1, max(0, (max(heights) - shape.height) / rise)), 2),
            shape.part,
        )
        for shape in sorted(shapes, key=lambda shape: shape.mover is not None)
    ]


def _spots(spots: Sequence[Spot], view: View) -> list[tuple[Point, float, Spot]]:
    """A spot's area grows with its failures, as far as the largest radius allows."""
    least, greatest = SPOT_RADII
    most = max((spot.failures for spot in spots), default=1)
    unit = min(least, greatest / sqrt(most))
    return [
        (view.at(spot.east, spot.north), round(max(1.2, unit * sqrt(spot.failures)), 1), spot)
        for spot in spots
    ]
