"""The axes that a part is written in, which a mirror may have flipped."""

from math import atan2, degrees, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.space import (
    AT_REST,
    EAST,
    NORTH,
    UP,
    ZERO,
    Pose,
    Quat,
    Vec3,
    about,
    cross,
    rotate,
    scale,
)

Points = NDArray[np.float64]  # (n, 3)

_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def matrix_of(turn: Quat) -> Points:
    """Turns row vectors: `points @ matrix_of(turn)`."""
    return np.array([rotate(turn, EAST), rotate(turn, NORTH), rotate(turn, UP)])


def posed(pose: Pose, points: Points) -> Points:
    return points @ matrix_of(pose.rotation) + pose.position


def units(vectors: Points) -> Points:
    lengths: Points = np.sqrt(np.einsum("...a,...a->...", vectors, vectors))[..., None]
    return vectors / np.maximum(lengths, 1e-30)


def crosses(a: Points, b: Points) -> Points:
    """`np.cross` for rows, without the overhead that dwarfs the work on small arrays."""
    return a[:, _NEXT] * b[:, _LAST] - a[:, _LAST] * b[:, _NEXT]


def vector_of(row: Points) -> Vec3:
    x, y, z = row.tolist()
    return (x, y, z)


def rotation_of(forward: Vec3, up: Vec3) -> Quat:
    """The turn that takes +Y and +Z to these two, which are of length 1 and at right angles."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = cross(forward, up), forward, up
    # Each row is the same quaternion at some scale. The largest is the one to trust.
    rows = [
        (1 + xx - yy - zz, xy + yx, xz + zx, yz - zy),
        (xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz),
        (xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx),
        (yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz),
    ]
    x, y, z, w = rows[max(range(4), key=lambda index: rows[index][index])]
    size = sqrt(x * x + y * y + z * z + w * w)
    return (x / size, y / size, z / size, w / size)


def heading_of(direction: Vec3) -> float:
    return degrees(atan2(direction[0], direction[1]))


class Frame(NamedTuple):
    """Takes a part's own coordinates to the level's: first X is flipped or not, then `pose`."""

    pose: Pose = AT_REST
    flipped: bool = False

    def vector(self, own: Vec3) -> Vec3:
        return rotate(self.pose.rotation, self._flip(own))

    def point(self, own: Vec3) -> Vec3:
        return self.pose.apply(self._flip(own))

    def points(self, own: Points) -> Points:
        return posed(self.pose, own * (-1, 1, 1) if self.flipped else own)

    def axis(self, own: Vec3) -> Vec3:
        """An axis of turning, which a mirror reverses."""
        return scale(self.vector(own), -1) if self.flipped else self.vector(own)

    def within(self, own: Pose) -> "Frame":
        if self.flipped:
            x, y, z, w = own.rotation
            own = Pose(self._flip(own.position), (x, -y, -z, w))
        return Frame(self.pose.carrying(own), self.flipped)

    def mirrored(self, x: bool, y: bool) -> "Frame":
        turned = self.within(Pose(ZERO, about(UP, 180))) if y else self
        return Frame(turned.pose, self.flipped ^ x ^ y)

    def _flip(self, own: Vec3) -> Vec3:
        return (-own[0], own[1], own[2]) if self.flipped else own
