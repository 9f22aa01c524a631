"""Strips laid along the edges of floors: a kerb at each drop, a soft shade under each wall."""

import numpy as np

from game.render.geometry.arrays import (
    QUAD,
    Flags,
    Floats,
    Ints,
    columns,
    crosses,
    dots,
    grouped,
    rows,
    sums_by,
    units,
)
from game.render.geometry.mesh import FACE_LAYOUT, Buffers, Solid, face_vertices
from game.render.geometry.paint import WEAVES, Paint, paint_rows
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
    sides, at_drops = _edging(topology, floors)
    ends = np.stack([sides, following(sides)], axis=1).ravel()
    spans = np.repeat(topology.points(ends[1::2]) - topology.points(sides), 2, axis=0)
    kerbs = np.repeat(at_drops, 2)
    _, joints = grouped(2 * topology.fans.take(ends) + kerbs)
    mitres = _mitres(rows(topology.fan_normals, topology.fans.take(ends)), spans, joints)
    # Stripes are measured along whichever axis a side mostly follows, and slant as they cross it.
    axes, parts = np.abs(spans).argmax(axis=1), solid.face_parts.take(ends // 3)
    # Strips that agree where they meet share the pair of vertices there.
    firsts, pairs = grouped((3 * joints + axes) * (parts.max(initial=0) + 1) + parts)
    ends, kerbs, joints, axes = ends[firsts], kerbs[firsts], joints[firsts], axes[firsts]

    widths = np.where(kerbs, KERB_WIDTH * theme.kerb_width, SHADE_WIDTH)
    outer = topology.points(ends)
    inner = outer + rows(mitres, joints) * widths[:, None]
    along = outer[np.arange(len(outer)), axes]
    along = np.stack([along + widths, along], axis=1).reshape(-1, 1)
    corners, kerbs = np.repeat(ends, 2), np.repeat(kerbs, 2)
    paints, palette = _palette(theme)
    vertices = face_vertices(
        solid._replace(paints=paints),
        corners,
        4 * kerbs + 2 * moving.take(corners // 3) + np.tile([0, 1], len(ends)),
        columns(inner, outer).reshape(-1, 3),
        np.broadcast_to(along, (len(along), 2)),
    )
    quads = (2 * pairs[:, None] + np.array((0, 1), np.int32)).reshape(-1, 4)
    return Buffers(FACE_LAYOUT, vertices, quads.take(QUAD, axis=1).ravel(), palette)


def _edging(topology: Topology, floors: Flags) -> tuple[Ints, Flags]:
    """The sides where floors end, first at walls and then at drops; and which are at drops."""
    creases = np.flatnonzero(topology.creased)
    left, right = topology.left.take(creases), topology.right.take(creases)
    sides, twins = np.concatenate([left, right]), np.concatenate([right, left])
    edging = np.flatnonzero(floors.take(sides // 3) & ~floors.take(twins // 3))
    at_drops = np.tile(topology.convex.take(creases), 2).take(edging)
    order = np.argsort(at_drops, kind="stable")
    return sides.take(edging).take(order), at_drops.take(order)


def _palette(theme: Theme) -> tuple[list[Paint], Floats]:
    """Shades and then kerbs; each for fixed floors and movers; each of those inner and outer."""
    liveries = (theme.fixed, theme.moving)
    weaves = (WEAVES["plain"], WEAVES["bands"]._replace(period=(KERB_STRIPES, KERB_STRIPES)))
    kerbs = [
        Paint(*livery.kerb, weave, glow=max(theme.neon, KERB_GLOW))
        for livery, weave in zip(liveries, weaves, strict=True)
    ]
    shades = [Paint(each.trim_ink or each.ink, glow=theme.neon) for each in liveries]
    paints = [paint for paint in shades + kerbs for _ in range(2)]
    palette = paint_rows(paints)
    palette[:, ACROSS_COLUMN] = np.tile([1, 0], 4)
    palette[:, SOFTNESS_COLUMN] = np.repeat([1, 0], 4)
    palette[:, OPACITY_COLUMN] = np.repeat([SHADE_OPACITY, 1], 4)
    return paints, palette


def _mitres(normals: Floats, spans: Floats, joints: Ints) -> Floats:
    """For each joint, the way in that keeps a width of 1 from the sides that meet there."""
    counts = np.bincount(joints)
    mean = sums_by(joints, units(crosses(normals, spans)), len(counts)) / counts[:, None]
    return mean / np.maximum(dots(mean, mean), LONGEST_MITRE**-2)[:, None]
