"""A level's course and props on the GPU."""

from math import dist, hypot, radians
from typing import NamedTuple
from zlib import crc32

import moderngl
import numpy as np

from game.level.space import Pose, Vec3, facing, lerp
from game.render.culling import Culled
from game.render.gpu import Batch, Holder, Size
from game.render.lens import FINE_LINE_LINES, Haze, Lens
from game.render.plan import Plan
from game.render.poses import PoseTable

CLEARING = 45.0  # the radius, in the scenery's metres, that a course is fitted within
CLEAR_AIR = 10.0  # metres before the fog begins
FOG_LAYER = 45.0  # metres below the ball in which the course sinks into the fog
OUTLOOK_SWING = 24  # degrees either way
NEAR = 0.12
BALL_LIGHT_REACH = 1.0  # metres beyond a cluster's generous sphere
MOST_VEIL, VEILED_AT = 0.45, 75.0  # metres
FINE_PIXELS = 15.0  # a metre must cover so many, at 720 lines, for fine ink to be worth drawing
_DISTANCES = np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 0.0]])  # sums squares: all, and the level two


class Air(NamedTuple):
    near: float  # as far off as it can be, so that a distant view keeps its precision in depth
    haze: Haze
    veil: float  # fog added to the scenery when the course is so far off as to be lost in it


class Stage(Holder):
    def __init__(self, ctx: moderngl.Context, plan: Plan) -> None:
        super().__init__(ctx)
        self.level = level = plan.level
        self.cast, self.fixed_count, self._clusters = plan.cast, plan.fixed_count, plan.clusters
        self._face_facings, self._ink_facings = plan.face_facings, plan.ink_facings
        self._fog_reach = plan.theme.fog.course
        self.poses = self.hold(PoseTable(ctx, len(plan.cast.slots)))
        self.halos = self.hold(Batch(ctx, plan.halos))
        self.ink = self.hold(Culled(ctx, plan.ink, plan.groups[2]))
        self.borders = self.hold(Culled(ctx, plan.borders, plan.groups[1]))
        self.faces = self.hold(Culled(ctx, plan.faces, plan.groups[0], plan.brushes))
        self.whole = self.hold(Batch(ctx, plan.casters, self.faces))
        self.beneath = self.hold(Culled(ctx, *plan.floors, twin=self.faces))

        low, high = level.bounds
        self._radius = dist(low, high) / 2
        # The scenery faces the start, more or less, so that levels do not all open on one view.
        swing = (
            crc32(level.name.encode("utf-8", "replace")) % (2 * OUTLOOK_SWING + 1) - OUTLOOK_SWING
        )
        self.outlook = level.start.heading + swing
        self.scenery_space = Pose(lerp(low, high, 0.5), facing(self.outlook))
        self.scenery_unit = max(1.0, self._radius / CLEARING)

    def cull_faces(self, lens: Lens, size: Size) -> None:
        self._spheres = self._clusters.spheres(self.cast.slots)
        self._seen = lens.sees(*self._spheres, size[0] / size[1])
        self.faces.show(self._seen, self._face_facings.wanted([lens.eye]))

    def cull_the_rest(self, lens: Lens, ball: Vec3) -> None:
        """Apart from the faces, so that a software driver can be at work on those meanwhile."""
        (centres, radii), seen = self._spheres, self._seen
        reach = FINE_LINE_LINES / radians(lens.field_of_view) / FINE_PIXELS
        offsets = centres - np.array([[lens.eye], [ball]])
        from_eye, from_ball = (offsets * offsets) @ _DISTANCES
        near = seen & (np.sqrt(from_eye[:, 0]) < radii + reach)
        self.borders.show(seen)
        self.beneath.show(seen & (np.sqrt(from_ball[:, 1]) < radii + BALL_LIGHT_REACH))
        self.ink.show(np.concatenate([seen, near]), self._ink_facings.wanted([lens.eye]))

    def air(self, eye: Vec3, ball: Vec3) -> Air:
        """Fog gives depth round the ball, and draws back with the eye to show the whole level."""
        (x, y, z), ((west, south, bottom), (east, north, top)) = eye, self.level.bounds
        outside = hypot(
            max(west - x, x - east, 0), max(south - y, y - north, 0), max(bottom - z, z - top, 0)
        )
        to_ball = dist(eye, ball)
        away = max(to_ball - CLEAR_AIR, 0)
        reach = self._fog_reach + min(away * 8, self._radius * 12)
        return Air(
            max(NEAR, (min(outside, to_ball) - 4) * 0.4),
            Haze(CLEAR_AIR + outside, 1 / reach, ball[2] - 2, 1 / (FOG_LAYER + away * 6)),
            MOST_VEIL * min(outside / VEILED_AT, 1),
        )
