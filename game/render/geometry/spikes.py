"""The points that stand on every face of spikes. They are only drawn: the face is what hurts."""

import numpy as np

from game.level.built import Level
from game.level.space import UP, rotate
from game.render.geometry.arrays import Floats, crosses, units
from game.render.geometry.mesh import Solid, flat_charts
from game.render.geometry.paint import Paint
from game.render.geometry.topology import Topology

_STEEL = Paint((0.9, 0.92, 1.0), glow=0.25, gloss=0.4, ink=(0.12, 0.05, 0.1))
_SPACING, _RADIUS, _HEIGHT = 0.62, 0.19, 0.5
_MOST = 1500
_OFF_GRID = 0.4871  # of the spacing, so that no row falls on an edge between two triangles
_FACES = np.array([(0, 1, 3), (1, 2, 3), (2, 0, 3), (2, 1, 0)])


def spikes(level: Level) -> Solid | None:
    faces = _spiked_faces(level)
    area = sum(float(np.linalg.norm(np.cross(b - a, c - a))) / 2 for (a, b, c), _, _ in faces)
    spacing = max(_SPACING, (area / _MOST) ** 0.5)
    found = [(*_roots(corners, spacing), rig, part) for corners, rig, part in faces]
    counts = [len(roots) for roots, *_ in found]
    if not sum(counts):
        return None
    roots = np.concatenate([each[0] for each in found])
    normals, rigs, parts = (
        np.repeat([each[k] for each in found], counts, axis=0) for k in (1, 2, 3)
    )
    across = units(crosses(normals, np.array([[0.8, 0.36, 0.48]])))
    ahead = crosses(normals, across)
    angles = np.arange(3) * 2 * np.pi / 3
    base = [roots + (across * np.cos(a) + ahead * np.sin(a)) * _RADIUS for a in angles]
    vertices = np.stack([*base, roots + normals * _HEIGHT], axis=1).reshape(-1, 3)
    topology = Topology(
        vertices, (_FACES + 4 * np.arange(len(roots))[:, None, None]).reshape(-1, 3)
    )
    charts, planes = flat_charts(topology.corners, topology.face_normals)
    paints = np.zeros(len(planes), int)
    return Solid(
        topology, [_STEEL], paints, np.repeat(rigs, 4), np.repeat(parts, 4), charts, planes
    )


def _spiked_faces(level: Level) -> list[tuple[Floats, int, int]]:
    """The top of a floor, and all but the foot of a wall. With each, its rig and its part."""
    spiked = [index for index, part in enumerate(level.parts) if part.surface == "spikes"]
    faces = []
    for body in level.bodies if spiked else ():
        for face in np.flatnonzero(np.isin(body.face_parts, spiked)).tolist():
            a, b, c = corners = body.vertices[body.triangles[face]]
            index = int(body.face_parts[face])
            part = level.parts[index]
            upward = units(np.cross(b - a, c - a)[None])[0] @ rotate(part.pose.rotation, UP)
            if upward > (-0.5 if part.trim else 0.3):
                faces.append((corners, body.rig, index))
    return faces


def _roots(corners: Floats, spacing: float) -> tuple[Floats, Floats]:
    """The points of a grid that lie on a triangle, and its normal."""
    a, b, c = corners
    normal = units(np.cross(b - a, c - a)[None])[0]
    axis = int(np.abs(normal).argmax())
    plane = [k for k in range(3) if k != axis]
    low, high = corners[:, plane].min(axis=0) / spacing, corners[:, plane].max(axis=0) / spacing
    lines = [
        np.arange(np.ceil(p - _OFF_GRID), q - _OFF_GRID) + _OFF_GRID
        for p, q in zip(low, high, strict=True)
    ]
    if len(lines[0]) * len(lines[1]) > 100 * _MOST:  # a long, thin slant
        lines = [line[:: len(line) // 300 + 1] for line in lines]
    points = np.zeros((len(lines[0]) * len(lines[1]), 3))
    points[:, plane] = np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, 2) * spacing
    points[:, axis] = (a - points) @ normal / normal[axis]
    for start, end in ((a, b), (b, c), (c, a)):
        points = points[(points - start) @ np.cross(normal, end - start) > 0]
    return points, normal
