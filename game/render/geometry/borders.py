"""Strips laid along the edges of floors: a kerb at each drop, a soft shade under each wall."""

import numpy as np

from game.render.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    crosses,
    dots,
    quad_indices,
    rows,
    sums_by,
    units,
)
from game.render.geometry.mesh import FACE_LAYOUT, Buffers, Solid, face_vertices, joined
from game.render.geometry.paint import WEAVES, Paint
from game.render.geometry.topology import Topology, following
from game.render.theme import Theme

KERB_WIDTH = 0.17
KERB_STRIPES = 0.5  # metres from one to the next, on a mover
KERB_GLOW = 0.55  # an edge stays clear even in shadow
SHADE_WIDTH = 0.34
SHADE_OPACITY = 0.42
LONGEST_MITRE = 2.0  # widths
# A border needs no seams or scatter, so those two columns say how it fades out instead.
ACROSS_COLUMN, SOFTNESS_COLUMN, OPACITY_COLUMN = -4, -3, -2


def border_buffers(solid: Solid, floors: Flags, moving: Flags, theme: Theme) -> Buffers:
    topology = solid.topology
    sides = np.concatenate([topology.left, topology.right])
    twins = np.concatenate([topology.right, topology.left])
    edging = np.tile(topology.creased, 2) & floors.take(sides // 3) & ~floors.take(twins // 3)
    convex = np.tile(topology.convex, 2)

    def strips(paints: list[Paint], chosen: Flags, width: float, *fade: float) -> Buffers:
        painted = solid._replace(paints=paints, face_paints=moving.astype(int))
        return _strips(painted, sides[edging & chosen], width, *fade)

    liveries = (theme.fixed, theme.moving)
    weaves = (WEAVES["plain"], WEAVES["bands"]._replace(period=(KERB_STRIPES, KERB_STRIPES)))
    kerbs = [
        Paint(*livery.kerb, weave, glow=max(theme.neon, KERB_GLOW))
        for livery, weave in zip(liveries, weaves, strict=True)
    ]
    shades = [Paint(each.trim_ink or each.ink, glow=theme.neon) for each in liveries]
    under_walls = strips(shades, ~convex, SHADE_WIDTH, 1.0, SHADE_OPACITY)
    return joined([under_walls, strips(kerbs, convex, KERB_WIDTH * theme.kerb_width, 0.0, 1.0)])


def _strips(solid: Solid, sides: Ints, width: float, softness: float, opacity: float) -> Buffers:
    topology = solid.topology
    ends = np.stack([sides, following(sides)], axis=1).ravel()
    outer = topology.points(ends)
    spans = outer[1::2] - outer[::2]
    inner = outer + _mitres(topology, spans, ends) * width
    positions = np.stack([inner, outer], axis=1).reshape(-1, 3)
    # Stripes are measured along whichever axis a side mostly follows, and slant as they cross it.
    axes = np.repeat(np.abs(spans).argmax(axis=1), 2)
    along = np.repeat(outer[np.arange(len(outer)), axes], 2) + np.tile([width, 0], len(ends))
    vertices = face_vertices(solid, np.repeat(ends, 2), positions, np.stack([along, along], axis=1))
    vertices[:, ACROSS_COLUMN] = np.tile([1, 0], len(ends))
    vertices[:, SOFTNESS_COLUMN] = softness
    vertices[:, OPACITY_COLUMN] = opacity
    return Buffers(FACE_LAYOUT, vertices, quad_indices(len(sides)))


def _mitres(topology: Topology, spans: Floats, ends: Ints) -> Floats:
    """For each end of each side, the way in that keeps a width of 1 from the sides that meet."""
    fans = topology.fans[ends]
    inward = units(crosses(rows(topology.fan_normals, fans), np.repeat(spans, 2, axis=0)))
    mean = rows(sums_by(fans, inward, topology.fan_count), fans) / np.bincount(fans)[fans, None]
    return mean / np.maximum(dots(mean, mean), LONGEST_MITRE**-2)[:, None]
