"""Batches that leave out what is not in view. On a CPU, every vertex costs time."""

import moderngl
import numpy as np

from game.render.geometry.arrays import Flags, Floats, Ints, dots, rotated, sums_by
from game.render.geometry.mesh import Buffers
from game.render.gpu import Batch

CELL = 9.0  # metres across the clusters that a course is culled by


class Culled(Batch):
    """Its triangles are in groups. The index buffer holds them all, and then those on show."""

    def __init__(self, ctx: moderngl.Context, buffers: Buffers, groups: Ints) -> None:
        super().__init__(ctx, buffers._replace(indices=np.tile(buffers.indices, 2)))
        self._triangles = buffers.indices.astype(np.int32).reshape(-1, 3)
        self._groups = groups
        self._seen = b""
        self._wanted: Flags | None = None
        self._shown = self.count = len(buffers.indices)

    def show(self, seen: Flags, wanted: Flags | None = None) -> None:
        """`seen` has a flag for each group, and `wanted` one for each triangle."""
        if self.count and (seen.tobytes() != self._seen or wanted is not self._wanted):
            self._seen, self._wanted = seen.tobytes(), wanted
            chosen = seen.take(self._groups)
            shown = self._triangles.compress(chosen if wanted is None else chosen & wanted, axis=0)
            self._shown = shown.size
            self.indices.write(shown, offset=self._triangles.nbytes)

    def draw_shown(self, program: moderngl.Program) -> None:
        self.draw(program, self._shown, first=self.count)


class Clusters:
    """Sorts triangles into clusters that share a slot and a neighbourhood."""

    def __init__(self, points: Floats, slots: Ints) -> None:
        """`points` is (triangles, 3, 3)."""
        middles = (points[:, 0] + points[:, 1] + points[:, 2]) / 3
        cells = np.rint(middles / CELL).astype(np.int64) % (1 << 13) @ (1 << 26, 1 << 13, 1)
        _, first, self.groups = np.unique(
            cells + (slots.astype(np.int64) << 39), return_index=True, return_inverse=True
        )
        self.slots = slots[first]
        self._centres = (
            sums_by(self.groups, middles, len(first)) / np.bincount(self.groups)[:, None]
        )
        offsets = points - self._centres[self.groups][:, None]
        reach = np.zeros(len(first))
        np.maximum.at(reach, np.repeat(self.groups, 3), dots(offsets, offsets).ravel())
        self._radii = np.sqrt(reach)

    def spheres(self, poses: Floats) -> tuple[Floats, Floats]:
        """Their centres and radii, given the table of poses. A hidden one has a radius of −∞."""
        own = poses[self.slots]
        centres = rotated(own[:, 4:], self._centres) + own[:, :3]
        return centres, np.where(own[:, 3] > 0, self._radii * 1.3 + 0.3, -np.inf)
