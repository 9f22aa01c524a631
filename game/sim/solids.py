"""The level's meshes, as the ball and the camera run into them."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from game.level.built import BALL_RADIUS, Body, Fired, Level, Surface
from game.level.space import ZERO, Bounds, Vec3, lerp, rotate
from game.sim.bullet import GAP, MAX_TRIANGLES, MAX_VERTICES, NORMAL, POINT, Engine
from game.sim.nearby import Extent, Nearby, Poses, grown
from game.sim.state import Footing

REACH = 0.01  # m: a ball this near a floor is on it


class Sheet(NamedTuple):
    """Faces of one body with one surface. They are cut from its union, so they hide no faces."""

    mesh: int
    body: int
    rig: int
    moves: bool
    surface: Surface
    in_reach: Bounds  # of the ball's centre, at rest


Touch = tuple[float, Vec3, Vec3, Sheet]  # the gap, the normal, and the point at rest


class Solids:
    def __init__(self, level: Level, poses: Poses, engine: Engine) -> None:
        self._level, self._poses, self._engine = level, poses, engine
        margin = BALL_RADIUS + REACH
        sheets, extents = [], []
        surfaces = np.array([part.surface for part in level.parts])
        for index, body in enumerate(level.bodies):
            moves = level.rigs[body.rig].moves
            for surface, vertices, triangles in _split(body, surfaces):
                box = Bounds(tuple(vertices.min(0).tolist()), tuple(vertices.max(0).tolist()))
                mesh = engine.add_mesh(vertices, triangles)
                sheets.append(Sheet(mesh, index, body.rig, moves, surface, grown(box, margin)))
                swept = grown(body.swept if moves else box, margin)
                extents.append(Extent(body.rig, lerp(*box, 0.5), dist(*box) / 2 + margin, swept))
        self._nearby = Nearby(level, poses, sheets, extents)

    def touches(self, centre: Vec3, tick: int, fired: Fired) -> list[Touch]:
        """Every face in reach of the ball, the deepest first."""
        found = []
        for sheet in self._nearby.at(centre, tick, fired):
            if not sheet.moves:
                for contact in self._engine.contacts(sheet.mesh, centre, REACH):
                    found.append((contact[GAP], contact[NORMAL], contact[POINT], sheet))
                continue
            pose = self._poses.at(sheet.rig, tick, fired)
            x, y, z = at_rest = pose.undo(centre)
            low, high = sheet.in_reach
            if low[0] < x < high[0] and low[1] < y < high[1] and low[2] < z < high[2]:
                for contact in self._engine.contacts(sheet.mesh, at_rest, REACH):
                    normal = rotate(pose.rotation, contact[NORMAL])
                    found.append((contact[GAP], normal, contact[POINT], sheet))
        found.sort()
        return found

    def footing(self, touch: Touch, tick: int, fired: Fired) -> Footing:
        _, normal, point, sheet = touch
        if not sheet.moves:
            return Footing(tick, sheet.body, point, normal, ZERO, sheet.surface)
        velocity = self._poses.velocity(sheet.rig, point, tick, fired)
        point = self._poses.at(sheet.rig, tick, fired).apply(point)
        return Footing(tick, sheet.body, point, normal, velocity, sheet.surface)

    def clear_share(self, origin: Vec3, end: Vec3, time: float, fired: Fired) -> float:
        return self.ray(origin, end, time, fired)[0]

    def ray(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> tuple[float, Surface | None]:
        """The share of a segment that comes before any solid, and what that is made of."""
        share, surface = 1.0, None
        for sheet in self._nearby.between(origin, end, fired):
            pose = self._level.rigs[sheet.rig].pose(time, fired)
            clear = self._engine.clear_share(sheet.mesh, pose.undo(origin), pose.undo(end))
            if clear < share:
                share, surface = clear, sheet.surface
        return share, surface


def _split(
    body: Body, part_surfaces: NDArray[np.str_]
) -> Iterator[tuple[Surface, NDArray[np.float64], NDArray[np.intp]]]:
    """A body's faces by surface, in meshes small enough for Bullet."""
    face_surfaces = part_surfaces[body.face_parts]
    for surface in get_args(Surface):
        waiting = [body.triangles[face_surfaces == surface]]
        while waiting and len(faces := waiting.pop()):
            used, triangles = np.unique(faces, return_inverse=True)
            if len(used) <= MAX_VERTICES and len(faces) <= MAX_TRIANGLES:
                yield surface, body.vertices[used], triangles
                continue
            corners = body.vertices[faces[:, 0]]
            order = np.argsort(corners[:, np.ptp(corners, axis=0).argmax()], kind="stable")
            waiting += np.array_split(faces[order], 2)
