"""Lays flat floors anew, in plump triangles.

A disc comes as a hundred slivers from side to side. A CPU shades pixels eight at a time, and so
shades those along each edge twice.
"""

import numpy as np
from manifold3d import triangulate

from game.render.geometry.arrays import Floats, Ints, crosses, dots, units
from game.render.geometry.mesh import Buffers
from game.render.geometry.topology import Topology, components, following

LEAST_PERIMETER = 3.0  # metres; smaller triangles stay as they are
LEAST_TRIANGLES = 12
MOST_FLOORS = 14
MOST_CORNERS = 600
ONE_PLANE = 1 - 1e-6  # the cosine between two faces
# How far a position, a normal and a place in the pattern may stray from the floor's own.
TOLERANCES = np.array([1e-3] * 3 + [0.03] * 3 + [2e-3] * 2)


def relaid(faces: Buffers) -> Buffers:
    """The same surface on the same vertices."""
    points = faces.vertices[:, :3].astype(float)
    triangles = faces.indices.reshape(-1, 3)
    perimeters = _perimeters(points, triangles)
    large = np.flatnonzero(perimeters > LEAST_PERIMETER)
    topology = Topology(points, triangles[large])
    left, right, normals = topology.left, topology.right, topology.face_normals
    level = dots(normals[left // 3], normals[right // 3]) > ONE_PLANE
    floors = components(len(large), left[level] // 3, right[level] // 3)
    outer = np.ones(3 * len(large), bool)
    outer[left[level]] = outer[right[level]] = False
    sides = np.flatnonzero(outer)
    starts, ends = topology.corner_vertices[sides], topology.corner_vertices[following(sides)]

    lengths = np.bincount(floors, perimeters[large]) * (np.bincount(floors) >= LEAST_TRIANGLES)
    kept, added = np.ones(len(triangles), bool), []
    for floor in np.argsort(-lengths)[: min(np.count_nonzero(lengths), MOST_FLOORS)]:
        own, round_it = np.flatnonzero(floors == floor), floors[sides // 3] == floor
        old = triangles[large[own]]
        flat = _flattened(faces.vertices, old, normals[own[0]])
        loops = _loops(starts[round_it], ends[round_it])
        if flat is None or not loops:
            continue
        new = _filled(flat, loops)
        was, now = (np.abs(_areas(flat, each)).sum() for each in (old, new))
        if abs(now - was) < 1e-4 * was and _perimeters(points, new).sum() < 0.8 * lengths[floor]:
            kept[large[own]] = False
            added.append(new)
    return faces._replace(indices=np.concatenate([triangles[kept], *added]).ravel())


def _perimeters(points: Floats, triangles: Ints) -> Floats:
    sides = points[triangles] - points[triangles[:, (1, 2, 0)]]
    result: Floats = np.sqrt(dots(sides, sides)) @ np.ones(3)
    return result


def _areas(flat: Floats, triangles: Ints) -> Floats:
    """Doubled, and negative if clockwise."""
    a, b, c = flat[triangles.T]
    return _turn(b - a, c - a)


def _turn(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _flattened(vertices: Floats, triangles: Ints, normal: Floats) -> Floats | None:
    """The vertices in a floor's plane. None if its pattern bends, which needs every triangle."""
    across = units(crosses(normal, np.eye(3)[np.abs(normal).argmin()]))
    used = np.unique(triangles)
    values = vertices[used, : len(TOLERANCES)].astype(float)
    values -= values.mean(axis=0)
    flat = np.zeros((used[-1] + 1, 2))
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
        ears = np.stack([loop[tips - 1], loop[tips], loop[(tips + 1) % len(loop)]], axis=1)
        corners = np.concatenate(loops)
        a, b, c = flat[ears.T][:, :, None]
        others = flat[corners]
        inside = (corners[:, None] != ears[:, None]).all(axis=2)
        for start, end in ((a, b), (b, c), (c, a)):
            inside &= _turn(end - start, others - start) > -1e-9
        free = (_areas(flat, ears) > 1e-9) & ~inside.any(axis=1)
        if np.count_nonzero(free) < 2:
            break
        pieces.append(ears[free])
        loops[longest] = np.delete(loop, tips[free])
    rest = np.concatenate(loops)[triangulate([flat[loop] for loop in loops])]
    return np.concatenate([*pieces, rest])
