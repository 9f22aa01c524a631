"""Painted solids as vertex buffers: their faces, and the ink along their edges."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.render.geometry.arrays import Flags, Floats, Ints, columns, quad_indices
from game.render.geometry.paint import Paint, paint_rows, woven
from game.render.geometry.topology import Topology, following

FACE_LAYOUT = "3f position, 3f normal, 2f cell, 2f owner, 4f first, 4f second, 4f weave, 4f finish"
INK_LAYOUT = "3f here, 3f there, 3f one_side, 3f other_side, 3f colour, 3f edge"
SLOT_COLUMN = {FACE_LAYOUT: 8, INK_LAYOUT: 15}
PART_COLUMN = 9  # of faces
DUTY_COLUMNS = slice(18, 20)  # of faces
KIND_COLUMN = 16  # of ink

CONVEX, CONCAVE, CURVED = 0, 1, 2  # the kinds of edge, as in ink.vert
MOST_CURVED_EDGES = 4000  # each costs time in every frame, though few are on a silhouette at once


class Buffers(NamedTuple):
    layout: str
    vertices: Floats
    indices: Ints

    def triangle_slots(self) -> Ints:
        return np.asarray(self.vertices[self.indices[::3], SLOT_COLUMN[self.layout]], np.intp)

    def sorted_by(self, keys: Floats | Flags | Ints) -> "Buffers":
        """With its triangles in the order of their keys."""
        return self.chosen(np.argsort(keys, kind="stable"))

    def chosen(self, triangles: Ints) -> "Buffers":
        return self._replace(indices=self.indices.reshape(-1, 3)[triangles].ravel())

    def copied(self, first_slots: Ints) -> "Buffers":
        """A copy for each of `first_slots`, with that added to its slots."""
        vertices = np.tile(self.vertices, (len(first_slots), 1))
        vertices[:, SLOT_COLUMN[self.layout]] += np.repeat(first_slots, len(self.vertices))
        starts = np.arange(len(first_slots))[:, None] * len(self.vertices)
        return Buffers(self.layout, vertices, (starts + self.indices).ravel())


def joined(buffers: Sequence[Buffers]) -> Buffers:
    starts = np.cumsum([0, *(len(each.vertices) for each in buffers)])
    return Buffers(
        buffers[0].layout,
        np.concatenate([each.vertices for each in buffers]),
        np.concatenate([each.indices + at for each, at in zip(buffers, starts, strict=False)]),
    )


class Solid(NamedTuple):
    topology: Topology
    paints: Sequence[Paint]
    face_paints: Ints
    face_slots: Ints  # in the table of poses
    face_parts: Ints
    charts: Floats  # (corners, 2): where each corner lies in its pattern, in metres
    face_charts: Ints  # alike on faces of one part whose charts agree where they meet


def flat_charts(corners: Floats, face_normals: Floats) -> tuple[Floats, Ints]:
    """Lays each face on the plane that it most nearly lies in, preferring the ground."""
    planes = np.argmax(np.abs(face_normals) * (1.0, 1.01, 1.5), axis=1)
    axes = np.repeat(np.array([[1, 2], [0, 2], [0, 1]])[planes], 3, axis=0)
    return np.take_along_axis(corners, axes, axis=1), planes


def face_buffers(solid: Solid) -> Buffers:
    topology = solid.topology
    charts = solid.face_parts.astype(np.int64) * (solid.face_charts.max(initial=0) + 1)
    looks = (charts + solid.face_charts) * len(solid.paints) + solid.face_paints
    keys = np.repeat(looks, 3) * topology.fan_count + topology.fans
    _, corners, indices = np.unique(keys, return_index=True, return_inverse=True)
    vertices = face_vertices(solid, corners, topology.corners[corners], solid.charts[corners])
    return Buffers(FACE_LAYOUT, vertices, indices)


def face_vertices(solid: Solid, corners: Ints, positions: Floats, charts: Floats) -> Floats:
    faces = corners // 3
    paints = solid.face_paints[faces]
    return columns(
        positions,
        solid.topology.fan_normals[solid.topology.fans[corners]],
        woven(solid.paints, paints, charts),
        solid.face_slots[faces],
        solid.face_parts[faces],
        paint_rows(solid.paints)[paints],
    )


def _out_of_step(solid: Solid) -> Flags:
    """The edges where two parts meet and their chequers do not. A line there looks like a seam."""
    left, right = solid.topology.left, solid.topology.right
    edges = np.flatnonzero(solid.face_parts[left // 3] != solid.face_parts[right // 3])
    slip = np.abs(
        (solid.charts[left[edges]] - solid.charts[following(right[edges])] + 0.5) % 1 - 0.5
    )
    result = np.zeros(len(left), bool)
    result[edges] = slip.max(axis=1) > 0.01
    return result


def ink_buffers(solid: Solid) -> Buffers:
    """A quad along each crease, each change of paint, and each curve that may be a silhouette."""
    topology = solid.topology
    # Of an edge's two faces, the paint listed first decides the ink.
    left_paints = solid.face_paints[topology.left // 3]
    right_paints = solid.face_paints[topology.right // 3]
    paints = np.minimum(left_paints, right_paints)
    inked = np.array([paint.ink is not None for paint in solid.paints])[paints]
    lined = topology.creased | (left_paints != right_paints)
    joins = (
        ~lined & _out_of_step(solid) & np.array([paint.seams > 0 for paint in solid.paints])[paints]
    )
    lined |= joins
    curved = np.flatnonzero(inked & topology.bent & topology.convex & ~lined)
    if len(curved) > MOST_CURVED_EDGES:
        spans = topology.corners[topology.left[curved]] - topology.corners[topology.right[curved]]
        curved = curved[np.argsort(-np.abs(spans).sum(axis=1))[:MOST_CURVED_EDGES]]
    edges = np.concatenate([np.flatnonzero(inked & lined), curved])

    left, right = topology.left[edges], topology.right[edges]
    kinds = np.where(topology.convex[edges], CONVEX, CONCAVE)
    colours = np.array([(paint.ink or paint.colour, paint.second) for paint in solid.paints])
    rows = columns(
        topology.corners[left],
        topology.corners[following(left)],
        topology.face_normals[left // 3],
        topology.face_normals[right // 3],
        colours[paints[edges], joins[edges].astype(int)],
        solid.face_slots[left // 3],
        np.where(lined[edges], kinds, CURVED),
        np.zeros(len(edges)),
    )
    quads = np.repeat(rows[:, None], 4, axis=1)
    quads[:, :, -1] = np.arange(4)
    return Buffers(INK_LAYOUT, quads.reshape(-1, rows.shape[1]), quad_indices(len(edges)))
