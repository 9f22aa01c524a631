"""A level's course and props on the GPU."""

from math import dist

import moderngl
import numpy as np

from game.level.built import Level
from game.level.space import Pose, Vec3, facing, lerp
from game.render.cast import Cast
from game.render.geometry.course import course_mesh
from game.render.geometry.mesh import joined
from game.render.geometry.sprites import sprite_buffers
from game.render.gpu import Batch, Holder
from game.render.lens import Haze
from game.render.poses import PoseTable
from game.render.theme import Theme

CLEARING = 45.0  # the radius, in the scenery's metres, that a course is fitted within
CLEAR_AIR = 10.0  # metres before the fog begins
FOG_LAYER = 45.0  # metres below the ball in which the course sinks into the fog
NEAR = 0.12


class Stage(Holder):
    def __init__(self, ctx: moderngl.Context, level: Level, theme: Theme) -> None:
        super().__init__(ctx)
        self.level = level
        self._fog_distance = theme.fog.course
        self.cast = Cast(level, theme)
        self.poses = self.hold(PoseTable(ctx, self.cast.slot_count))
        course = course_mesh(level, theme)
        # Props come before the floor that they hide, and all that is fixed before all that moves.
        faces = joined([*self.cast.faces, course.faces])
        travels = self.cast.travelling()[faces.triangle_slots()]
        self.fixed_count = 3 * int(np.count_nonzero(~travels))
        self.faces = self.hold(Batch(ctx, faces.sorted_by(travels)))
        self.borders = self.hold(Batch(ctx, course.borders))
        self.ink = self.hold(Batch(ctx, joined([course.ink, *self.cast.ink])))
        self.halos = self.hold(Batch(ctx, sprite_buffers(self.cast.sprites)))

        low, high = level.bounds
        self._radius = dist(low, high) / 2
        self._middle = lerp(low, high, 0.5)
        # The scenery is turned to face the start, and grows with a large level.
        self.scenery_space = Pose(self._middle, facing(level.start.heading))
        self.scenery_unit = max(1.0, self._radius / CLEARING)

    def distance_from(self, eye: Vec3) -> float:
        """To the box that holds the level."""
        low, high = self.level.bounds
        return dist(eye, [min(max(each, a), b) for each, a, b in zip(eye, low, high, strict=True)])

    def near_plane(self, eye: Vec3, ball: Vec3) -> float:
        """As far off as it can be, so that a distant view keeps its precision in depth."""
        return max(NEAR, min(self.distance_from(eye) - 4, dist(eye, ball) - 4) * 0.4)

    def haze(self, eye: Vec3, ball: Vec3) -> Haze:
        """Fog gives depth round the ball, and draws back with the eye to show the whole level."""
        away = dist(eye, ball)
        drawn_back = min(away / self._radius, 1.0) ** 2 if away > CLEAR_AIR else 0.0
        reach = self._fog_distance + drawn_back * self._radius * 6
        start = CLEAR_AIR + self.distance_from(eye)
        return Haze(start, 1 / reach, ball[2] - 2, 1 / (FOG_LAYER + away * 2))
