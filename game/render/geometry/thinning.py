"""Joins neighbouring edges of ink that are nearly in line, on a course that has very many."""

import numpy as np

from game.render.geometry.arrays import Floats, Ints, crosses, dots, rows, sorting, units

LEAST_THINNED = 6000  # edges
STRAY_AN_EDGE, MOST_STRAY = 0.7e-6, 0.008  # metres that a line may be from its crease
LEAST_COSINE = 0.96  # between two edges, and between their faces
ROUNDS = 4
# The columns of an edge's row, as in INK_LAYOUT.
_ENDS, _SIDES, _LOOK = slice(0, 6), slice(6, 12), slice(12, None)


def thinned(edges: Floats, vertices: Ints) -> Floats:
    """From a row for each edge, and the vertices at its two ends. Both are changed."""
    if len(edges) < LEAST_THINNED:
        return edges
    most = min(len(edges) * STRAY_AN_EDGE, MOST_STRAY)
    strays, dice = np.zeros(len(edges)), np.random.default_rng(0)
    for _ in range(ROUNDS):
        one, other = _meetings(vertices)
        joined, stray = _joined(edges, one, other)
        stray += np.maximum(strays[one // 2], strays[other // 2])
        fit = dice.permutation(np.flatnonzero(stray < most))
        # An edge may be wanted at both ends, and then goes to whichever asks last.
        claims = np.empty(len(edges), int)
        claims[np.stack([one[fit], other[fit]], axis=1) // 2] = fit[:, None]
        fit = fit[(claims[one[fit] // 2] == fit) & (claims[other[fit] // 2] == fit)]
        one, other = one[fit], other[fit]
        edges[one // 2], strays[one // 2] = joined[fit], stray[fit]
        vertices.reshape(-1)[one] = vertices.take(other ^ 1)
        left = np.delete(np.arange(len(edges)), other // 2)
        edges, vertices, strays = rows(edges, left), rows(vertices, left), strays.take(left)
    return edges


def _meetings(vertices: Ints) -> tuple[Ints, Ints]:
    """The pairs of ends, each as `2 * edge + end`, that have a vertex to themselves."""
    keys, order = sorting(vertices.ravel())
    pairs = np.flatnonzero((keys[1:] == keys[:-1]) & (np.bincount(keys).take(keys[1:]) == 2))
    return order.take(pairs), order.take(pairs + 1)


def _joined(edges: Floats, one: Ints, other: Ints) -> tuple[Floats, Floats]:
    """Each first edge drawn on to the end of the other, and how far that takes it from their joint.

    That is infinite if the two are unlike.
    """
    points, sides = edges[:, _ENDS].reshape(-1, 3), edges[:, _SIDES].reshape(-1, 3)
    start, joint, end = (rows(points, each) for each in (one ^ 1, one, other ^ 1))
    joined, each = rows(edges, one // 2), np.arange(len(one))[:, None]
    joined[each, 3 * (one[:, None] & 1) + np.arange(3)] = end
    alike = (joined[:, _LOOK] == rows(edges, other // 2)[:, _LOOK]).all(axis=1)
    alike &= dots(units(joint - start), units(end - joint)) > LEAST_COSINE
    # Two edges that meet head to head have their faces on opposite hands.
    opposed = (one ^ other ^ 1) & 1
    for hand in (0, 1):
        own, theirs = rows(sides, one & ~1 | hand), rows(sides, other & ~1 | hand ^ opposed)
        alike &= dots(own, theirs) > LEAST_COSINE
        joined[:, _SIDES][:, 3 * hand : 3 * hand + 3] = units(own + theirs)
    aside = crosses(joint - start, units(end - start))
    return joined, np.where(alike, np.sqrt(dots(aside, aside)), np.inf)
