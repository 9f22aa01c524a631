"""The level's meshes, as the ball and the camera run into them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import dist
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from game.level.built import BALL_RADIUS, Body, Fired, Level, Surface
from game.level.picking import stretches_within
from game.level.space import ZERO, Bounds, Pose, Vec3, lerp, rotate, sub, unit
from game.sim.bullet import GAP, MAX_TRIANGLES, MAX_VERTICES, NORMAL, POINT, Engine, Mesh
from game.sim.nearby import Extent, Nearby, grown
from game.sim.poses import Poses
from game.sim.state import Footing, new_footing

REACH = 0.01  # m: a ball this near a floor is on it
_MARGIN = BALL_RADIUS + REACH
_RAY_SLACK = 0.1  # m: Bullet lets a ray hit a face a little beyond its edge
_SURVEY_REACH = 0.6  # m. A longer look would turn up too many faces.
_SURVEY_RESPITE = 0.25  # m until the next look, for each face that slowed the last


@dataclass(order=True, slots=True)
class Sheet:
    """Faces of one body with one surface. They are cut from its union, so they hide no faces."""

    number: int  # settles the order of equal touches
    mesh: Mesh = field(compare=False)
    body: int
    rig: int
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


Touch = tuple[float, Vec3, Vec3, Sheet]  # the gap, the normal, and the point at rest


class Solids:
    def __init__(self, level: Level, poses: Poses, engine: Engine) -> None:
        self._level, self._poses, self._engine = level, poses, engine
        sheets: list[Sheet] = []
        extents = []
        surfaces = np.array([part.surface for part in level.parts])
        for index, body in enumerate(level.bodies):
            rig, moves = body.rig, level.rigs[body.rig].moves
            for surface, vertices, triangles in _split(body, surfaces):
                box = Bounds(tuple(vertices.min(0).tolist()), tuple(vertices.max(0).tolist()))
                mesh = Mesh(vertices, triangles)
                engine.shape_of(mesh)  # now, rather than as a hitch in play
                held, in_reach = grown(box, _RAY_SLACK), grown(box, _MARGIN)
                sheets.append(Sheet(len(sheets), mesh, index, rig, moves, surface, held, *in_reach))
                swept = grown(body.swept, _MARGIN) if moves else in_reach
                extents.append(Extent(rig, lerp(*box, 0.5), dist(*box) / 2 + _MARGIN, swept))
        self._nearby = Nearby(level, sheets, extents)

    def touches(self, centre: Vec3, tick: int, fired: Fired) -> list[Touch]:
        """Every face in reach of the ball, the deepest first."""
        found = []
        for sheet, middle, radius in self._nearby.at(centre, tick, fired):
            if not sheet.moves:
                pose, at_rest = None, centre
            elif dist(centre, middle) < radius:
                pose = self._poses.at(sheet.rig, tick, fired)
                at_rest = pose.undo(centre)
            else:
                continue
            (x, y, z), low, high = at_rest, sheet.low, sheet.high
            if not (low[2] < z < high[2] and low[0] < x < high[0] and low[1] < y < high[1]):
                continue
            strayed = dist(at_rest, sheet.surveyed_at)
            if strayed < sheet.clearance:
                continue
            contacts = self._engine.contacts(sheet.mesh, at_rest, REACH)
            for contact in contacts:
                normal = contact[NORMAL] if pose is None else rotate(pose.rotation, contact[NORMAL])
                found.append((contact[GAP], normal, contact[POINT], sheet))
            if not contacts and strayed > sheet.resurvey_after:
                self._survey(sheet, at_rest)
        found.sort()
        return found

    def _survey(self, sheet: Sheet, at_rest: Vec3) -> None:
        """One long look saves asking Bullet again until the ball has gone some way."""
        gaps = [each[GAP] for each in self._engine.contacts(sheet.mesh, at_rest, _SURVEY_REACH)]
        sheet.resurvey_after = len(gaps) * _SURVEY_RESPITE
        sheet.surveyed_at, sheet.clearance = at_rest, min(gaps, default=_SURVEY_REACH) - 2 * REACH

    def footing(self, touch: Touch, tick: int, fired: Fired) -> Footing:
        _, normal, point, sheet = touch
        velocity = ZERO
        if sheet.moves:
            point, velocity = self._poses.carried(sheet.rig, point, tick, fired)
        return new_footing((tick, sheet.body, point, normal, velocity, sheet.surface))

    def ray(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> tuple[float, Surface | None]:
        """The share of a segment that comes before any solid, and what that is made of."""
        nearest, surface = 1.0, None
        for share, sheet, _ in self._hits(origin, end, time, fired):
            if share < nearest:
                nearest, surface = share, sheet.surface
        return nearest, surface

    def buried(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> list[tuple[float, float]]:
        """Bullet does not tell which side of a face a ray meets, so it only picks the bodies."""
        poses = {sheet.body: pose for _, sheet, pose in self._hits(origin, end, time, fired)}
        direction = unit(sub(end, origin))
        return sorted(
            stretch
            for body, pose in poses.items()
            for stretch in stretches_within(self._level.bodies[body], pose, origin, direction)
        )

    def _hits(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> list[tuple[float, Sheet, Pose]]:
        """The sheets that a segment meets, each after that share of it."""
        hits, length = [], dist(origin, end)
        for sheet, middle, radius in self._nearby.between(origin, end, time, fired):
            if dist(origin, middle) + dist(middle, end) > length + 2 * radius:
                continue  # further than by way of any point where the two could meet
            pose = self._level.rigs[sheet.rig].pose(time, fired)
            first, last = (pose.undo(origin), pose.undo(end)) if sheet.moves else (origin, end)
            if sheet.may_meet(first, last):
                share = self._engine.clear_share(sheet.mesh, first, last)
                if share < 1.0:
                    hits.append((share, sheet, pose))
        return hits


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
