"""Models put together from simple shapes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.level.space import UNTURNED, ZERO, Quat, Vec3
from game.render.geometry.arrays import NO_POINTS, NO_TRIANGLES, Floats, Ints, rotated
from game.render.geometry.mesh import Solid, flat_charts
from game.render.geometry.paint import WHITE, Paint
from game.render.geometry.shapes import Shape, unit_shape
from game.render.geometry.topology import Topology

NO_PART = -1


class Piece(NamedTuple):
    shape: Shape
    size: Vec3
    paint: Paint
    at: Vec3 = ZERO  # the middle of its base
    turn: Quat = UNTURNED  # about its centre
    sides: int = 24
    taper: float = 1.0
    hole: float = 0.75


class Copies(NamedTuple):
    """One piece, stretched in a different way for each slot that it is drawn in."""

    piece: Piece
    slots: Ints
    stretches: Floats  # (copies, 3)


def assemble(all_copies: Iterable[Copies]) -> Solid:
    vertices: list[Floats] = [NO_POINTS]
    triangles: list[Ints] = [NO_TRIANGLES]
    face_paints: list[Ints] = [NO_TRIANGLES[:, 0]]
    face_slots = list(face_paints)
    paints = [Paint(WHITE)]  # unused, but there must be one
    count = 0
    for piece, slots, stretches in all_copies:
        points, faces = unit_shape(piece.shape, piece.sides, piece.taper, piece.hole)
        centre = np.array([0, 0, piece.size[2] / 2])
        points = points * piece.size
        if piece.turn != UNTURNED:
            points = rotated(np.array(piece.turn), points - centre) + centre
        vertices.append(((points + piece.at) * stretches[:, None]).reshape(-1, 3))
        starts = count + np.arange(len(slots)) * len(points)
        triangles.append((faces + starts[:, None, None]).reshape(-1, 3))
        face_paints.append(np.full(len(slots) * len(faces), len(paints)))
        face_slots.append(np.repeat(slots, len(faces)))
        paints.append(piece.paint)
        count += len(slots) * len(points)

    topology = Topology(np.concatenate(vertices), np.concatenate(triangles))
    charts, planes = flat_charts(topology.vertices, topology.corner_vertices, topology.face_normals)
    return Solid(
        topology,
        paints,
        np.concatenate(face_paints),
        np.concatenate(face_slots),
        np.full(len(planes), NO_PART),
        charts,
        planes,
    )
