"""A level's course and props on the GPU."""

from math import dist
from zlib import crc32

import moderngl
import numpy as np

from game.camera.view import Moment
from game.level.built import Level
from game.level.space import Pose, Vec3, facing, lerp
from game.render.cast import Cast
from game.render.culling import Clusters, Culled
from game.render.facings import Facings
from game.render.geometry.arrays import dots
from game.render.geometry.course import course_mesh
from game.render.geometry.mesh import CURVED, KIND_COLUMN, joined
from game.render.geometry.sprites import sprite_buffers
from game.render.gpu import Batch, Holder, Size
from game.render.lens import Haze, Lens
from game.render.poses import PoseTable
from game.render.theme import Theme

CLEARING = 45.0  # the radius, in the scenery's metres, that a course is fitted within
CLEAR_AIR = 10.0  # metres before the fog begins
FOG_LAYER = 45.0  # metres below the ball in which the course sinks into the fog
OUTLOOK_SWING = 24  # degrees either way
FACE_SLACK, INK_SLACK = 1.2, 0.8  # metres; they differ, so as seldom to fall due in one frame
NEAR = 0.12
VEILED_FROM = 30.0  # metres
FINE_PIXELS = 15.0  # a metre must cover so many, at 720 lines, for fine ink to be worth drawing


class Stage(Holder):
    def __init__(self, ctx: moderngl.Context, level: Level, theme: Theme) -> None:
        super().__init__(ctx)
        self.level = level
        self._fog_distance = theme.fog.course
        self.cast = Cast(level, theme)
        self.poses = self.hold(PoseTable(ctx, self.cast.slot_count))
        self.halos = self.hold(Batch(ctx, sprite_buffers(self.cast.sprites)))
        self.cast.pose(self.poses, Moment(0.0, level.start.at), 0.0)
        self._upload(theme)

        low, high = level.bounds
        self._radius = dist(low, high) / 2
        # The scenery faces the start, more or less, so that levels do not all open on one view.
        swing = (
            crc32(level.name.encode("utf-8", "replace")) % (2 * OUTLOOK_SWING + 1) - OUTLOOK_SWING
        )
        self.outlook = level.start.heading + swing
        self.scenery_space = Pose(lerp(low, high, 0.5), facing(self.outlook))
        self.scenery_unit = max(1.0, self._radius / CLEARING)

    def _upload(self, theme: Theme) -> None:
        course = course_mesh(self.level, theme)
        # Props come before the floor that they hide, and all that is fixed before all that moves.
        faces = joined([*self.cast.faces, course.faces])
        travels = self.cast.travelling()[faces.triangle_slots()]
        self.fixed_count = 3 * int(np.count_nonzero(~travels))
        ink = joined([course.ink, *self.cast.ink])
        layers = (faces.sorted_by(travels), course.borders, ink)

        self._clusters = Clusters(
            np.concatenate(
                [layer.vertices[:, :3][layer.indices].reshape(-1, 3, 3) for layer in layers]
            ),
            np.concatenate([layer.triangle_slots() for layer in layers]),
        )
        groups = np.split(
            self._clusters.groups, np.cumsum([len(each.indices) // 3 for each in layers])
        )
        # Ink has two groups to a cluster: the second is the fine ink, on curves and on props.
        fine = ink.vertices[ink.indices[::3], KIND_COLUMN] == CURVED
        fine |= ink.triangle_slots() >= len(self.level.rigs)
        groups[2] = groups[2] + fine * len(self._clusters.slots)
        self.faces, self.borders, self.ink = (
            self.hold(Culled(self.ctx, layer, group))
            for layer, group in zip(layers, groups, strict=False)
        )
        self._face_facings, self._ink_facings = (
            Facings(layer, self.poses.slots, self.cast.still(), slack)
            for layer, slack in ((layers[0], FACE_SLACK), (ink, INK_SLACK))
        )

    def cull(self, lens: Lens, size: Size) -> None:
        centres, radii = self._clusters.spheres(self.poses.slots)
        seen = lens.sees(centres, radii, size[0] / size[1])
        offsets = centres - lens.eye
        reach = 720 * 57.3 / lens.field_of_view / FINE_PIXELS
        near = seen & (dots(offsets, offsets) < (reach + np.maximum(radii, 0)) ** 2)
        self.faces.show(seen, self._face_facings.wanted([lens.eye]))
        self.borders.show(seen)
        self.ink.show(np.concatenate([seen, near]), self._ink_facings.wanted([lens.eye]))

    def near_plane(self, eye: Vec3, ball: Vec3) -> float:
        """As far off as it can be, so that a distant view keeps its precision in depth."""
        return max(NEAR, (min(self._distance_from(eye), dist(eye, ball)) - 4) * 0.4)

    def haze(self, eye: Vec3, ball: Vec3) -> Haze:
        """Fog gives depth round the ball, and draws back with the eye to show the whole level."""
        away = max(dist(eye, ball) - CLEAR_AIR, 0)
        reach = self._fog_distance + min(away * 8, self._radius * 12)
        start = CLEAR_AIR + self._distance_from(eye)
        return Haze(start, 1 / reach, ball[2] - 2, 1 / (FOG_LAYER + away * 6))

    def veil(self, eye: Vec3) -> float:
        """Fog added to the scenery when the course is so far off that it would be lost in it."""
        return min(max(self._distance_from(eye) / VEILED_FROM - 1, 0) * 0.3, 0.45)

    def _distance_from(self, eye: Vec3) -> float:
        """To the box that holds the level."""
        low, high = self.level.bounds
        return dist(eye, [min(max(each, a), b) for each, a, b in zip(eye, low, high, strict=True)])
