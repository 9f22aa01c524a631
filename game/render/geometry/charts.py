"""Where each corner of a course lies in its part's pattern."""

from typing import NamedTuple

import numpy as np

from game.level.built import Level
from game.level.space import NORTH, dot, opposite, rotate
from game.render.geometry.arrays import Flags, Floats, Ints, batched, grouped, rotated, rows
from game.render.geometry.mesh import flat_charts
from game.render.geometry.spines import along_spine, lap_of, road_charts
from game.render.geometry.topology import Topology

UPWARD = 0.55  # the least z of a floor's normal, in its part's frame


class Charts(NamedTuple):
    places: Floats  # as in Solid.charts
    sheets: Ints  # as in Solid.face_charts
    on_top: Flags  # for each face, whether it is of a floor


def course_charts(level: Level, topology: Topology, face_parts: Ints) -> Charts:
    origins = np.array([part.pose.position for part in level.parts]).reshape(-1, 3)
    unturns = np.array([opposite(part.pose.rotation) for part in level.parts]).reshape(-1, 4)
    normals = batched(
        lambda parts, normals: rotated(rows(unturns, parts).astype(np.float32), normals),
        face_parts,
        topology.face_normals,
    )
    on_top = _on_top(topology, normals)

    # A point is a vertex as one part sees it, in its own frame. They come in the parts' order.
    triangles = topology.corner_vertices.reshape(-1, 3)
    firsts, corner_points = grouped(
        (face_parts[:, None] * np.int64(len(topology.vertices)) + triangles).ravel()
    )
    owners = face_parts.take(firsts // 3)

    def in_own_frame(corners: Ints, parts: Ints) -> Floats:
        return rotated(rows(unturns, parts), topology.points(corners) - rows(origins, parts))

    points = batched(in_own_frame, firsts, owners)
    places, sheets = flat_charts(points, corner_points, normals)

    roads, laps = _straighten_roads(level, points, owners)
    faces = np.flatnonzero(roads.take(face_parts))
    triangles = rows(corner_points.reshape(-1, 3), faces)
    places.reshape(-1, 3, 2)[faces], sheets[faces] = road_charts(
        points.astype(np.float32), triangles, laps.take(face_parts.take(faces)), on_top.take(faces)
    )
    places[:, 1] += np.repeat(_head_starts(level).take(face_parts) * on_top, 3)
    return Charts(places, sheets, on_top)


def _on_top(topology: Topology, own_normals: Floats) -> Flags:
    """The faces that face up, and those smoothly joined to them, as round a loop."""
    patches = topology.patches()
    result: Flags = (np.bincount(patches, own_normals[:, 2] > UPWARD) > 0).take(patches)
    return result


def _straighten_roads(level: Level, points: Floats, owners: Ints) -> tuple[Flags, Floats]:
    """Remeasures the points of curved roads. Says which parts those are, and their laps."""
    roads, laps = np.zeros(len(level.parts), bool), np.zeros(len(level.parts))
    starts = np.searchsorted(owners, np.arange(len(level.parts) + 1))
    for index, part in enumerate(level.parts):
        if part.spine is not None and len(own := points[starts[index] : starts[index + 1]]):
            own[:] = along_spine(part.spine, own)
            roads[index], laps[index] = True, lap_of(part.spine)
    return roads, laps


def _head_starts(level: Level) -> Floats:
    """Fixed floors count their tiles from the origin, so that parts laid end to end match."""
    return np.array(
        [
            dot(part.pose.position, rotate(part.pose.rotation, NORTH)) * (part.rig == 0)
            for part in level.parts
        ]
    )
