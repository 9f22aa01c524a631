"""The level's bodies, cut into the meshes that Bullet is asked about."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import dist
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from game.level.built import BALL_RADIUS, Body, Level, Surface
from game.level.space import ZERO, Bounds, Vec3, grown, lerp
from game.sim.bullet import MAX_TRIANGLES, MAX_VERTICES, Engine, Mesh
from game.sim.nearby import Extent, Nearby
from game.sim.poses import Poses

REACH = 0.01  # m: a ball this near a floor is on it
_MARGIN = BALL_RADIUS + REACH
_SURFACES: tuple[Surface, ...] = get_args(Surface)
_RAY_SLACK = 0.1  # m: Bullet lets a ray hit a face a little beyond its edge


@dataclass(order=True, slots=True)
class Sheet:
    """Faces of one body with one surface. They are cut from its union, so they hide no faces."""

    number: int  # settles the order of equal touches
    mesh: Mesh = field(compare=False)
    body: int
    moves: bool
    surface: Surface
    box: Bounds  # holds it at rest
    low: Vec3  # with `high`, where the ball's centre is in reach of it at rest
    high: Vec3
    # No face is in reach of a ball within `clearance` of that spot, which is at rest.
    surveyed_at: Vec3 = ZERO
    clearance: float = 0.0
    resurvey_after: float = 0.0  # m from there

    def may_meet(self, first: Vec3, last: Vec3) -> bool:
        """False if the segment is wholly to one side of it."""
        low, high = self.box
        for axis in (2, 0, 1):
            one, other = first[axis], last[axis]
            if (one > high[axis] and other > high[axis]) or (one < low[axis] and other < low[axis]):
                return False
        return True


def sheets_of(level: Level, poses: Poses, engine: Engine) -> Nearby[Sheet]:
    sheets: list[Sheet] = []
    extents = []
    surfaces = np.array([_SURFACES.index(part.surface) for part in level.parts], np.intp)
    for index, body in enumerate(level.bodies):
        rig, moves = body.rig, level.rigs[body.rig].moves
        for surface, vertices, triangles in _split(body, surfaces):
            by_axis = vertices.T.copy()  # which is several times as quick to search
            box = Bounds(tuple(by_axis.min(1).tolist()), tuple(by_axis.max(1).tolist()))
            mesh = Mesh(vertices, triangles)
            engine.shape_of(mesh)  # now, rather than as a hitch in play
            held, in_reach = grown(box, _RAY_SLACK), grown(box, _MARGIN)
            sheets.append(Sheet(len(sheets), mesh, index, moves, surface, held, *in_reach))
            swept = grown(body.swept, _MARGIN) if moves else in_reach
            extents.append(Extent(rig, lerp(*box, 0.5), dist(*box) / 2 + _MARGIN, swept))
    return Nearby(poses, sheets, extents)


def _split(
    body: Body, part_surfaces: NDArray[np.intp]
) -> Iterator[tuple[Surface, NDArray[np.float64], NDArray[np.intp]]]:
    """A body's faces by surface, in meshes small enough for Bullet."""
    face_surfaces = part_surfaces.take(body.face_parts)
    for number in np.flatnonzero(np.bincount(face_surfaces)):
        waiting = [body.triangles.compress(face_surfaces == number, axis=0)]
        while waiting:
            faces, used = waiting.pop(), np.zeros(len(body.vertices), bool)
            used.put(faces, True)
            vertices = body.vertices.compress(used, axis=0)
            if len(vertices) <= MAX_VERTICES and len(faces) <= MAX_TRIANGLES:
                yield _SURFACES[number], vertices, (used.cumsum() - 1).take(faces)
                continue
            corners = body.vertices[faces[:, 0]]
            order = np.argsort(corners[:, np.ptp(corners, axis=0).argmax()], kind="stable")
            waiting += np.array_split(faces[order], 2)
