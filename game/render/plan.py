"""All of a level's picture that needs no OpenGL, and so can be made on another thread."""

import numpy as np

from game.camera.view import Moment
from game.level.built import Level
from game.render.cast import Cast
from game.render.culling import Clusters
from game.render.facings import Facings
from game.render.geometry.course import course_mesh
from game.render.geometry.mesh import CURVED, KIND_COLUMN, joined
from game.render.geometry.sprites import sprite_buffers
from game.render.theme import Theme

FACE_SLACK, INK_SLACK = 1.2, 0.8  # metres; they differ, so as seldom to fall due in one frame


class Plan:
    def __init__(self, level: Level, theme: Theme) -> None:
        self.level, self.theme = level, theme
        self.cast = cast = Cast(level, theme)
        cast.pose(Moment(0.0, level.start.at), 0.0)
        course = course_mesh(level, theme)

        # Props come before the floor that they hide, and all that is fixed before all that moves.
        faces = joined([*cast.faces, course.faces])
        travels = cast.travelling()[faces.triangle_slots()]
        self.fixed_count = 3 * int(np.count_nonzero(~travels))  # of the faces' indices
        faces, ink = faces.sorted_by(travels), joined([course.ink, *cast.ink])
        self.layers = (faces, course.borders, ink)
        self.halos = sprite_buffers(cast.sprites)
        self.face_facings = Facings(faces, cast.slots, cast.still(), FACE_SLACK)
        self.ink_facings = Facings(ink, cast.slots, cast.still(), INK_SLACK)

        points = [layer.vertices[:, :3][layer.indices].reshape(-1, 3, 3) for layer in self.layers]
        slots = [layer.triangle_slots() for layer in self.layers]
        self.clusters = Clusters(np.concatenate(points), np.concatenate(slots))
        self.groups = np.split(self.clusters.groups, np.cumsum([len(each) for each in slots[:-1]]))
        # Ink has two groups to a cluster: the second is the fine ink, on curves and on props.
        fine = (ink.vertices[ink.indices[::3], KIND_COLUMN] == CURVED) | (
            slots[2] >= len(level.rigs)
        )
        self.groups[2] = self.groups[2] + fine * len(self.clusters.slots)
