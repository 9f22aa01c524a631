"""The simple solids that props and scenery are made of.

Each is 1 m wide, deep and high, and stands on the origin.
"""

from functools import cache
from math import pi
from typing import Literal

import numpy as np

from game.render.geometry.arrays import Floats, Ints, fan_indices

Shape = Literal[
    "box", "prism", "sphere", "dome", "gem", "ring", "torus", "arch", "crag", "ruin", "flat"
]
TUBE_SIDES = 12


@cache
def unit_shape(shape: Shape, sides: int, taper: float, hole: float) -> tuple[Floats, Ints]:
    """`taper` is the top's share of the bottom's width; `hole` is the hole's of the whole."""
    inner = hole / 2
    match shape:
        case "box":
            vertices, triangles = unit_shape("prism", 4, taper, hole)
            return vertices * (2**0.5, 2**0.5, 1), triangles
        case "prism":
            return _lidded(*_lathe([(0.5, 0), (taper / 2, 1)], sides))
        case "gem":
            return _lathe([(0, 0), (0.5, 0.6), (taper / 2, 1), (0, 1)], sides)
        case "sphere":
            angles = np.linspace(0, pi, max(sides // 2, 2) + 1)
            return _lathe([(np.sin(a) / 2, (1 - np.cos(a)) / 2) for a in angles], sides)
        case "dome":
            angles = np.linspace(0, pi / 2, max(sides // 4, 2) + 1)
            return _lathe([(0, 0), *((np.cos(a) / 2, np.sin(a)) for a in angles)], sides)
        case "ring":
            return _lathe([(inner, 0), (0.5, 0), (0.5, 1), (inner, 1), (inner, 0)], sides)
        case "flat":  # only the top of a ring, or of a disc
            return _lathe([(0.5, 1), (inner, 1)], sides)
        case "torus":
            tube = (0.5 - inner) / 2
            angles = np.linspace(0, 2 * pi, TUBE_SIDES + 1)
            outline = [(inner + tube + tube * np.cos(a), (1 + np.sin(a)) / 2) for a in angles]
            return _lathe(outline, sides)
        case "arch":
            return _arch(sides, hole)
        case "crag":
            waist = 0.2 + 0.3 * taper
            return _roughened(*_lathe([(0.5, 0), (waist, 0.45), (taper / 2, 1), (0, 0.9)], sides))
        case "ruin":
            return _broken(*unit_shape("ring", sides, taper, hole))


def _roughened(vertices: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """Pushes each corner in and down by its own amount."""
    inward, down = np.random.default_rng(len(vertices)).random((2, len(vertices), 1))
    return vertices * (1 - inward * (0.25, 0.25, 0) - down * (0, 0, 0.16)), triangles


def _broken(vertices: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """Breaks the top of a ring off, raggedly and further down on one side."""
    angles = np.arctan2(vertices[:, 1], vertices[:, 0])
    lost = 0.14 * (1 + np.cos(angles)) + 0.07 * (1 + np.sin(angles * 57))
    return vertices * (1 - np.outer(lost, (0, 0, 1))), triangles


def _lidded(vertices: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """Closes the bottom and the top of a tube, with as few triangles as can be."""
    lids = [triangles]
    for height, way in ((0, -1), (1, 1)):
        rim = np.flatnonzero(vertices[:, 2] == height)
        if len(rim) > 2:
            rim = rim[np.argsort(np.arctan2(vertices[rim, 1], vertices[rim, 0]) * way)]
            lids.append(rim[fan_indices(1, len(rim))].reshape(-1, 3))
    return vertices, np.concatenate(lids)


def _lathe(outline: list[tuple[float, float]], sides: int) -> tuple[Floats, Ints]:
    """Turns an outline of (radius, height) about Z."""
    radii, heights = np.array(outline).T
    angles = (np.arange(sides + 1) + 0.5) * 2 * pi / sides
    x, y = np.outer(radii, np.cos(angles)), np.outer(radii, np.sin(angles))
    return _skin(np.stack([x, y, np.broadcast_to(heights[:, None], x.shape)], axis=-1))


def _arch(sides: int, hole: float) -> tuple[Floats, Ints]:
    """Half a ring, upright across Y. Its ends are open: it stands on something."""
    radii = np.array([hole, 1, 1, hole, hole])
    depths = np.array([0.5, 0.5, -0.5, -0.5, 0.5])
    angles = np.linspace(0, pi, sides + 1)
    x, z = np.outer(radii, np.cos(angles)) / 2, np.outer(radii, np.sin(angles))
    return _skin(np.stack([x, np.broadcast_to(depths[:, None], x.shape), z], axis=-1))


def _skin(grid: Floats) -> tuple[Floats, Ints]:
    """Triangles over a grid of points, welded wherever the points coincide."""
    points = grid.reshape(-1, 3)
    keys = np.rint(points * 1e5).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    _, kept, index = np.unique(keys, return_index=True, return_inverse=True)
    index = index.reshape(grid.shape[:2])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    triangles = np.stack([a, b, c, c, b, d], axis=-1).reshape(-1, 3)
    return points[kept], triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
