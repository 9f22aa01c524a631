"""A level seen from above, as polygons: for maps and reports."""

from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection
from numpy.typing import NDArray

from game.level.built import HAZARDS, Body, Level

Ring = tuple[tuple[float, float], ...]  # east and north; the last point joins the first

TOLERANCE = 0.02  # metres that an outline may stray from the solid
EDGE_ON = 1e-9  # square metres: a triangle that covers less, from above, is a wall's face


class Shape(NamedTuple):
    """What something covers from above, at rest. Fill its rings by the even-odd rule."""

    rig: int
    rings: tuple[Ring, ...]
    height: float  # the mean, of the faces that look up
    part: int | None = None


def rig_outlines(level: Level) -> list[Shape]:
    """One shape for each rig that has solids. Lava and spikes are no more ground than a gap is."""
    safe = np.array([part.surface not in HAZARDS for part in level.parts])
    shapes = (_shape(body, body.triangles[safe[body.face_parts]], None) for body in level.bodies)
    return [shape for shape in shapes if shape]


def part_outlines(level: Level) -> list[Shape]:
    """One shape for each solid part that shows from above, lowest first."""
    shapes = (
        _shape(body, body.triangles[body.face_parts == part], part)
        for body in level.bodies
        for part in np.unique(body.face_parts).tolist()
    )
    return sorted((shape for shape in shapes if shape), key=lambda shape: shape.height)


def _shape(body: Body, triangles: NDArray[np.int32], part: int | None) -> Shape | None:
    corners = body.vertices[triangles]
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    areas = (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]) / 2
    upward = areas > EDGE_ON
    if not upward.any():
        return None
    covered = CrossSection(list(np.ascontiguousarray(corners[upward, :, :2])))
    rings = tuple(
        tuple((east, north) for east, north in ring.round(2).tolist())
        for ring in covered.simplify(TOLERANCE).to_polygons()
    )
    height = np.average(corners[upward, :, 2].mean(axis=1), weights=areas[upward])
    return Shape(body.rig, rings, round(float(height), 2), part) if rings else None
