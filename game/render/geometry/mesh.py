"""Painted solids as vertex buffers: their faces, and the ink along their edges."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.render.geometry.arrays import (
    NO_POINTS,
    NO_TRIANGLES,
    Flags,
    Floats,
    Ints,
    batched,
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
INK_LAYOUT = "3f edge, 3f here, 3f there, 3f2 one_side, 3f2 other_side, 3f1 colour"
SLOT_COLUMN = {FACE_LAYOUT: 8, INK_LAYOUT: 0}
NORMAL_Z_COLUMN, PART_COLUMN = 5, 9  # of faces
KIND_COLUMN, CORNER_COLUMN = 1, 2  # of ink
EDGE_SLOT, EDGE_KIND = 15, 16  # of an edge's row, which begins as a row of the ink's palette

NO_PALETTE: Floats = np.zeros((0, 0), np.float32)
_PLANE_AXES = np.array([(1, 2), (0, 2), (0, 1)], np.int32)  # by the axis that it faces

CONVEX, CONCAVE, CURVED = 0, 1, 2  # the kinds of edge, as in ink.vert
MOST_CURVED_EDGES = 4000  # each costs time in every frame, though few are on a silhouette at once


class Buffers(NamedTuple):
    layout: str
    vertices: Floats
    indices: Ints
    # The layout's last columns, if many vertices share them. Each then ends with its row here.
    palette: Floats = NO_PALETTE

    def vertex_slots(self) -> Ints:
        return self.vertices[:, SLOT_COLUMN[self.layout]].astype(np.intp)

    def triangle_slots(self) -> Ints:
        return self.triangle_values(SLOT_COLUMN[self.layout]).astype(np.intp)

    def triangle_values(self, column: int) -> Floats:
        """At each one's first corner."""
        return self.vertices[:, column].take(self.indices[::3])

    def triangle_palette_rows(self) -> Ints:
        return self.triangle_values(-1).astype(np.intp)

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
        return self._replace(vertices=vertices, indices=(starts + self.indices).ravel())


def joined(buffers: Sequence[Buffers]) -> Buffers:
    if len(buffers) == 1:
        return buffers[0]
    vertices, indices = merged([(each.vertices, each.indices) for each in buffers])
    palettes = [each.palette for each in buffers]
    if palettes[0] is NO_PALETTE:
        return Buffers(buffers[0].layout, vertices, indices)
    starts = np.cumsum([0, *map(len, palettes[:-1])], dtype=np.float32)
    vertices[:, -1] += starts.repeat([len(each.vertices) for each in buffers])
    return Buffers(buffers[0].layout, vertices, indices, np.concatenate(palettes))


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


def flat_charts(points: Floats, corner_points: Ints, face_normals: Floats) -> tuple[Floats, Ints]:
    """Lays each face on the plane that it most nearly lies in, preferring the ground."""
    planes = np.argmax(np.abs(face_normals) * np.array((1, 1.01, 1.5), np.float32), axis=1)
    # Each point as it lies on each of the three planes.
    laid = points.astype(np.float32).take(_PLANE_AXES, axis=1).reshape(-1, 2)
    return rows(laid, 3 * corner_points + planes.repeat(3)), planes.astype(np.int8)


def face_buffers(solid: Solid) -> Buffers:
    topology = solid.topology
    charts = solid.face_parts.astype(np.int64) * (int(solid.face_charts.max(initial=0)) + 1)
    looks = (charts + solid.face_charts) * len(solid.paints) + solid.face_paints
    firsts, indices = grouped(np.repeat(looks * topology.fan_count, 3) + topology.fans)

    def vertices(corners: Ints) -> Floats:
        paints, charts = solid.face_paints.take(corners // 3), rows(solid.charts, corners)
        return face_vertices(solid, corners, paints, topology.points(corners), charts)

    return Buffers(FACE_LAYOUT, batched(vertices, firsts), indices, paint_rows(solid.paints))


def face_vertices(
    solid: Solid, corners: Ints, paints: Ints, positions: Floats, charts: Floats
) -> Floats:
    faces, topology = corners // 3, solid.topology
    return columns(
        positions,
        rows(topology.fan_normals, topology.fans.take(corners)),
        woven(solid.paints, paints, charts),
        solid.face_slots.take(faces),
        solid.face_parts.take(faces),
        paints,
    )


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
    own = columns(edges[:, EDGE_SLOT:], np.zeros(len(edges)), np.arange(len(edges)))
    vertices = own.repeat(4, axis=0)
    vertices.reshape(-1, 4, own.shape[1])[..., CORNER_COLUMN] = np.arange(4)
    return Buffers(INK_LAYOUT, vertices, quad_indices(len(edges)), edges[:, :EDGE_SLOT])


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
    colours = np.array([(paint.ink or paint.colour, paint.second) for paint in solid.paints])

    def edge_rows(edges: Ints) -> Floats:
        left, right = topology.left.take(edges), topology.right.take(edges)
        kinds = np.where(topology.convex.take(edges), CONVEX, CONCAVE)
        return columns(
            topology.points(left),
            topology.points(following(left)),
            rows(topology.face_normals, left // 3),
            rows(topology.face_normals, right // 3),
            rows(colours.reshape(-1, 3), 2 * paints.take(edges) + joins.take(edges)),
            solid.face_slots.take(left // 3),
            np.where(lined.take(edges), kinds, CURVED),
        )

    creases = np.flatnonzero(inked & lined)
    starts = topology.left.take(creases)
    ends = topology.corner_vertices.take(np.stack([starts, following(starts)], axis=1))
    return np.concatenate([thinned(batched(edge_rows, creases), ends), edge_rows(curved)])
