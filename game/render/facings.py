"""Which faces look toward the eye, and which edges it can see."""

from collections.abc import Sequence
from functools import reduce
from math import dist

import numpy as np

from game.level.space import Vec3
from game.render.geometry.arrays import Flags, Floats, crosses, dots, rotated, rows, units
from game.render.geometry.mesh import CURVED, INK_LAYOUT, KIND_COLUMN, Buffers


def triangles_a_piece(buffers: Buffers) -> int:
    """What is shown or left out is a triangle of a face, or the whole quad of an edge."""
    return 2 if buffers.layout == INK_LAYOUT else 1


class Facings:
    """The answer is generous enough to hold until the eye has moved by `slack` metres.

    Only slots that are `still` are judged. The shaders decide the rest, and the close calls.
    """

    def __init__(
        self, buffers: Buffers, poses: Floats, still: Flags, slack: float, outline: bool = False
    ) -> None:
        """With `outline`, ink is wanted only along silhouettes."""
        self._slack = slack
        self._eyes: Sequence[Vec3] = ()
        self._wanted: Flags = np.zeros(0, bool)
        triangles_each = triangles_a_piece(buffers)
        firsts = buffers.indices[:: 3 * triangles_each]
        if buffers.layout == INK_LAYOUT:
            edges = rows(buffers.vertices, firsts)
            points, normals = edges[:, :3], [edges[:, 6:9], edges[:, 9:12]]
            self._creases = (edges[:, KIND_COLUMN] != CURVED) & (not outline)
        else:
            points, second, third = rows(buffers.vertices[:, :3], buffers.indices.reshape(-1, 3).T)
            normals = [units(crosses(second - points, third - points))]
        slots = buffers.triangle_slots()[::triangles_each]
        own, judged = rows(poses, slots), still.take(slots)
        points = rotated(own[:, 4:], points) + own[:, :3]
        normals = [rotated(own[:, 4:], each) for each in normals]
        self._planes = [
            np.array([*each.T, -dots(each, points)], np.float32) * judged for each in normals
        ]

    def wanted(self, eyes: Sequence[Vec3]) -> Flags:
        """A flag for each piece: the same array for as long as it holds."""
        if len(eyes) != len(self._eyes) or max(map(dist, eyes, self._eyes)) > self._slack:
            self._eyes = eyes
            self._wanted = reduce(np.logical_or, map(self._seen_from, eyes))
        return self._wanted

    def _seen_from(self, eye: Vec3) -> Flags:
        heights = [np.array((*eye, 1), np.float32) @ planes for planes in self._planes]
        seen: Flags = reduce(np.maximum, heights) > -self._slack
        if len(heights) == 2:
            seen &= self._creases | (np.minimum(*heights) < self._slack)
        return seen
