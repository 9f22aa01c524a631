"""Finds what is at a point of a level, or along a ray."""

from typing import NamedTuple

import numpy as np

from game.level.built import Body, Fired, Level
from game.level.frame import Points, units
from game.level.space import Vec3, along, opposite, rotate, unit

_EDGE = 1e-9  # a ray down the seam between two triangles meets one of them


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
    return np.where(over, np.abs((offsets[:, 0] * normals).sum(axis=1)), to_edges)


def part_at(level: Level, body: int, rest_point: Vec3) -> int:
    """The part whose face is nearest to a point, given where the body is at rest."""
    found = level.bodies[body]
    return int(found.face_parts[distances_to(found.vertices[found.triangles], rest_point).argmin()])


def pick(level: Level, time: float, fired: Fired, origin: Vec3, direction: Vec3) -> Hit | None:
    """The first face that a ray meets, from either side."""
    direction = unit(direction)
    nearest: Hit | None = None
    for index, body in enumerate(level.bodies):
        rig = level.rigs[body.rig]
        if not rig.shown(fired):
            continue
        pose = rig.pose(time, fired)
        met = _first_face(body, pose.undo(origin), rotate(opposite(pose.rotation), direction))
        if met and (nearest is None or met[1] < nearest.distance):
            face, distance, normal = met
            point = along(origin, direction, distance)
            part = int(body.face_parts[face])
            nearest = Hit(part, point, rotate(pose.rotation, normal), distance, index)
    return nearest


def _first_face(body: Body, origin: Vec3, direction: Vec3) -> tuple[int, float, Vec3] | None:
    first, second, third = body.vertices[body.triangles].transpose(1, 0, 2)
    one, other, offset = second - first, third - first, np.asarray(origin) - first
    normals, swing = np.cross(one, other), np.cross(offset, direction)
    with np.errstate(divide="ignore", invalid="ignore"):
        inverse = -1 / (normals @ direction)
        u, v = (other * swing).sum(axis=1) * inverse, -(one * swing).sum(axis=1) * inverse
        distances = (offset * normals).sum(axis=1) * inverse
        met = (u >= -_EDGE) & (v >= -_EDGE) & (u + v <= 1 + _EDGE) & (distances >= 0)
    if not met.any():
        return None
    face = int(np.where(met, distances, np.inf).argmin())
    x, y, z = units(normals[face]).tolist()
    return face, float(distances[face]), (x, y, z)
