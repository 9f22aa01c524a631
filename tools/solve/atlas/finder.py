"""Nearest points, for millions of questions about the same few places."""

import numpy as np
from scipy.spatial import cKDTree

from tools.arrays import Floats, Ints, inside

_FINEST_VOXEL = 0.2  # m
_MAX_VOXELS = 8_000_000


class Finder:
    """Answers by voxel, and asks its tree about each voxel once."""

    def __init__(self, points: Floats, reach: float) -> None:
        self.tree = cKDTree(points, balanced_tree=False, compact_nodes=False)
        self._reach = reach
        self._low, self._high = self.tree.mins - reach, self.tree.maxes + reach
        size = self._high - self._low
        self._voxel = max(_FINEST_VOXEL, float(size.prod() / _MAX_VOXELS) ** (1 / 3))
        self._shape = tuple((size / self._voxel).astype(int) + 2)
        self._answers = np.zeros(np.prod(self._shape), dtype=np.int32)  # 0: not asked; else index+1

    def near(self, points: Floats) -> tuple[Ints, Ints]:
        """Which of `points` have one of the finder's within reach, and which that is."""
        asked = np.flatnonzero(inside(points, self._low, self._high))
        cells = ((points[asked] - self._low) / self._voxel).astype(np.intp)
        voxels = (cells[:, 0] * self._shape[1] + cells[:, 1]) * self._shape[2] + cells[:, 2]
        new = np.unique(voxels[self._answers[voxels] == 0])
        centres = (np.stack(np.unravel_index(new, self._shape), 1) + 0.5) * self._voxel + self._low
        self._answers[new] = self.tree.query(centres, distance_upper_bound=self._reach)[1] + 1
        nearest = self._answers[voxels] - 1
        found = nearest < self.tree.n
        return asked[found], nearest[found]
