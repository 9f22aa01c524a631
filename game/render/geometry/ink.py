"""The ink along the edges of a painted solid."""

import numpy as np

from game.render.geometry.arrays import Flags, Floats, Ints, batched, columns, quad_indices, rows
from game.render.geometry.mesh import INK_LAYOUT, Buffers, Solid
from game.render.geometry.thinning import thinned
from game.render.geometry.topology import following

KIND_COLUMN, _CORNER_COLUMN = 1, 2  # of a vertex
_PALETTE_COLUMNS = 15  # an edge's row is its row of the palette, then its slot and its kind

CONVEX, CONCAVE, CURVED = 0, 1, 2  # the kinds of edge, as in ink.vert
MOST_CURVED_EDGES = 4000  # each costs time in every frame, though few are on a silhouette at once


def _out_of_step(solid: Solid) -> Flags:
    """The edges where two parts meet and their chequers do not. A line there looks like a seam."""
    left, right = solid.topology.left, solid.topology.right
    edges = np.flatnonzero(solid.face_parts.take(left // 3) != solid.face_parts.take(right // 3))
    apart = rows(solid.charts, left[edges]) - rows(solid.charts, following(right[edges]))
    result = np.zeros(len(left), bool)
    result[edges] = np.maximum(*np.abs(apart - np.rint(apart)).T) > 0.01
    return result


def ink_buffers(solid: Solid) -> Buffers:
    return ink_quads(ink_edges(solid))


def ink_quads(edges: Floats) -> Buffers:
    """From a row for each edge."""
    own = columns(edges[:, _PALETTE_COLUMNS:], np.zeros(len(edges)), np.arange(len(edges)))
    vertices = own.repeat(4, axis=0)
    vertices.reshape(-1, 4, own.shape[1])[..., _CORNER_COLUMN] = np.arange(4)
    return Buffers(INK_LAYOUT, vertices, quad_indices(len(edges)), edges[:, :_PALETTE_COLUMNS])


def ink_edges(solid: Solid) -> Floats:
    """A row for each crease, each change of paint, and each curve that may be a silhouette."""
    topology = solid.topology
    # Of an edge's two faces, the paint listed first decides the ink.
    left_paints = solid.face_paints.take(topology.left // 3)
    right_paints = solid.face_paints.take(topology.right // 3)
    paints = np.minimum(left_paints, right_paints)
    inked = np.array([paint.ink is not None for paint in solid.paints]).take(paints)
    seamed = np.array([paint.seams > 0 for paint in solid.paints]).take(paints)
    lined = topology.creased | (left_paints != right_paints)
    joins = ~lined & seamed & _out_of_step(solid)
    lined |= joins
    curved = np.flatnonzero(inked & topology.bent & topology.convex & ~lined)
    if len(curved) > MOST_CURVED_EDGES:
        spans = topology.points(topology.left[curved]) - topology.points(topology.right[curved])
        curved = curved[np.argsort(-np.abs(spans).sum(axis=1))[:MOST_CURVED_EDGES]]
    colours = np.array([(paint.ink or paint.colour, paint.second) for paint in solid.paints])

    def edge_rows(edges: Ints) -> Floats:
        left, right = topology.left.take(edges), topology.right.take(edges)
        kinds = np.where(topology.convex.take(edges), CONVEX, CONCAVE)
        return columns(
            topology.points(left),
            topology.points(following(left)),
            rows(topology.face_normals, left // 3),
            rows(topology.face_normals, right // 3),
            rows(colours.reshape(-1, 3), 2 * paints.take(edges) + joins.take(edges)),
            solid.face_slots.take(left // 3),
            np.where(lined.take(edges), kinds, CURVED),
        )

    creases = np.flatnonzero(inked & lined)
    starts = topology.left.take(creases)
    ends = topology.corner_vertices.take(np.stack([starts, following(starts)], axis=1))
    return np.concatenate([thinned(batched(edge_rows, creases), ends), edge_rows(curved)])
