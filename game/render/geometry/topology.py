"""How the triangles of a solid join: its edges, its creases and its smooth normals."""

from math import cos, radians

import numpy as np

from game.render.geometry.arrays import Floats, Ints, crosses, dots, sums_by, units

CREASE_COSINE = cos(radians(32))
FLAT_COSINE = cos(radians(0.5))
SLIVER_AREA = 1e-9  # m²; a triangle this small has no normal to speak of


def components(count: int, a: Ints, b: Ints) -> Ints:
    """Labels `count` items from 0 up, alike wherever a chain of links `a[i]`-`b[i]` joins them."""
    root = np.arange(count)
    while (apart := root[a] != root[b]).any():
        a, b = a[apart], b[apart]
        root[np.maximum(root[a], root[b])] = np.minimum(root[a], root[b])
        while not np.array_equal(higher := root[root], root):
            root = higher
    labels: Ints = (np.cumsum(root == np.arange(count)) - 1)[root]
    return labels


def following(corners: Ints) -> Ints:
    """The next corner round each one's triangle."""
    result: Ints = corners + np.where(corners % 3 == 2, -2, 1)
    return result


class Topology:
    """Corner `3 * face + k` also names the side that runs from it to the following corner.

    Each edge is such a side, `left`, and its twin on the other face, `right`.
    """

    def __init__(self, vertices: Floats, triangles: Ints) -> None:
        self.corner_vertices = triangles.ravel().astype(np.int64)
        self.corners: Floats = vertices[self.corner_vertices]
        points = self.corners.reshape(-1, 3, 3)
        areas = crosses(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])
        self.face_normals = units(areas)
        self.left, self.right = self._pair_sides(len(vertices))

        left_faces, right_faces = self.left // 3, self.right // 3
        sliver = dots(areas, areas) < SLIVER_AREA**2
        bend = dots(self.face_normals[left_faces], self.face_normals[right_faces])
        bend[sliver[left_faces] | sliver[right_faces]] = 1.0
        self.creased = bend < CREASE_COSINE
        self.bent = bend < FLAT_COSINE
        beyond = self.corners[following(following(self.right))] - self.corners[self.left]
        self.convex = dots(beyond, self.face_normals[left_faces]) < 0

        # A fan is the corners at one vertex with no crease between them. They share a normal.
        left, right = self.left[~self.creased], self.right[~self.creased]
        self.fans = components(
            len(self.corners),
            np.concatenate([left, following(left)]),
            np.concatenate([following(right), right]),
        )
        self.fan_count = int(self.fans.max(initial=-1)) + 1
        self.fan_normals = units(sums_by(self.fans, np.repeat(areas, 3, axis=0), self.fan_count))

    def patches(self) -> Ints:
        """Labels the faces, alike where no crease lies between them."""
        smooth = ~self.creased
        return components(len(self.face_normals), self.left[smooth] // 3, self.right[smooth] // 3)

    def _pair_sides(self, vertex_count: int) -> tuple[Ints, Ints]:
        start = self.corner_vertices
        end = start[following(np.arange(len(start)))]
        keys = np.minimum(start, end) * vertex_count + np.maximum(start, end)
        order = np.argsort(keys)
        twins = np.flatnonzero(keys[order[1:]] == keys[order[:-1]])
        return order[twins], order[twins + 1]
