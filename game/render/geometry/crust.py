"""The plates of crust that float on level lava. They are only drawn."""

from functools import lru_cache

import numpy as np
from manifold3d import CrossSection, triangulate

from game.level.built import Body, Level
from game.render.geometry.arrays import NO_POINTS, NO_TRIANGLES, Floats, Ints, dots, rows
from game.render.geometry.mesh import Solid, flat_charts, merged
from game.render.geometry.paint import Paint
from game.render.geometry.topology import Topology

_SHADES = [
    Paint(colour, glow=1.0) for colour in ((0.9, 0.2, 0.03), (0.76, 0.13, 0.04), (0.98, 0.33, 0.04))
]
_RADIUS = 0.9  # m, of a plate, unless there would be too many
_MOST = 350  # on one pool
_SHORE = 0.12  # m of bare lava along an edge
_AFLOAT = 0.015  # m
_HEXAGON = np.array([(np.cos(angle), np.sin(angle)) for angle in np.arange(6) * np.pi / 3])

Plates = tuple[Floats, Ints, Ints]  # points, triangles, and the shade of each
_NO_PLATES: Plates = NO_POINTS, NO_TRIANGLES, NO_TRIANGLES[:, 0]


def crust(level: Level) -> Solid | None:
    bodies = {body.rig: body for body in level.bodies}
    pools = [
        (index, part.rig)
        for index, part in enumerate(level.parts)
        if part.surface == "lava" and part.rig in bodies
    ]
    plates = [_plates(bodies[rig], index) for index, rig in pools]
    counts = [len(shades) for _, _, shades in plates]
    if not sum(counts):
        return None
    topology = Topology(*merged([each[:2] for each in plates]))
    shades = np.concatenate([shades for _, _, shades in plates])
    parts, rigs = np.repeat(pools, counts, axis=0).T
    charts, planes = flat_charts(topology.vertices, topology.corner_vertices, topology.face_normals)
    return Solid(topology, _SHADES, shades, rigs, parts, charts, planes)


def _plates(body: Body, part: int) -> Plates:
    """A honeycomb cut to the part's level top."""
    corners = rows(body.vertices, body.triangles[body.face_parts == part])
    height = corners[..., 2].max(initial=-np.inf)
    top = corners[(corners[..., 2] > height - 1e-4).all(axis=1), :, :2]
    if not len(top):
        return _NO_PLATES
    return _plates_on(np.ascontiguousarray(top).tobytes(), height + _AFLOAT)


@lru_cache(maxsize=8)  # a level's worth, for when it is saved
def _plates_on(corners: bytes, height: float) -> Plates:
    top = np.frombuffer(corners).reshape(-1, 3, 2).copy()
    cells = _honeycomb(top.min(axis=(0, 1)), top.max(axis=(0, 1)))
    pool = CrossSection(list(top)).offset(-_SHORE)
    if not (outlines := (CrossSection(list(cells)) ^ pool).simplify(0.03).to_polygons()):
        return _NO_PLATES
    flat, sizes = np.concatenate(outlines), np.array([len(outline) for outline in outlines])
    triangles = np.asarray(triangulate(outlines), np.int64)
    # The plates are numbered in the order of the cells that they were cut from.
    middles = np.add.reduceat(flat, sizes.cumsum() - sizes) / sizes[:, None]
    centres = cells.mean(axis=1)
    nearest = (dots(centres, centres) - 2 * middles @ centres.T).argmin(axis=1)
    numbers = np.repeat(np.unique(nearest, return_inverse=True)[1], sizes).take(triangles[:, 0])
    lifted = np.c_[flat, np.full(len(flat), height)]
    return lifted, triangles, numbers * numbers // 3 % len(_SHADES)


def _honeycomb(low: Floats, high: Floats) -> Floats:
    """(cells, 6, 2) over a rectangle, warped, and each shrunk away from its neighbours."""
    size = high - low
    radius = max(_RADIUS, float(size.prod() / _MOST / 2.6) ** 0.5, size.max() / _MOST)
    pitch = radius * np.array([1.5, 3**0.5])
    column, row = np.indices((size / pitch + 2).astype(int)).reshape(2, -1, 1)
    cells = low + pitch * np.stack([column, row - column % 2 / 2], axis=-1) + radius * _HEXAGON
    cells += 0.3 * radius * np.sin(cells / radius @ [[1.1, 2.3], [1.9, -0.7]])
    middles = cells.mean(axis=1, keepdims=True)
    shares = 0.82 + 0.1 * np.sin(middles @ (0.43, 0.31) / radius)
    shrunk: Floats = middles + (cells - middles) * shares[..., None]
    return shrunk
