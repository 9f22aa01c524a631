"""Lays flat floors anew, in plump triangles.

A disc comes as a hundred slivers from side to side. A CPU shades pixels eight at a time, and so
shades those along each edge twice.
"""

from functools import partial

import numpy as np
from manifold3d import triangulate

from game.render.geometry.arrays import Floats, Ints, batched, crosses, dots, grouped, rows, units
from game.render.geometry.mesh import NORMAL_Z_COLUMN, Buffers
from game.render.geometry.topology import area_vectors, components, following, paired_sides

LEAST_PERIMETER = 3.0  # metres; smaller triangles stay as they are
LEAST_TRIANGLES = 12
UNDERSIDE = -0.9  # a face whose normal has less z is seldom seen
MOST_FLOORS = 8
MOST_CORNERS = 600
ONE_PLANE = 1 - 1e-6  # the cosine between two faces
# How far a position, a normal and a place in the pattern may stray from the floor's own.
TOLERANCES = np.array([1e-3] * 3 + [0.03] * 3 + [2e-3] * 2)


def relaid(faces: Buffers) -> Buffers:
    """The same surface on the same vertices."""
    points, triangles = faces.vertices[:, :3].astype(float), faces.indices.reshape(-1, 3)
    seen = np.flatnonzero(faces.triangle_values(NORMAL_Z_COLUMN) > UNDERSIDE)
    perimeters = batched(partial(_perimeters, points), rows(triangles, seen))
    chosen = np.flatnonzero(perimeters > LEAST_PERIMETER)
    numbers, perimeters = seen.take(chosen), perimeters.take(chosen)
    large = rows(triangles, numbers)
    (left, right), normals = paired_sides(large), units(area_vectors(points, large))
    level = dots(rows(normals, left // 3), rows(normals, right // 3)) > ONE_PLANE
    left, right = left.compress(level), right.compress(level)
    floors = components(len(large), left // 3, right // 3)
    side_floors = np.repeat(floors, 3)
    side_floors[left] = side_floors[right] = -1

    lengths = np.bincount(floors, perimeters) * (np.bincount(floors) >= LEAST_TRIANGLES)
    kept, added = np.ones(len(triangles), bool), []
    for floor in np.argsort(-lengths)[: min(np.count_nonzero(lengths), MOST_FLOORS)]:
        own, sides = np.flatnonzero(floors == floor), np.flatnonzero(side_floors == floor)
        old, loops = rows(large, own), _loops(large.take(sides), large.take(following(sides)))
        if not loops or (flat := _flattened(faces.vertices, old, normals[own[0]])) is None:
            continue
        new = _filled(flat, loops)
        was, now = (np.abs(_areas(flat, each)).sum() for each in (old, new))
        if abs(now - was) < 1e-4 * was and _perimeters(points, new).sum() < 0.8 * lengths[floor]:
            kept[numbers[own]] = False
            added.append(new)
    pieces = [triangles.compress(kept, axis=0), *added]
    return faces._replace(indices=np.concatenate(pieces, dtype=np.int32).ravel())


def _perimeters(points: Floats, triangles: Ints) -> Floats:
    a, b, c = rows(points, triangles.T)
    sides = np.array([b - a, c - b, a - c])
    result: Floats = np.sqrt(dots(sides, sides)).sum(axis=0)
    return result


def _areas(flat: Floats, triangles: Ints) -> Floats:
    """Doubled, and negative if clockwise."""
    a, b, c = rows(flat, triangles.T)
    (x, y), (other_x, other_y) = (b - a).T, (c - a).T
    result: Floats = x * other_y - y * other_x
    return result


def _flattened(vertices: Floats, triangles: Ints, normal: Floats) -> Floats | None:
    """The vertices in a floor's plane. None if its pattern bends, which needs every triangle."""
    across = units(crosses(normal, np.eye(3)[np.abs(normal).argmin()]))
    used = triangles.take(grouped(triangles.ravel())[0])
    values = rows(vertices, used)[:, : len(TOLERANCES)].astype(float)
    values -= values.mean(axis=0)
    flat = np.empty((used[-1] + 1, 2))
    own = flat[used] = values[:, :3] @ np.array([across, crosses(normal, across)]).T
    strays = values - own @ np.linalg.lstsq(own, values, rcond=None)[0]
    return flat if (np.abs(strays) < TOLERANCES).all() else None


def _loops(starts: Ints, ends: Ints) -> list[Ints]:
    """A floor's outlines, or none if they touch."""
    onward = dict(zip(starts.tolist(), ends.tolist(), strict=True))
    if not len(starts) == len(onward) <= MOST_CORNERS or onward.keys() != set(onward.values()):
        return []
    loops = []
    while onward:
        loop = [next(iter(onward))]
        while (corner := onward.pop(loop[-1])) != loop[0]:
            loop.append(corner)
        loops.append(np.array(loop))
    return loops


def _filled(flat: Floats, loops: list[Ints]) -> Ints:
    """Cuts off every other corner, round after round, and then fills what is left."""
    pieces = []
    longest = max(range(len(loops)), key=lambda index: len(loops[index]))
    while len(loop := loops[longest]) > 4:
        tips = np.arange(1, len(loop) - len(loop) % 2, 2)
        ears = loop.take(tips[:, None] + (-1, 0, 1), mode="wrap")
        free = (_areas(flat, ears) > 1e-9) & (_holding(flat, ears, np.concatenate(loops)) <= 3)
        if np.count_nonzero(free) < 2:
            break
        pieces.append(ears[free])
        loops[longest] = np.delete(loop, tips[free])
    rest = np.concatenate(loops)[triangulate([rows(flat, loop) for loop in loops])]
    return np.concatenate([*pieces, rest])


def _holding(flat: Floats, triangles: Ints, corners: Ints) -> Ints:
    """How many of the corners are on or in each triangle, its own three among them."""
    starts = rows(flat, triangles.T)
    inward = (starts.take((1, 2, 0), axis=0) - starts) @ [[0.0, 1.0], [-1.0, 0.0]]
    within = inward @ rows(flat, corners).T > dots(inward, starts)[..., None] - 1e-9
    counts: Ints = within.all(axis=0).sum(axis=1)
    return counts
