"""Sight lines through the level's meshes, for the camera and the actors."""

from math import dist

from game.level.built import Fired, Level, Surface
from game.level.picking import stretches_within
from game.level.space import Pose, Vec3, sub, unit
from game.sim.bullet import Engine
from game.sim.nearby import Nearby
from game.sim.sheets import Sheet


class Rays:
    def __init__(self, level: Level, sheets: Nearby[Sheet], engine: Engine) -> None:
        self._level, self._sheets, self._engine = level, sheets, engine

    def first_hit(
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
        for sheet, middle, radius, path in self._sheets.between(origin, end, time, fired):
            if dist(origin, middle) + dist(middle, end) > length + 2 * radius:
                continue  # further than by way of any point where the two could meet
            pose = path.rig.pose(time, path.fired)
            first, last = (pose.undo(origin), pose.undo(end)) if sheet.moves else (origin, end)
            if sheet.may_meet(first, last):
                share = self._engine.clear_share(sheet.mesh, first, last)
                if share < 1.0:
                    hits.append((share, sheet, pose))
        return hits
