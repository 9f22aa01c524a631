"""The plates of crust that float on level lava. They are only drawn."""

import numpy as np
from manifold3d import CrossSection, triangulate

from game.level.built import Body, Level
from game.render.geometry.arrays import Floats, Ints
from game.render.geometry.mesh import Solid, flat_charts
from game.render.geometry.paint import Paint
from game.render.geometry.topology import Topology

_SHADES = [
    Paint(colour, glow=1.0) for colour in ((0.9, 0.2, 0.03), (0.76, 0.13, 0.04), (0.98, 0.33, 0.04))
]
_RADIUS = 0.9  # m, of a plate, unless there would be too many
_MOST = 350  # on one pool
_SHORE = 0.12  # m of bare lava along an edge
_AFLOAT = 0.015  # m


def crust(level: Level) -> Solid | None:
    points: list[Floats] = []
    triangles: list[Ints] = []
    owners: list[tuple[int, int, int]] = []  # of each triangle: its shade, rig and part
    count = 0
    for index, part in enumerate(level.parts):
        bodies = (body for body in level.bodies if part.surface == "lava" and body.rig == part.rig)
        for number, plate in enumerate(plate for body in bodies for plate in _plates(body, index)):
            triangles.append(plate[1] + count)
            points.append(plate[0])
            owners += [(number * number // 3 % len(_SHADES), part.rig, index)] * len(plate[1])
            count += len(plate[0])
    if not owners:
        return None
    topology = Topology(np.concatenate(points), np.concatenate(triangles))
    shades, rigs, parts = np.array(owners).T
    return Solid(
        topology,
        _SHADES,
        shades,
        rigs,
        parts,
        *flat_charts(topology.corners, topology.face_normals),
    )


def _plates(body: Body, part: int) -> list[tuple[Floats, Ints]]:
    """The cells of a warped honeycomb, each shrunk, and cut to the part's level top."""
    corners = body.vertices[body.triangles[body.face_parts == part]]
    height = corners[..., 2].max(initial=-np.inf)
    top = corners[(corners[..., 2] > height - 1e-4).all(axis=1), :, :2]
    if not len(top):
        return []
    pool = CrossSection(list(np.ascontiguousarray(top))).offset(-_SHORE)
    low, high = top.min(axis=(0, 1)), top.max(axis=(0, 1))
    radius = max(
        _RADIUS, float((high - low).prod() / _MOST / 2.6) ** 0.5, (high - low).max() / _MOST
    )
    pitch, angles = radius * np.array([1.5, 3**0.5]), np.arange(6) * np.pi / 3
    plates: list[tuple[Floats, Ints]] = []
    for column, row in np.ndindex(*((high - low) / pitch + 2).astype(int)):
        cell = (
            low
            + pitch * (column, row - column % 2 / 2)
            + radius * np.c_[np.cos(angles), np.sin(angles)]
        )
        cell += 0.3 * radius * np.sin(cell / radius @ [[1.1, 2.3], [1.9, -0.7]])
        middle = cell.mean(axis=0)
        shrunk = middle + (cell - middle) * (0.82 + 0.1 * np.sin(middle @ (0.43, 0.31) / radius))
        if outlines := (CrossSection([shrunk]) ^ pool).simplify(0.03).to_polygons():
            flat = np.concatenate(outlines)
            lifted = np.c_[flat, np.full(len(flat), height + _AFLOAT)]
            plates.append((lifted, np.asarray(triangulate(outlines), np.int64)))
    return plates
