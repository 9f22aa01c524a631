"""Finds what is at a point of a level, or along a ray."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.built import Body, Fired, Level
from game.level.frame import Points, units
from game.level.space import (
    EAST,
    UP,
    Bounds,
    Pose,
    Vec3,
    along,
    cross,
    dot,
    opposite,
    rotate,
    sub,
    unit,
)

_EDGE = 1e-9  # a ray down the seam between two triangles meets one of them
_EDGE_ON = 1e-9  # a face that shows a ray less area than this shows it none
_BESIDE = 1e-5  # m: a face this far to one side of a ray is not looked at
_ON_A_FACE = 0.1  # m
_BITS = 1 << np.arange(8, dtype=np.uint8)[:, None]


class Hit(NamedTuple):
    part: int  # index in Level.parts
    point: Vec3  # in the level's frame at that time
    normal: Vec3
    distance: float
    body: int  # index in Level.bodies


def _distances_to(corners: Points, point: Vec3) -> Points:
    """From a point to each of some `(m, 3, 3)` triangles."""
    edges = np.roll(corners, -1, axis=1) - corners
    offsets = np.asarray(point) - corners
    shares = (offsets * edges).sum(axis=2) / np.maximum((edges * edges).sum(axis=2), 1e-30)
    to_edges = np.linalg.norm(offsets - shares.clip(0, 1)[..., None] * edges, axis=2).min(axis=1)
    normals = units(np.cross(edges[:, 0], edges[:, 1]))
    over = ((np.cross(edges, offsets) * normals[:, None]).sum(axis=2) > 0).all(axis=1)
    distances: Points = np.where(over, np.abs((offsets[:, 0] * normals).sum(axis=1)), to_edges)
    return distances


def part_within(body: Body, rest_point: Vec3, reach: float) -> int | None:
    """The part whose face is nearest to a point, if that is in reach."""
    offsets = (body.vertices - rest_point).T
    near = faces_not_beyond(body, np.concatenate([offsets > reach, offsets < -reach]))
    distances = _distances_to(body.vertices[body.triangles[near]], rest_point)
    if distances.min(initial=reach) < reach:
        return int(body.face_parts[near[distances.argmin()]])
    return None


def part_at(level: Level, body: int, rest_point: Vec3) -> int:
    """The part whose face is nearest to a point, given where the body is at rest."""
    found = level.bodies[body]
    parts = (part_within(found, rest_point, reach) for reach in (_ON_A_FACE, inf))
    return next(part for part in parts if part is not None)


def pick(level: Level, time: float, fired: Fired, origin: Vec3, direction: Vec3) -> Hit | None:
    """The first face that a ray meets, from either side."""
    direction = unit(direction)
    hits = [
        Hit(int(body.face_parts[face]), along(origin, direction, distance), normal, distance, index)
        for index, body in enumerate(level.bodies)
        if level.rigs[body.rig].shown(fired)
        for face, distance, normal in faces_along(
            body, level.rigs[body.rig].pose(time, fired), origin, direction
        )[:1]
    ]
    return min(hits, key=lambda hit: hit.distance, default=None)


def faces_along(
    body: Body, pose: Pose, origin: Vec3, direction: Vec3
) -> list[tuple[int, float, Vec3]]:
    """Each face of a posed body that a ray meets, nearest first: its index, distance and normal."""
    if _misses(body.swept, origin, direction):
        return []
    origin, direction = pose.undo(origin), rotate(opposite(pose.rotation), direction)
    side = unit(cross(direction, UP if abs(direction[2]) < 0.9 else EAST))
    axes = np.array([side, cross(direction, side), direction])
    seen = axes @ body.vertices.T  # from along the ray, which is then a point
    seen -= (axes @ origin)[:, None]
    near = faces_not_beyond(body, np.concatenate([seen[:2] > _BESIDE, seen < -_BESIDE]))
    met = []
    corners = seen.T.take(body.triangles.take(near, axis=0), axis=0).tolist()
    for face, ((ax, ay, az), (bx, by, bz), (cx, cy, cz)) in zip(
        near.tolist(), corners, strict=True
    ):
        a, b, c = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx  # the corners' weights
        area = a + b + c
        if abs(area) > _EDGE_ON and min(a / area, b / area, c / area) >= -_EDGE:
            met.append(((a * az + b * bz + c * cz) / area, face))
    return [
        (face, distance, rotate(pose.rotation, _normal(body, face)))
        for distance, face in sorted(met)
        if distance >= 0
    ]


def stretches_within(
    body: Body, pose: Pose, origin: Vec3, direction: Vec3
) -> list[tuple[float, float]]:
    """Where a ray from the open air is in a body or at a face of it, as distances along it.

    It goes by the way that each face looks. Counting them would go wrong at a seam.
    """
    faces = faces_along(body, pose, origin, direction)
    crossings = [(distance, dot(normal, direction) < 0) for _, distance, normal in faces]
    return [
        (distance, further if enters or not enters_next else distance)
        for (distance, enters), (further, enters_next) in pairwise([*crossings, (inf, True)])
    ]


def faces_not_beyond(body: Body, beyond: NDArray[np.bool_]) -> NDArray[np.intp]:
    """All but those wholly beyond a plane. Each of up to 8 rows says which vertices are."""
    sides = np.bitwise_or.reduce(beyond.view(np.uint8) * _BITS[: len(beyond)])
    return np.flatnonzero(np.bitwise_and.reduce(sides.take(body.triangles.T)) == 0)


def _normal(body: Body, face: int) -> Vec3:
    first, second, third = body.vertices.take(body.triangles[face], axis=0).tolist()
    return unit(cross(sub(second, first), sub(third, first)))


def _misses(bounds: Bounds, origin: Vec3, direction: Vec3) -> bool:
    enters, leaves = 0.0, inf
    for low, high, start, speed in zip(*bounds, origin, direction, strict=True):
        near, far = sorted((edge - start) / (speed or 1e-30) for edge in (low - 1e-6, high + 1e-6))
        enters, leaves = max(enters, near), min(leaves, far)
    return enters > leaves
