"""Finds what is at a point of a level, or along a ray."""

from math import inf
from typing import NamedTuple

import numpy as np

from game.level.built import Body, Fired, Level
from game.level.frame import Points, crosses, units, vector_of
from game.level.space import Bounds, Pose, Vec3, along, opposite, rotate, unit

_EDGE = 1e-9  # a ray down the seam between two triangles meets one of them
_EDGE_ON = 1e9  # one over the area that a face shows to a ray, past which it shows none


class Hit(NamedTuple):
    part: int  # index in Level.parts
    point: Vec3  # in the level's frame at that time
    normal: Vec3
    distance: float
    body: int  # index in Level.bodies


def distances_to(corners: Points, point: Vec3) -> Points:
    """From a point to each of some `(m, 3, 3)` triangles."""
    edges = np.roll(corners, -1, axis=1) - corners
    offsets = np.asarray(point) - corners
    shares = (offsets * edges).sum(axis=2) / np.maximum((edges * edges).sum(axis=2), 1e-30)
    to_edges = np.linalg.norm(offsets - shares.clip(0, 1)[..., None] * edges, axis=2).min(axis=1)
    normals = units(np.cross(edges[:, 0], edges[:, 1]))
    over = ((np.cross(edges, offsets) * normals[:, None]).sum(axis=2) > 0).all(axis=1)
    distances: Points = np.where(over, np.abs((offsets[:, 0] * normals).sum(axis=1)), to_edges)
    return distances


def part_at(level: Level, body: int, rest_point: Vec3) -> int:
    """The part whose face is nearest to a point, given where the body is at rest."""
    found = level.bodies[body]
    return int(found.face_parts[distances_to(found.vertices[found.triangles], rest_point).argmin()])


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
    first, second, third = body.vertices[body.triangles].transpose(1, 0, 2)
    one, other, offset = second - first, third - first, np.asarray(origin) - first
    normals, swing = crosses(one, other), crosses(offset, np.array([direction]))
    with np.errstate(divide="ignore", invalid="ignore"):
        inverse = -1 / (normals @ direction)
        u, v = (other * swing).sum(axis=1) * inverse, -(one * swing).sum(axis=1) * inverse
        distances = (offset * normals).sum(axis=1) * inverse
        met = (u >= -_EDGE) & (v >= -_EDGE) & (u + v <= 1 + _EDGE) & (distances >= 0)
    faces = np.flatnonzero(met & (np.abs(inverse) < _EDGE_ON))
    return [
        (face, float(distances[face]), rotate(pose.rotation, vector_of(units(normals[face]))))
        for face in faces[np.argsort(distances[faces], kind="stable")].tolist()
    ]


def _misses(bounds: Bounds, origin: Vec3, direction: Vec3) -> bool:
    enters, leaves = 0.0, inf
    for low, high, start, speed in zip(*bounds, origin, direction, strict=True):
        near, far = sorted((edge - start) / (speed or 1e-30) for edge in (low - 1e-6, high + 1e-6))
        enters, leaves = max(enters, near), min(leaves, far)
    return enters > leaves
