"""Painted solids as vertex buffers."""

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
    rows,
)
from game.render.geometry.paint import Paint, paint_rows, woven
from game.render.geometry.topology import Topology

# As moderngl spells formats. Until they are sent, all columns are whole floats.
FACE_LAYOUT = (
    "3f position, 3f2 normal, 2f cell, 2f owner, 4f1 first, 4f1 second, 4f2 weave, 4f2 finish"
)
INK_LAYOUT = "3f edge, 3f here, 3f there, 3f2 one_side, 3f2 other_side, 3f1 colour"
SLOT_COLUMN = {FACE_LAYOUT: 8, INK_LAYOUT: 0}
NORMAL_Z_COLUMN, PART_COLUMN = 5, 9  # of faces

NO_PALETTE: Floats = np.zeros((0, 0), np.float32)
_PLANE_AXES = np.array([(1, 2), (0, 2), (0, 1)], np.int32)  # by the axis that it faces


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
