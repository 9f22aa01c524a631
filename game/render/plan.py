"""All of a level's picture that needs no OpenGL, and so can be made on another thread."""

import numpy as np

from game.camera.view import Moment
from game.level.built import Level
from game.render.brushes import BRUSH_RANKS, Lighting, choose_brushes, patched
from game.render.cast import Cast
from game.render.culling import Clusters
from game.render.facings import Facings
from game.render.geometry.arrays import Ints, sorting
from game.render.geometry.course import course_mesh
from game.render.geometry.ink import CURVED, KIND_COLUMN
from game.render.geometry.mesh import NORMAL_Z_COLUMN, Buffers, joined, merged
from game.render.geometry.relaying import relaid
from game.render.geometry.sprites import sprite_buffers
from game.render.props.company import Company
from game.render.theme import Theme
from game.render.theme_block import light_direction

FACE_SLACK, INK_SLACK = 1.2, 0.8  # metres; they differ, so as seldom to fall due in one frame
LEAST_FLOOR_Z = 0.15  # of its normal


class Plan:
    def __init__(self, level: Level, theme: Theme, draft: bool = False) -> None:
        """A `draft` gives the same picture. It is quicker to make, and slower for a CPU to draw."""
        self.level, self.theme = level, theme
        company = Company(level, theme)
        self.cast = cast = Cast(level, company)
        cast.pose(Moment(0.0, level.start.at), 0.0)
        faces, borders, ink = course_mesh(level, theme)
        faces = joined([*company.faces, faces if draft else relaid(faces)])
        ink = joined([ink, *company.ink])

        self.to_light = light_direction(theme, level.start.heading)
        travels = cast.travelling().take(faces.triangle_slots())
        casters = faces.sorted_by(travels).indices
        self.fixed_count = 3 * int(np.count_nonzero(~travels))  # of the casters' indices
        # Neon has no shadows at the tier that patches serve.
        faces, self.brushes = self._brushed(faces, patches=not (draft or theme.neon))
        self.casters = faces._replace(indices=casters)
        self.clusters, self.groups = _clustered(faces, borders, ink, len(level.rigs))
        self.floors = self._floors(faces)
        self.halos = sprite_buffers(company.sprites)
        self.face_facings = Facings(faces, cast.slots, cast.still(), FACE_SLACK)
        self.ink_facings = Facings(ink, cast.slots, cast.still(), INK_SLACK)
        self.faces, self.borders, self.ink = faces, borders, ink

    def _brushed(self, faces: Buffers, patches: bool) -> tuple[Buffers, Ints]:
        """The faces in the order that they are drawn in, and the brush of each."""
        cast = self.cast
        brushes = choose_brushes(faces, cast, len(self.level.rigs), self.to_light)
        if patches:
            faces, brushes = patched(faces, brushes, cast, self.to_light)
        # Within a brush the highest faces come first, so that what they hide is never shaded.
        slots = faces.triangle_slots()
        tops = np.rint((faces.triangle_values(2) + cast.slots[:, 2].take(slots)) * 20).astype(int)
        ranks = 2 * (tops.max(initial=0) - tops) + ~cast.travelling().take(slots)
        _, order = sorting(BRUSH_RANKS.take(brushes) * (ranks.max(initial=0) + 1) + ranks)
        return faces.chosen(order), brushes.take(order)

    def _floors(self, faces: Buffers) -> tuple[Buffers, Ints]:
        """The faces that the ball may light, and the group of each."""
        upward = faces.triangle_values(NORMAL_Z_COLUMN) > LEAST_FLOOR_Z
        upward |= self.cast.travelling().take(faces.triangle_slots())
        floors = np.flatnonzero(upward & (self.brushes % len(Lighting) != Lighting.PATCH))
        return faces.chosen(floors), self.groups[0].take(floors)


def _ends(ink: Buffers) -> Ints:
    """Each edge as a flat triangle, on the points that its palette begins with, two to a row."""
    return (ink.triangle_palette_rows()[::2, None] * 2 + (0, 0, 1)).astype(np.int32).ravel()


def _clustered(
    faces: Buffers, borders: Buffers, ink: Buffers, rigs: int
) -> tuple[Clusters, list[Ints]]:
    """With the group of each triangle of the faces, the borders and the ink."""
    # A border is so narrow that one of its two triangles can stand for both.
    strips = borders.chosen(np.arange(0, len(borders.indices) // 3, 2))
    slots = [faces.triangle_slots(), strips.triangle_slots(), ink.triangle_slots()[::2]]
    points, corners = merged(
        [
            (faces.vertices[:, :3], faces.indices),
            (strips.vertices[:, :3], strips.indices),
            (ink.palette[:, :6].reshape(-1, 3), _ends(ink)),
        ]
    )
    clusters = Clusters(points, corners.reshape(-1, 3), np.concatenate(slots))
    of_faces, of_strips, of_edges = np.split(clusters.groups, np.cumsum([*map(len, slots[:2])]))
    # Ink has two groups to a cluster: the second is the fine ink, on curves and on props.
    fine = (ink.triangle_values(KIND_COLUMN)[::2] == CURVED) | (slots[2] >= rigs)
    of_edges = of_edges + fine * np.int32(len(clusters.slots))
    return clusters, [of_faces.copy(), np.repeat(of_strips, 2), np.repeat(of_edges, 2)]
