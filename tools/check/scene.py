"""A level's faces in one pose, indexed to answer many upright probes at once."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from game.level.built import Fired, Firing, Level, Trigger
from game.level.frame import Points, crosses, posed, units
from game.level.space import AT_REST, Pose
from tools.arrays import Ints, unrolled

_FINEST_CELL = 0.25  # metres
_ENTRIES_A_FACE = 24  # on average, past which the cells are made larger
_BATCH = 2_000  # probes at a time, which bounds the memory used
_UPRIGHT = 1e-3  # a face whose normal rises less than this has no "above" or "below"
_SLIVER = 1e-6  # twice its area, in square metres
_ON_EDGE = 1e-9


class Crossings(NamedTuple):
    """Each place where an upright line through a probe meets a face."""

    probe: Ints
    face: Ints
    above: Points  # metres that the face is above the probe


class Scene:
    def __init__(self, level: Level, poses: Sequence[Pose | None]) -> None:
        """Takes a pose for each rig, or None where it is hidden."""
        self.level = level
        shown = [(body, pose) for body in level.bodies if (pose := poses[body.rig])]
        corners = [
            (body.vertices if pose == AT_REST else posed(pose, body.vertices))[body.triangles]
            for body, pose in shown
        ]
        self.corners = np.concatenate([np.zeros((0, 3, 3)), *corners])
        self.parts = np.concatenate(
            [np.zeros(0, np.int64), *(body.face_parts for body, _ in shown)]
        )
        areas = crosses(
            self.corners[:, 1] - self.corners[:, 0], self.corners[:, 2] - self.corners[:, 0]
        )
        self.trim = np.array([part.trim for part in level.parts], dtype=bool)[self.parts]
        self.normals = units(areas)
        self.solid = np.linalg.norm(areas, axis=1) > _SLIVER
        self._index(np.flatnonzero(self.solid & (np.abs(self.normals[:, 2]) > _UPRIGHT)))

    def _index(self, faces: Ints) -> None:
        flat = self.corners[faces, :, :2]
        self._cell = _FINEST_CELL
        while True:
            low, high = self._cell_of(flat.min(axis=1)), self._cell_of(flat.max(axis=1))
            spans = high - low + 1
            if spans.prod(axis=1).sum() <= _ENTRIES_A_FACE * len(faces):
                break
            self._cell *= 2
        owner, nth = unrolled(spans.prod(axis=1))
        keys = _key(low[owner] + np.stack(np.divmod(nth, spans[owner, 1]), axis=1))
        order = np.argsort(keys, kind="stable")
        self._keys, self._faces = keys[order], faces[owner[order]]

    def _cell_of(self, points: Points) -> Ints:
        return np.floor(points / self._cell).astype(np.int64)

    def crossings(self, probes: Points) -> Crossings:
        batches = [
            self._cross(probes[i : i + _BATCH], i) for i in range(0, len(probes) + 1, _BATCH)
        ]
        return Crossings(*map(np.concatenate, zip(*batches, strict=True)))

    def _cross(self, probes: Points, first: int) -> Crossings:
        keys = _key(self._cell_of(probes[:, :2]))
        starts, stops = (np.searchsorted(self._keys, keys, side=side) for side in ("left", "right"))
        probe, nth = unrolled(stops - starts)
        face = self._faces[starts[probe] + nth]
        arms = self.corners[face] - probes[probe, None]
        following = np.roll(arms, -1, axis=1)
        turns = arms[..., 0] * following[..., 1] - arms[..., 1] * following[..., 0]
        normals = self.normals[face]
        within = (turns * np.sign(normals[:, 2:]) >= -_ON_EDGE).all(axis=1)
        above = (arms[within, 0] * normals[within]).sum(axis=1) / normals[within, 2]
        return Crossings(probe[within] + first, face[within], above)


def _key(cells: Ints) -> Ints:
    return cells[:, 0] * 2**24 + cells[:, 1]


def scenes(level: Level) -> Iterator[Scene]:
    """The level as written, with every switch fired, and each of those with its ferries across."""
    seen = []
    for fired, far_end in product(((), acting_switches(level)), (False, True)):
        poses = [rig.rest(fired, far_end) if rig.shown(fired) else None for rig in level.rigs]
        if poses not in seen:
            seen.append(poses)
            yield Scene(level, poses)


def acting_switches(level: Level) -> Fired:
    """All that change something, fired in the order written."""
    numbered = enumerate(level.elements)
    return tuple(Firing(i, None) for i, e in numbered if isinstance(e, Trigger) and e.affects)
