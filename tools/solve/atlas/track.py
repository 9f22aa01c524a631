"""Where a rig is at each of the atlas's layers of time."""

import numpy as np
from scipy.spatial.transform import Rotation

from game.level.built import Fired, Rig
from game.sim.state import TICK_RATE
from tools.arrays import Floats, Ints

LAYER_TICKS = 30
LAYER = LAYER_TICKS / TICK_RATE  # seconds


class Track:
    def __init__(self, rig: Rig, fired: Fired, first_tick: int, layers: int) -> None:
        times = first_tick / TICK_RATE + np.arange(layers if rig.moves else 1) * LAYER
        poses = [rig.pose(time, fired) for time in times.tolist()]
        self.rests_from = len(poses) - 1  # the layer after which it moves no more
        while self.rests_from and poses[self.rests_from - 1] == poses[-1]:
            self.rests_from -= 1
        self.still = self.rests_from == 0
        self.pose = poses[0]
        shown = poses[:1] if self.still else poses
        self.shifts: Floats = np.array([pose.position for pose in shown])
        self.turns: Floats = Rotation.from_quat([pose.rotation for pose in shown]).as_matrix()

    def cut_to(self, layers: int) -> None:
        self.shifts, self.turns = self.shifts[:layers], self.turns[:layers]

    def placed(self, points: Floats) -> Floats:
        """Points at rest, in the level at every layer: (layers, points, 3)."""
        return self.turned(points) + self.shifts[:, None].astype(np.float32)

    def turned(self, directions: Floats) -> Floats:
        return directions.astype(np.float32) @ self.turns.transpose(0, 2, 1).astype(np.float32)

    def to_level(self, points: Floats, layers: Ints) -> Floats:
        """Each point at rest, at its own layer."""
        layers = np.minimum(layers, len(self.turns) - 1)
        return np.asarray(np.einsum("nij,nj->ni", self.turns[layers], points) + self.shifts[layers])

    def to_rest(self, points: Floats, layers: Ints) -> Floats:
        """Each point in the level at its own layer, brought back to rest."""
        if self.still:
            return np.asarray((points - self.shifts[0]) @ self.turns[0])
        layers = np.minimum(layers, len(self.turns) - 1)
        return np.asarray(np.einsum("nji,nj->ni", self.turns[layers], points - self.shifts[layers]))

    def ups(self, layers: Ints) -> Floats:
        """The level's up, in the rig's frame."""
        return np.asarray(self.turns[np.minimum(layers, len(self.turns) - 1), 2])
