"""Which faces look toward the eye, and which edges it can see."""

from collections.abc import Sequence
from functools import partial, reduce
from math import dist

import numpy as np

from game.level.space import Vec3
from game.render.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    batched,
    columns,
    dots,
    placed,
    rows,
    turned,
    units,
)
from game.render.geometry.ink import CURVED, KIND_COLUMN
from game.render.geometry.mesh import INK_LAYOUT, Buffers
from game.render.geometry.topology import area_vectors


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
        slots = buffers.triangle_slots()[:: triangles_a_piece(buffers)]
        if buffers.layout == INK_LAYOUT:
            self._creases = (buffers.triangle_values(KIND_COLUMN)[::2] != CURVED) & (not outline)
            edges = buffers.triangle_palette_rows()[::2]
            planes = batched(partial(_edge_planes, buffers.palette, poses), edges, slots)
        else:
            points = placed(poses, buffers.vertex_slots(), buffers.vertices[:, :3])
            planes = batched(partial(_face_planes, points), buffers.indices.reshape(-1, 3))
        planes *= still.take(slots)[:, None, None]
        self._planes = list(planes.transpose(1, 2, 0).copy())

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


def _face_planes(points: Floats, triangles: Ints) -> Floats:
    """(triangles, 1, 4)"""
    normals = units(area_vectors(points, triangles))
    return _planes(normals, rows(points, triangles[:, 0]))[:, None]


def _edge_planes(palette: Floats, poses: Floats, edges: Ints, slots: Ints) -> Floats:
    """(edges, 2, 4): those of the two faces of each."""
    own = rows(palette, edges)
    points = placed(poses, slots, own[:, :3])
    sides = (own[:, 6:9], own[:, 9:12])
    return np.stack([_planes(turned(poses, slots, each), points) for each in sides], axis=1)


def _planes(normals: Floats, points: Floats) -> Floats:
    return columns(normals, -dots(normals, points))
