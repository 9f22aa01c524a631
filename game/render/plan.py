"""All of a level's picture that needs no OpenGL, and so can be made on another thread."""

import numpy as np

from game.camera.view import Moment
from game.level.built import Level
from game.render.brushes import Lighting, choose_brushes, patched
from game.render.cast import Cast
from game.render.culling import Clusters
from game.render.facings import Facings
from game.render.geometry.arrays import Floats, Ints, sorting
from game.render.geometry.course import course_mesh
from game.render.geometry.mesh import (
    CURVED,
    INK_LAYOUT,
    KIND_COLUMN,
    NORMAL_Z_COLUMN,
    SLOT_COLUMN,
    Buffers,
    folded_ink,
    joined,
)
from game.render.geometry.relaying import relaid
from game.render.geometry.sprites import sprite_buffers
from game.render.theme import Theme
from game.render.theme_block import light_direction

FACE_SLACK, INK_SLACK = 1.2, 0.8  # metres; they differ, so as seldom to fall due in one frame
LEAST_FLOOR_Z = 0.15  # of its normal


class Plan:
    def __init__(self, level: Level, theme: Theme) -> None:
        self.level, self.theme = level, theme
        self.cast = cast = Cast(level, theme)
        cast.pose(Moment(0.0, level.start.at), 0.0)
        faces, borders, edges = course_mesh(level, theme)
        faces = joined([*cast.faces, relaid(faces)])
        edges = np.concatenate([edges, *(ink.vertices[::4] for ink in cast.ink)])
        cast.faces, cast.ink = [], []  # the cast outlives the plan, and has no more use for them

        self.to_light = light_direction(theme, level.start.heading)
        travels = cast.travelling().take(faces.triangle_slots())
        casters = faces.sorted_by(travels).indices
        self.fixed_count = 3 * int(np.count_nonzero(~travels))  # of the casters' indices
        faces, self.brushes = self._brushed(faces)
        self.casters = faces._replace(indices=casters)
        self.clusters, self.groups = _clustered(faces, borders, edges, len(level.rigs))
        self.floors = self._floors(faces)
        self.halos = sprite_buffers(cast.sprites)
        self.face_facings = Facings(faces, cast.slots, cast.still(), FACE_SLACK)
        self.ink_facings = Facings(folded_ink(edges), cast.slots, cast.still(), INK_SLACK)
        self.faces, self.borders = faces, borders
        self.edges = edges  # a quarter the size of their quads, which are made as they are sent

    def _brushed(self, faces: Buffers) -> tuple[Buffers, Ints]:
        """The faces in the order that they are drawn in, and the brush of each."""
        cast = self.cast
        brushes = choose_brushes(faces, cast, len(self.level.rigs), self.to_light)
        if not self.theme.neon:  # which has no shadows at the tier that patches serve
            faces, brushes = patched(faces, brushes, cast, self.to_light)
        # Within a brush the highest faces come first, so that what they hide is never shaded.
        slots = faces.triangle_slots()
        tops = np.rint((faces.triangle_values(2) + cast.slots[:, 2].take(slots)) * 20).astype(int)
        ranks = 2 * (tops.max(initial=0) - tops) + ~cast.travelling().take(slots)
        _, order = sorting(brushes * (ranks.max(initial=0) + 1) + ranks)
        return faces.chosen(order), brushes.take(order)

    def _floors(self, faces: Buffers) -> tuple[Buffers, Ints]:
        """The faces that the ball may light, and the group of each."""
        upward = faces.triangle_values(NORMAL_Z_COLUMN) > LEAST_FLOOR_Z
        upward |= self.cast.travelling().take(faces.triangle_slots())
        floors = np.flatnonzero(upward & (self.brushes % len(Lighting) != Lighting.PATCH))
        return faces.chosen(floors), self.groups[0].take(floors)


def _clustered(
    faces: Buffers, borders: Buffers, edges: Floats, rigs: int
) -> tuple[Clusters, list[Ints]]:
    """With the group of each triangle of the faces, the borders and the ink."""
    # A border is so narrow that one of its two triangles can stand for both.
    strips = borders.chosen(np.arange(0, len(borders.indices) // 3, 2))
    ends = edges[:, :6].reshape(-1, 2, 3).take((0, 0, 1), axis=1)
    slots = [faces.triangle_slots(), strips.triangle_slots(), edges[:, SLOT_COLUMN[INK_LAYOUT]]]
    clusters = Clusters(
        np.concatenate([faces.triangle_points(), strips.triangle_points(), ends]),
        np.concatenate(slots).astype(np.intp),
    )
    of_faces, of_strips, of_edges = np.split(clusters.groups, np.cumsum([*map(len, slots[:2])]))
    # Ink has two groups to a cluster: the second is the fine ink, on curves and on props.
    fine = (edges[:, KIND_COLUMN] == CURVED) | (slots[2] >= rigs)
    of_edges = of_edges + fine * len(clusters.slots)
    return clusters, [of_faces.copy(), np.repeat(of_strips, 2), np.repeat(of_edges, 2)]
