"""Painted solids as vertex buffers: their faces, and the ink along their edges."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.render.geometry.arrays import (
    NO_POINTS,
    NO_TRIANGLES,
    QUAD,
    Flags,
    Floats,
    Ints,
    columns,
    grouped,
    quad_indices,
    rows,
)
from game.render.geometry.paint import Paint, paint_rows, woven
from game.render.geometry.thinning import thinned
from game.render.geometry.topology import Topology, following

# As moderngl spells formats. Until they are sent, all columns are whole floats.
FACE_LAYOUT = (
    "3f position, 3f2 normal, 2f cell, 2f owner, 4f1 first, 4f1 second, 4f2 weave, 4f2 finish"
)
INK_LAYOUT = "3f here, 3f there, 3f2 one_side, 3f2 other_side, 3f1 colour, 3f edge"
SLOT_COLUMN = {FACE_LAYOUT: 8, INK_LAYOUT: 15}
NORMAL_Z_COLUMN, PART_COLUMN = 5, 9  # of faces
DUTY_COLUMNS = slice(18, 20)  # of faces
KIND_COLUMN = 16  # of ink

CONVEX, CONCAVE, CURVED = 0, 1, 2  # the kinds of edge, as in ink.vert
MOST_CURVED_EDGES = 4000  # each costs time in every frame, though few are on a silhouette at once


class Buffers(NamedTuple):
    layout: str
    vertices: Floats
    indices: Ints

    def triangle_slots(self) -> Ints:
        return self.triangle_values(SLOT_COLUMN[self.layout]).astype(np.intp)

    def triangle_values(self, column: int) -> Floats:
        """At each one's first corner."""
        return self.vertices[:, column].take(self.indices[::3])

    def triangle_points(self) -> Floats:
        """(triangles, 3, 3)"""
        return rows(self.vertices[:, :3], self.indices).reshape(-1, 3, 3)

    def sorted_by(self, keys: Floats | Flags | Ints) -> "Buffers":
        """With its triangles in the order of their keys."""
        return self.chosen(np.argsort(keys, kind="stable"))

    def chosen(self, triangles: Ints) -> "Buffers":
        return self._replace(indices=rows(self.indices.reshape(-1, 3), triangles).ravel())

    def copied(self, first_slots: Ints) -> "Buffers":
        """A copy for each of `first_slots`, with that added to its slots."""
        vertices = np.tile(self.vertices, (len(first_slots), 1))
        vertices[:, SLOT_COLUMN[self.layout]] += np.repeat(first_slots, len(self.vertices))
        starts = np.arange(len(first_slots))[:, None] * len(self.vertices)
        return Buffers(self.layout, vertices, (starts + self.indices).ravel())


def joined(buffers: Sequence[Buffers]) -> Buffers:
    if len(buffers) == 1:
        return buffers[0]
    return Buffers(buffers[0].layout, *merged([each[1:] for each in buffers]))


def merged(meshes: Sequence[tuple[Floats, Ints]]) -> tuple[Floats, Ints]:
    """Several lots of vertices, each with indices into it, as one."""
    vertices, indices = zip(*meshes or [(NO_POINTS, NO_TRIANGLES)], strict=True)
    starts = accumulate(map(len, vertices), initial=0)
    moved = [each + start for each, start in zip(indices, starts, strict=False)]
    return np.concatenate(vertices), np.concatenate(moved, dtype=np.int32)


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
    (x, y, z), own = corners.T, np.repeat(planes, 3)
    return np.stack([np.where(own == 0, y, x), np.where(own == 2, y, z)], axis=1), planes


def face_buffers(solid: Solid) -> Buffers:
    topology = solid.topology
    charts = solid.face_parts.astype(np.int64) * (solid.face_charts.max(initial=0) + 1)
    looks = (charts + solid.face_charts) * len(solid.paints) + solid.face_paints
    corners, indices = grouped(np.repeat(looks * topology.fan_count, 3) + topology.fans)
    paints, charts = solid.face_paints.take(corners // 3), rows(solid.charts, corners)
    vertices = face_vertices(solid, corners, paints, topology.points(corners), charts)
    return Buffers(FACE_LAYOUT, vertices, indices.astype(np.int32))


def face_vertices(
    solid: Solid, corners: Ints, paints: Ints, positions: Floats, charts: Floats
) -> Floats:
    faces, topology = corners // 3, solid.topology
    unplaced = np.zeros((len(solid.paints), PART_COLUMN + 1))
    vertices = rows(columns(unplaced, paint_rows(solid.paints)), paints)
    vertices[:, :3] = positions
    vertices[:, 3:6] = rows(topology.fan_normals, topology.fans.take(corners))
    vertices[:, 6:8] = woven(solid.paints, paints, charts)
    vertices[:, SLOT_COLUMN[FACE_LAYOUT]] = solid.face_slots.take(faces)
    vertices[:, PART_COLUMN] = solid.face_parts.take(faces)
    return vertices


def _out_of_step(solid: Solid) -> Flags:
    """The edges where two parts meet and their chequers do not. A line there looks like a seam."""
    left, right = solid.topology.left, solid.topology.right
    edges = np.flatnonzero(solid.face_parts.take(left // 3) != solid.face_parts.take(right // 3))
    apart = rows(solid.charts, left[edges]) - rows(solid.charts, following(right[edges]))
    result = np.zeros(len(left), bool)
    result[edges] = np.maximum(*np.abs(apart - np.rint(apart)).T) > 0.01
    return result


def ink_buffers(solid: Solid) -> Buffers:
    return ink_quads(ink_edges(solid))


def ink_quads(edges: Floats) -> Buffers:
    """From a row for each edge."""
    vertices = np.repeat(edges, 4, axis=0)
    vertices.reshape(-1, 4, edges.shape[1])[..., -1] = np.arange(4)
    return Buffers(INK_LAYOUT, vertices, quad_indices(len(edges)))


def folded_ink(edges: Floats) -> Buffers:
    """As `ink_quads`, but with one vertex for all of a quad's corners. It cannot be drawn."""
    return Buffers(INK_LAYOUT, edges, np.arange(len(edges), dtype=np.int32).repeat(len(QUAD)))


def ink_edges(solid: Solid) -> Floats:
    """A row for each crease, each change of paint, and each curve that may be a silhouette."""
    topology = solid.topology
    # Of an edge's two faces, the paint listed first decides the ink.
    left_paints = solid.face_paints.take(topology.left // 3)
    right_paints = solid.face_paints.take(topology.right // 3)
    paints = np.minimum(left_paints, right_paints)
    inked = np.array([paint.ink is not None for paint in solid.paints]).take(paints)
    seamed = np.array([paint.seams > 0 for paint in solid.paints]).take(paints)
    lined = topology.creased | (left_paints != right_paints)
    joins = ~lined & seamed & _out_of_step(solid)
    lined |= joins
    curved = np.flatnonzero(inked & topology.bent & topology.convex & ~lined)
    if len(curved) > MOST_CURVED_EDGES:
        spans = topology.points(topology.left[curved]) - topology.points(topology.right[curved])
        curved = curved[np.argsort(-np.abs(spans).sum(axis=1))[:MOST_CURVED_EDGES]]
    edges = np.concatenate([np.flatnonzero(inked & lined), curved])

    left, right = topology.left[edges], topology.right[edges]
    kinds = np.where(topology.convex[edges], CONVEX, CONCAVE)
    colours = np.array([(paint.ink or paint.colour, paint.second) for paint in solid.paints])
    edge_rows = columns(
        topology.points(left),
        topology.points(following(left)),
        rows(topology.face_normals, left // 3),
        rows(topology.face_normals, right // 3),
        rows(colours.reshape(-1, 3), 2 * paints[edges] + joins[edges]),
        solid.face_slots[left // 3],
        np.where(lined[edges], kinds, CURVED),
        np.zeros(len(edges)),
    )
    creases = len(edges) - len(curved)
    ends = np.stack([left, following(left)], axis=1)[:creases]
    lines = thinned(edge_rows[:creases], topology.corner_vertices.take(ends))
    return np.concatenate([lines, edge_rows[creases:]])
