"""Batches that leave out what is not in view. On a CPU, every vertex costs time."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import moderngl
import numpy as np

from game.render.easel import Easel
from game.render.facings import triangles_a_piece
from game.render.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    batched,
    dots,
    grouped,
    rotated,
    rows,
    sums_by,
)
from game.render.geometry.mesh import Buffers
from game.render.gpu import Batch

CELL = 9.0  # metres across the clusters that a course is culled by
_PAIRS = rotated((np.eye(4)[:, None] + np.eye(4))[:, :, None], np.eye(3)) - np.eye(3)
_SINGLES = rotated(np.eye(4)[:, None], np.eye(3)) - np.eye(3)
# What the product of parts i and j of a quaternion adds to part k of the turned axis l.
TURN_TERMS = (_PAIRS - _SINGLES - _SINGLES[:, None]).swapaxes(2, 3) / 2


class Stroke(NamedTuple):
    """One call, which draws a run of a batch's kinds."""

    program: moderngl.Program
    first: int
    end: int


def strokes(programs: Sequence[moderngl.Program | None]) -> list[Stroke]:
    """From a program for each of a batch's kinds. Those with none are left out."""
    found, first = [], 0
    for program, run in groupby(programs):
        end = first + len(list(run))
        found += [Stroke(program, first, end)] if program else []
        first = end
    return found


class Culled(Batch):
    """Its triangles are in groups, and only those of the groups on show are drawn.

    They may also be of several kinds, each of which is drawn with its own program.
    """

    def __init__(
        self,
        ctx: moderngl.Context,
        buffers: Buffers,
        groups: Ints,
        kinds: Ints | None = None,
        twin: Batch | None = None,
    ) -> None:
        """`kinds` has a number for each triangle, and equal ones are together."""
        super().__init__(ctx, buffers, twin)
        each = triangles_a_piece(buffers)
        self._pieces = np.asarray(buffers.indices, np.int32).reshape(-1, 3 * each)
        self._groups = np.ascontiguousarray(groups[::each], np.intp)
        kinds = np.zeros(1, int) if kinds is None else kinds[::each]
        starts = np.flatnonzero(np.diff(kinds, prepend=-1))
        self.kinds: list[int] = kinds.take(starts).tolist()
        self._starts = np.append(starts, len(self._groups))
        self._bounds: list[int] = (self._starts * 3 * each).tolist()
        self._seen = b""
        self._wanted: Flags | None = None

    def show(self, seen: Flags, wanted: Flags | None = None) -> None:
        """`seen` has a flag for each group, and `wanted` one for each piece."""
        if self.count and ((flags := seen.tobytes()) != self._seen or wanted is not self._wanted):
            self._seen, self._wanted = flags, wanted
            chosen = seen.take(self._groups)
            (shown,) = (chosen if wanted is None else chosen & wanted).nonzero()
            self._bounds = (shown.searchsorted(self._starts) * self._pieces.shape[1]).tolist()
            self.indices.write(self._pieces.take(shown, axis=0))

    def draw_shown(self, easel: Easel, strokes: Sequence[Stroke]) -> None:
        bounds = self._bounds
        for program, first, end in strokes:
            if count := bounds[end] - bounds[first]:
                easel.paint(self, program, count, bounds[first])

    def draw_all_shown(self, easel: Easel, program: moderngl.Program) -> None:
        easel.paint(self, program, self._bounds[-1])


def _cells(points: Floats, slots: Ints) -> Ints:
    x, y, z = np.rint(points.T / CELL).astype(np.int32) & 1023  # far cells may share a cluster
    cells: Ints = slots.astype(np.int64) << 30 | (x << 20 | y << 10 | z)
    return cells


class Clusters:
    """Sorts triangles into clusters that share a slot and a neighbourhood."""

    def __init__(self, points: Floats, triangles: Ints, slots: Ints) -> None:
        def reaches(some: Ints, groups: Ints) -> Floats:
            offsets = rows(points, some.T) - rows(self._centres, groups).astype(points.dtype)
            squares: Floats = dots(offsets, offsets).max(axis=0)
            return squares

        middles = batched(lambda some: rows(points, some.T).sum(axis=0) / 3, triangles)
        first, self.groups = grouped(batched(_cells, middles, slots))
        self.slots = slots[first]
        self._centres = (
            sums_by(self.groups, middles, len(first)) / np.bincount(self.groups)[:, None]
        )
        reach = np.zeros(len(first), points.dtype)
        np.maximum.at(reach, self.groups, batched(reaches, triangles, self.groups))
        self._radii = np.sqrt(reach) * 1.3 + 0.3
        # A turned centre is linear in the products of its quaternion's parts, which is far
        # quicker to work out in every frame than the turn itself.
        self._swings = np.einsum("ijkl,nl->nijk", TURN_TERMS, self._centres).reshape(-1, 16, 3)

    def spheres(self, poses: Floats) -> tuple[Floats, Floats]:
        """Their centres and radii, given the table of poses. A hidden one has a radius of −∞."""
        own = poses.take(self.slots, axis=0)
        products = (own[:, 4:, None] * own[:, None, 4:]).reshape(-1, 1, 16)
        centres = (products @ self._swings)[:, 0] + self._centres + own[:, :3]
        return centres, np.where(own[:, 3] > 0, self._radii, -np.inf)
