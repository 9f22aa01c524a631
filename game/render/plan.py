"""All of a level's picture that needs no OpenGL, and so can be made on another thread."""

import numpy as np

from game.camera.view import Moment
from game.level.built import Level
from game.render.brushes import Lighting, choose_brushes, patched
from game.render.cast import Cast
from game.render.culling import Clusters
from game.render.facings import Facings
from game.render.geometry.course import course_mesh
from game.render.geometry.mesh import CURVED, KIND_COLUMN, joined
from game.render.geometry.relaying import relaid
from game.render.geometry.sprites import sprite_buffers
from game.render.theme import Theme
from game.render.theme_block import light_direction

FACE_SLACK, INK_SLACK = 1.2, 0.8  # metres; they differ, so as seldom to fall due in one frame


class Plan:
    def __init__(self, level: Level, theme: Theme) -> None:
        self.level, self.theme = level, theme
        self.cast = cast = Cast(level, theme)
        cast.pose(Moment(0.0, level.start.at), 0.0)
        course = course_mesh(level, theme)

        faces, ink = joined([*cast.faces, relaid(course.faces)]), joined([course.ink, *cast.ink])
        travelling = cast.travelling()
        travels = travelling[faces.triangle_slots()]
        self.casters = faces.sorted_by(travels)
        self.fixed_count = 3 * int(np.count_nonzero(~travels))  # of the casters' indices

        self.to_light = light_direction(theme, level.start.heading)
        brushes = choose_brushes(faces, cast, len(level.rigs), self.to_light)
        if not theme.neon:  # which has no shadows at the tier that patches serve
            faces, brushes = patched(faces, brushes, cast, self.to_light)
        # Within a brush the highest faces come first, so that what they hide is never shaded.
        travels = travelling[faces.triangle_slots()]
        tops = faces.vertices[faces.indices[::3], 2] + cast.slots[faces.triangle_slots(), 2]
        order = np.lexsort((~travels, -np.rint(tops * 20), brushes))
        faces, self.brushes = faces.chosen(order), brushes[order]
        self.layers = (faces, course.borders, ink)
        self.halos = sprite_buffers(cast.sprites)
        self.face_facings = Facings(faces, cast.slots, cast.still(), FACE_SLACK)
        self.ink_facings = Facings(ink, cast.slots, cast.still(), INK_SLACK)

        points = [layer.vertices[:, :3][layer.indices].reshape(-1, 3, 3) for layer in self.layers]
        slots = [layer.triangle_slots() for layer in self.layers]
        self.clusters = Clusters(np.concatenate(points), np.concatenate(slots))
        self.groups = np.split(self.clusters.groups, np.cumsum([len(each) for each in slots[:-1]]))
        upward = (faces.vertices[faces.indices[::3], 5] > 0.15) | travels[order]
        upward &= self.brushes % len(Lighting) != Lighting.PATCH
        self.floors = faces.chosen(np.flatnonzero(upward)), self.groups[0][upward]
        # Ink has two groups to a cluster: the second is the fine ink, on curves and on props.
        fine = (ink.vertices[ink.indices[::3], KIND_COLUMN] == CURVED) | (
            slots[2] >= len(level.rigs)
        )
        self.groups[2] = self.groups[2] + fine * len(self.clusters.slots)
