"""Which faces look toward the eye, and which edges it can see."""

from collections.abc import Sequence
from math import dist

import numpy as np

from game.level.space import Vec3
from game.render.geometry.arrays import Flags, Floats, columns, crosses, dots, rotated, units
from game.render.geometry.mesh import CURVED, INK_LAYOUT, KIND_COLUMN, Buffers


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
        first = buffers.vertices[buffers.indices[::3]]
        if buffers.layout == INK_LAYOUT:
            normals = [first[:, 6:9], first[:, 9:12]]
            self._creases = (first[:, KIND_COLUMN] != CURVED) & (not outline)
        else:
            second, third = (buffers.vertices[buffers.indices[k::3], :3] for k in (1, 2))
            normals = [units(crosses(second - first[:, :3], third - first[:, :3]))]
        slots = buffers.triangle_slots()
        own, judged = poses[slots], still[slots, None]
        points = rotated(own[:, 4:], first[:, :3]) + own[:, :3]
        normals = [rotated(own[:, 4:], each) * judged for each in normals]
        self._planes = [columns(each, -dots(each, points)).T.copy() for each in normals]

    def wanted(self, eyes: Sequence[Vec3]) -> Flags:
        """A flag for each triangle: the same array for as long as it holds."""
        if len(eyes) != len(self._eyes) or max(map(dist, eyes, self._eyes)) > self._slack:
            self._eyes = eyes
            self._wanted = np.logical_or.reduce([self._seen_from(eye) for eye in eyes])
        return self._wanted

    def _seen_from(self, eye: Vec3) -> Flags:
        heights = [np.array((*eye, 1), np.float32) @ planes for planes in self._planes]
        seen: Flags = np.maximum(heights[0], heights[-1]) > -self._slack
        if len(heights) == 2:
            seen &= self._creases | (np.minimum(*heights) < self._slack)
        return seen
