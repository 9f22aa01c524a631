"""How the triangles of a solid join: its edges, its creases and its smooth normals."""

from math import cos, radians

import numpy as np

from game.render.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    batched,
    crosses,
    dots,
    rows,
    sorting,
    sums_by,
    units,
)

CREASE_COSINE = cos(radians(32))
FLAT_COSINE = cos(radians(0.5))
SLIVER_AREA = 1e-9  # m²; a triangle this small has no normal to speak of


def components(count: int, a: Ints, b: Ints) -> Ints:
    """Labels `count` items from 0 up, alike wherever a chain of links `a[i]`-`b[i]` joins them."""
    root = np.arange(count)
    while len(a):
        root[np.maximum(a, b)] = np.minimum(a, b)
        while not np.array_equal(higher := root.take(root), root):
            root = higher
        a, b = root.take(a), root.take(b)
        apart = np.flatnonzero(a != b)
        a, b = a.take(apart), b.take(apart)
    labels: Ints = (np.cumsum(root == np.arange(count), dtype=np.int32) - 1).take(root)
    return labels


def following(corners: Ints) -> Ints:
    """The next corner round each one's triangle."""
    onward = corners + 1
    result: Ints = onward - 3 * (onward // 3 - corners // 3)
    return result


def paired_sides(triangles: Ints) -> tuple[Ints, Ints]:
    """Each side that two triangles share, as it is numbered in the one and in the other."""
    start, end = triangles.ravel(), triangles.take((1, 2, 0), axis=1).ravel()
    count = np.int64(start.max(initial=0) + 1)
    keys, order = sorting(np.minimum(start, end) * count + np.maximum(start, end))
    twins = np.flatnonzero(keys[1:] == keys[:-1])
    return order.take(twins).astype(np.int32), order.take(twins + 1).astype(np.int32)


def area_vectors(points: Floats, triangles: Ints) -> Floats:
    """Along each triangle's normal, and as long as twice its area."""
    a, b, c = rows(points, triangles.T)
    return crosses(b - a, c - a)


class Topology:
    """Corner `3 * face + k` also names the side that runs from it to the following corner.

    Each edge is such a side, `left`, and its twin on the other face, `right`.
    """

    def __init__(self, vertices: Floats, triangles: Ints) -> None:
        self.vertices, self.corner_vertices = vertices, triangles.ravel()
        areas = batched(lambda some: area_vectors(vertices, some).astype(np.float32), triangles)
        self.face_normals = units(areas)
        self.left, self.right = paired_sides(triangles)
        bend = batched(self._bend, self.left, self.right)
        slivers = dots(areas, areas) < SLIVER_AREA**2
        bend[slivers.take(self.left // 3) | slivers.take(self.right // 3)] = 1.0
        self.creased, self.bent = bend < CREASE_COSINE, bend < FLAT_COSINE
        self.convex = batched(self._is_convex, self.left, self.right)

        # A fan is the corners at one vertex with no crease between them. They share a normal.
        left, right = self._smooth_edges()
        self.fans = components(
            len(self.corner_vertices),
            np.concatenate([left, following(left)]),
            np.concatenate([following(right), right]),
        )
        self.fan_count = int(self.fans.max(initial=-1)) + 1
        sums = sum(sums_by(self.fans[k::3], areas, self.fan_count) for k in range(3))
        self.fan_normals = units(np.asarray(sums)).astype(np.float32)

    @property
    def corners(self) -> Floats:
        return rows(self.vertices, self.corner_vertices)

    def points(self, corners: Ints) -> Floats:
        return rows(self.vertices, self.corner_vertices.take(corners))

    def patches(self) -> Ints:
        """Labels the faces, alike where no crease lies between them."""
        left, right = self._smooth_edges()
        return components(len(self.face_normals), left // 3, right // 3)

    def _smooth_edges(self) -> tuple[Ints, Ints]:
        smooth = np.flatnonzero(~self.creased)
        return self.left.take(smooth), self.right.take(smooth)

    def _bend(self, left: Ints, right: Ints) -> Floats:
        return dots(rows(self.face_normals, left // 3), rows(self.face_normals, right // 3))

    def _is_convex(self, left: Ints, right: Ints) -> Flags:
        beyond = self.points(following(following(right))) - self.points(left)
        return dots(beyond, rows(self.face_normals, left // 3)) < 0
