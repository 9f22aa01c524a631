"""Vectors, rotations and poses as plain tuples, quick enough to use in every tick.

Metres and degrees. +X is east, +Y north, +Z up. Quaternions are xyzw.
"""

from collections.abc import Sequence
from functools import partial
from math import cos, radians, sin, sqrt
from typing import NamedTuple

Vec3 = tuple[float, float, float]
Quat = tuple[float, float, float, float]

ZERO: Vec3 = (0.0, 0.0, 0.0)
EAST: Vec3 = (1.0, 0.0, 0.0)
NORTH: Vec3 = (0.0, 1.0, 0.0)
UP: Vec3 = (0.0, 0.0, 1.0)
UNTURNED: Quat = (0.0, 0.0, 0.0, 1.0)


def add(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def sub(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def scale(a: Vec3, factor: float) -> Vec3:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def along(start: Vec3, direction: Vec3, amount: float) -> Vec3:
    """`start + direction * amount`."""
    return (
        start[0] + direction[0] * amount,
        start[1] + direction[1] * amount,
        start[2] + direction[2] * amount,
    )


def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec3, b: Vec3) -> Vec3:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def length(a: Vec3) -> float:
    return sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2])


def unit(a: Vec3) -> Vec3:
    """`a` at length 1. The zero vector stays zero."""
    size = length(a)
    return scale(a, 1 / size) if size else ZERO


def lerp(a: Vec3, b: Vec3, share: float) -> Vec3:
    x, y, z = a
    return (x + (b[0] - x) * share, y + (b[1] - y) * share, z + (b[2] - z) * share)


def encloses(corners: Sequence[Vec3], point: Vec3) -> bool:
    """Whether a polygon holds a point, seen from above."""
    x, y, _ = point
    inside = False
    for (ax, ay, _), (bx, by, _) in zip(corners, (*corners[1:], corners[0]), strict=True):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def about(axis: Vec3, degrees: float) -> Quat:
    """A turn about a unit axis, by the right-hand rule."""
    half = radians(degrees) / 2
    sine = sin(half)
    return (axis[0] * sine, axis[1] * sine, axis[2] * sine, cos(half))


def combine(outer: Quat, inner: Quat) -> Quat:
    """The turn `inner`, followed by the turn `outer`."""
    ax, ay, az, aw = outer
    bx, by, bz, bw = inner
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


def blend_turns(first: Quat, last: Quat, share: float) -> Quat:
    """A rotation between two that are near each other."""
    x, y = first[0] + (last[0] - first[0]) * share, first[1] + (last[1] - first[1]) * share
    z, w = first[2] + (last[2] - first[2]) * share, first[3] + (last[3] - first[3]) * share
    size = sqrt(x * x + y * y + z * z + w * w)
    return (x / size, y / size, z / size, w / size)


def opposite(turn: Quat) -> Quat:
    return turn if turn is UNTURNED else (-turn[0], -turn[1], -turn[2], turn[3])


def rotate(turn: Quat, vector: Vec3) -> Vec3:
    if turn is UNTURNED:
        return vector
    qx, qy, qz, qw = turn
    x, y, z = vector
    tx, ty, tz = 2.0 * (qy * z - qz * y), 2.0 * (qz * x - qx * z), 2.0 * (qx * y - qy * x)
    return (
        x + qw * tx + qy * tz - qz * ty,
        y + qw * ty + qz * tx - qx * tz,
        z + qw * tz + qx * ty - qy * tx,
    )


def facing(heading: float, pitch: float = 0.0, roll: float = 0.0) -> Quat:
    """Takes +Y to a compass heading, with the far end up by `pitch` and the right side down."""
    return combine(about(UP, -heading), combine(about(EAST, pitch), about(NORTH, roll)))


class Pose(NamedTuple):
    """A rigid move: turn about the origin by `rotation`, then shift by `position`."""

    position: Vec3 = ZERO
    rotation: Quat = UNTURNED

    def apply(self, point: Vec3) -> Vec3:
        turn = self.rotation
        x, y, z = point if turn is UNTURNED else rotate(turn, point)
        east, north, up = self.position
        return (x + east, y + north, z + up)

    def undo(self, point: Vec3) -> Vec3:
        x, y, z = point
        east, north, up = self.position
        turn, shifted = self.rotation, (x - east, y - north, z - up)
        return shifted if turn is UNTURNED else rotate(opposite(turn), shifted)

    def carrying(self, inner: "Pose") -> "Pose":
        """The move `inner`, followed by this one."""
        if self is AT_REST:
            return inner
        return new_pose((self.apply(inner.position), combine(self.rotation, inner.rotation)))


AT_REST = Pose()
new_pose = partial(tuple.__new__, Pose)  # given both fields as a tuple, twice as quick as `Pose`


class Bounds(NamedTuple):
    """A box along the axes."""

    low: Vec3
    high: Vec3


def grown(bounds: Bounds, margin: float) -> Bounds:
    (west, south, bottom), (east, north, top) = bounds
    return Bounds(
        (west - margin, south - margin, bottom - margin),
        (east + margin, north + margin, top + margin),
    )
