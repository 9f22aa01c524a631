"""Ways to make a closed mesh, which the shapes share."""

from math import ceil

import manifold3d
import numpy as np
from numpy.typing import ArrayLike

from game.level import limits
from game.level.frame import Points
from game.level.problems import Refusal
from game.level.shapes.shape import FACET, Solid, Triangles
from game.level.space import Vec3

_CUBE_CORNERS = np.array([(x, y, z) for z in (0, 1) for y in (0, 1) for x in (0, 1)], dtype=bool)
_CUBE_FACES = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]
_CUBE_TRIANGLES = np.array([t for a, b, c, d in _CUBE_FACES for t in ((a, b, c), (a, c, d))])

TOO_FINE = f"the level is over the limit of {limits.TRIANGLES:,} triangles"


def cuboid(low: Vec3, high: Vec3, trim: bool = False) -> Solid:
    return Solid(np.where(_CUBE_CORNERS, high, low).astype(float), _CUBE_TRIANGLES, trim)


def arc(first: float, last: float, facet: float = FACET) -> Points:
    """Angles in radians from `first` to `last` degrees, at most `facet` degrees apart."""
    return np.radians(np.linspace(first, last, max(1, ceil(abs(last - first) / facet - 1e-9)) + 1))


def side_facet(radius: float) -> float:
    """Degrees to a facet of an upright curve, which the ball glances off but does not roll on."""
    return 2 * FACET if radius < 1.5 else FACET if radius < 12 else FACET / 2


def rectangle(left: float, right: float, low: float, high: float) -> list[tuple[float, float]]:
    return [(left, low), (right, low), (right, high), (left, high)]


def closed_solid(vertices: Points, triangles: Triangles) -> manifold3d.Manifold | None:
    """None for an open mesh, which has no inside to unite or cut."""
    corners = np.ascontiguousarray(triangles, dtype=np.uint64)
    try:
        return manifold3d.Manifold(manifold3d.Mesh64(np.ascontiguousarray(vertices), corners))
    except manifold3d.ManifoldError:
        return None


def afford(triangles: float) -> None:
    if triangles > limits.TRIANGLES:
        raise Refusal(TOO_FINE)


def _tube(rings: int, corners: int, closed: bool) -> Triangles:
    ring, corner = np.mgrid[: rings if closed else rings - 1, :corners]
    following, beside = (ring + 1) % rings, (corner + 1) % corners
    a, b = ring * corners + corner, ring * corners + beside
    c, d = following * corners + beside, following * corners + corner
    return np.stack([a, c, b, a, d, c], axis=-1).reshape(-1, 3)


def cap(outline: Points) -> Triangles:
    return np.asarray(manifold3d.triangulate([outline]), dtype=np.int64).reshape(-1, 3)


def loft(rings: Points, first: Points, last: Points, trim: bool = False) -> Solid:
    """Joins `(rings, corners, 3)` outlines that run anticlockwise, seen from behind.

    `first` and `last` are the end outlines laid flat, as (right, up).
    """
    count, corners, _ = rings.shape
    ends = [cap(first), cap(last)[:, ::-1] + (count - 1) * corners]
    return Solid(rings.reshape(-1, 3), np.vstack([_tube(count, corners, False), *ends]), trim)


def lathe(
    outline: ArrayLike,
    first: float = 0,
    last: float = 360,
    facet: float = FACET,
    trim: bool = False,
) -> Solid:
    """Turns an anticlockwise outline of (radius, height) about Z, between two compass bearings."""
    flat = np.asarray(outline, dtype=float)
    whole = last - first >= 360 - 1e-9
    # Round the other way, which puts increasing radius on the right.
    bearings = arc(first, first + 360, facet)[-2::-1] if whole else arc(first, last, facet)[::-1]
    afford(2 * len(bearings) * len(flat))
    radius, height = flat.T
    east, north = np.outer(np.sin(bearings), radius), np.outer(np.cos(bearings), radius)
    rings = np.stack([east, north, np.broadcast_to(height, east.shape)], axis=-1)
    if whole:
        solid = Solid(rings.reshape(-1, 3), _tube(len(bearings), len(flat), True))
    else:
        solid = loft(rings, flat, flat)
    # The points on the axis are one point each, however many rings pass through them.
    index = np.arange(len(solid.vertices))
    triangles = np.where(np.tile(radius == 0, len(bearings)), index % len(flat), index)[
        solid.triangles
    ]
    triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return Solid(solid.vertices[used], renumbered.reshape(-1, 3), trim)


def prism(outline: manifold3d.CrossSection, low: float, high: float, trim: bool = False) -> Solid:
    if outline.is_empty():
        raise Refusal("its outline encloses nothing")
    mesh = outline.extrude(high - low).to_mesh64()
    vertices = np.array(mesh.vert_properties)
    vertices[:, 2] = np.where(vertices[:, 2] > (high - low) / 2, high, low)
    return Solid(vertices, np.array(mesh.tri_verts, dtype=np.int64), trim)
