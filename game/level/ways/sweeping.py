"""Sweeps floors, rails and walls along a way's stations."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import TypeVar

import numpy as np

from game.level.frame import Points
from game.level.problems import Refusal
from game.level.shapes.meshing import afford, cap, loft
from game.level.shapes.shape import FACET, Solid, Triangles
from game.level.ways.stations import TWIST_FACET, Stations
from game.level.ways.way import Span, Way

T = TypeVar("T")

_MOST_TWIST_COLUMNS = 24
_UNDERSIDE_FACET = 10.0  # degrees, under a curved profile, where the ball does not roll
_CHUNK_TURN = 120.0  # degrees: too little for a chunk to come round and meet itself
_OVERLAP_PROBES = 200


def runs(way: Way, kind: Callable[[Span], T]) -> Iterator[tuple[T, Stations]]:
    """Unbroken lengths of one kind. One solid must not pass through itself, so where the way
    does, these are cut shorter, and the union joins them again."""
    splits: list[int] = []
    if _meets_itself(way):
        bends = np.linalg.norm(np.diff(way.stations.forward, axis=0), axis=1)
        splits = (np.flatnonzero(np.diff(np.degrees(bends).cumsum() // _CHUNK_TURN)) + 1).tolist()
    for (gap, key), group in groupby(way.spans, lambda span: (span.stretch.gap, kind(span))):
        spans = list(group)
        first, last = spans[0].first, spans[-1].last
        for start, stop in pairwise([first, *(s for s in splits if first < s < last), last]):
            if not gap:
                yield key, way.stations.between(start, stop)


def _meets_itself(way: Way) -> bool:
    stations = way.stations
    if np.linalg.norm(np.diff(stations.forward, axis=0), axis=1).sum() < 3:  # radians
        return False
    marks = np.linspace(0, way.length, _OVERLAP_PROBES)
    x, y, z, width = (
        np.interp(marks, stations.distance, c) for c in (*stations.centre.T, stations.width)
    )
    reach = (width[:, None] + width) / 2 + marks[1] + 0.5
    near = (np.hypot(x[:, None] - x, y[:, None] - y) < reach) & (np.abs(z[:, None] - z) < 1.5)
    return bool((near & (np.abs(marks[:, None] - marks) > 2 * reach)).any())


def refuse_folds(way: Way, margin: Callable[[Span], float]) -> None:
    """On too tight a curve an edge runs backward. `margin` is how far a rail widens it."""
    stations = way.stations
    margins = np.concatenate([np.full(span.last - span.first, margin(span)) for span in way.spans])
    chords = np.diff(stations.centre, axis=0)
    for share in (-1, 1):
        moves = np.diff(stations.side(share), axis=0)
        moves += share * margins[:, None] * np.diff(stations.right, axis=0)
        for row in np.flatnonzero((moves * chords).sum(axis=1) < -1e-9).tolist():
            stretch = next(span.stretch for span in way.spans if row < span.last)
            if not stretch.gap:
                raise Refusal(
                    "it curves too tightly for its width here, and folds over itself; "
                    "a radius must be at least half the width",
                    *stretch.place,
                )


@lru_cache(maxsize=512)
def _strip(near: int, far: int) -> Triangles:
    """Joins a row of `near` columns, numbered from 0, to a row of `far`, numbered from -1 down."""
    triangles, a, b = [], 0, 0
    while a < near or b < far:
        if b == far or (a < near and (a + 0.5) * far <= (b + 0.5) * near):
            triangles.append((a, a + 1, -1 - b))
            a += 1
        else:
            triangles.append((a, -2 - b, -1 - b))
            b += 1
    return np.array(triangles)


def _sheet(columns: Triangles) -> tuple[Triangles, Points, Triangles, Triangles]:
    """A surface with this many columns at each station: each vertex's station and its share of the
    way across, each station's first vertex, and the triangles, facing up."""
    firsts = np.concatenate([[0], np.cumsum(columns + 1)])
    rows = np.repeat(np.arange(len(columns)), columns + 1)
    shares = 2 * (np.arange(firsts[-1]) - firsts[rows]) / columns[rows] - 1
    strips = [_strip(near, far) for near, far in pairwise(columns.tolist())]
    owners = np.repeat(np.arange(len(strips)), columns[1:] + columns[:-1])[:, None]
    numbers = np.concatenate(strips)
    triangles = np.where(numbers >= 0, firsts[owners] + numbers, firsts[owners + 1] - 1 - numbers)
    return rows, shares, firsts, triangles


def _columns(stations: Stations) -> tuple[Triangles, Triangles]:
    """How many facets each station needs across its top, and across its underside."""
    twist = stations.twists() / np.diff(stations.distance) * stations.width[1:] / TWIST_FACET
    twist = np.minimum(np.maximum(np.r_[twist, 0], np.r_[0, twist]), _MOST_TWIST_COLUMNS)
    # A profile that changes also twists, which adds to the creases between its columns.
    facet = FACET - TWIST_FACET * bool(np.ptp(stations.edge))
    curve = 2 * np.degrees(np.abs(stations.edge)) / facet
    # Curved stations all have the same columns, since rows that do not line up make creases.
    curve = curve.max() * (curve + np.r_[curve[1:], 0] + np.r_[0, curve[:-1]] > 0)
    # An even number keeps a line of vertices down the middle of a curved profile.
    top = np.maximum(np.ceil(twist - 1e-6), 2 * np.ceil(curve / 2 - 1e-6)).clip(1)
    under = np.maximum(np.ceil(twist - 1e-6), np.ceil(curve * facet / _UNDERSIDE_FACET)).clip(1)
    return top.astype(np.int64), under.astype(np.int64)


def floor(stations: Stations, thickness: float) -> tuple[Points, Triangles]:
    top_columns, under_columns = _columns(stations)
    afford(2 * (top_columns.sum() + under_columns.sum()))
    top_rows, shares, top_firsts, top = _sheet(top_columns)
    top_flat = np.stack(stations.across(shares, top_rows), axis=1)
    rows, shares, firsts, under = _sheet(under_columns)
    right, up = stations.across(shares, rows)
    # A gutter is a shell of even thickness. A ridge is filled in down to a flat base.
    angles = np.maximum(stations.edge[rows], 0) * shares
    up = np.where(stations.edge[rows] < 0, stations.across(np.ones_like(shares), rows)[1], up)
    under_flat = np.stack([right + thickness * np.sin(angles), up - thickness * np.cos(angles)], 1)
    flat = np.vstack([top_flat, under_flat])
    firsts, under = firsts + len(top_flat), under[:, ::-1] + len(top_flat)
    faces = [top, under]
    for low, high in ((top_firsts[:-1], firsts[:-1]), (firsts[1:] - 1, top_firsts[1:] - 1)):
        faces.append(
            np.stack([low[:-1], low[1:], high[1:], low[:-1], high[1:], high[:-1]], 1).reshape(-1, 3)
        )
    for row, facing in ((0, 1), (len(top_columns) - 1, -1)):
        outline = np.r_[
            firsts[row] : firsts[row + 1], top_firsts[row + 1] - 1 : top_firsts[row] - 1 : -1
        ]
        faces.append(outline[cap(flat[outline])][:, ::facing])
    return stations.placed(flat[:, 0], flat[:, 1], np.r_[top_rows, rows]), np.vstack(faces)


def bar(
    stations: Stations, share: float, half_width: Points | float, low: float, high: float
) -> Solid:
    """A rectangle swept along the middle (`share` 0) or an edge, square to the floor there."""
    angles = (stations.edge * share)[:, None]
    across = stations.right * np.cos(angles) + stations.up * np.sin(angles)
    across = across * np.reshape(half_width, (-1, 1))
    up = stations.up * np.cos(angles) - stations.right * np.sin(angles)
    middle = stations.side(share)
    outline = np.array([(-1, low), (1, low), (1, high), (-1, high)], dtype=float)
    rings = np.stack([middle + across * side + up * height for side, height in outline], axis=1)
    return loft(rings, outline, outline)
