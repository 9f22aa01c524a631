"""Joins neighbouring edges of ink that are nearly in line, on a course that has very many."""

from functools import partial

import numpy as np

from game.render.geometry.arrays import Floats, Ints, batched, crosses, dots, rows, sorting, units

LEAST_THINNED = 6000  # edges
STRAY_AN_EDGE, MOST_STRAY = 0.7e-6, 0.008  # metres that a line may be from its crease
LEAST_COSINE = 0.96  # between two edges, and between their faces
ROUNDS = 4
# The columns of an edge's row: see `ink_edges`.
_START, _END, _LEFT, _RIGHT = (slice(first, first + 3) for first in range(0, 12, 3))
_LOOK = slice(12, None)
_REVERSED = np.r_[_END, _START, _RIGHT, _LEFT]


def thinned(edges: Floats, vertices: Ints) -> Floats:
    """From a row for each edge, and the vertices at its two ends. Both are changed."""
    if len(edges) < LEAST_THINNED:
        return edges
    most = min(len(edges) * STRAY_AN_EDGE, MOST_STRAY)
    strays, dice = np.zeros(len(edges)), np.random.default_rng(0)
    for _ in range(ROUNDS):
        one, other = _meetings(vertices)
        stray = batched(partial(_stray, edges), one, other)
        stray += np.maximum(strays[one // 2], strays[other // 2])
        fit = dice.permutation(np.flatnonzero(stray < most))
        # An edge may be wanted at both ends, and then goes to whichever asks last.
        claims = np.empty(len(edges), int)
        claims[np.stack([one[fit], other[fit]], axis=1) // 2] = fit[:, None]
        fit = fit[(claims[one[fit] // 2] == fit) & (claims[other[fit] // 2] == fit)]
        one, other = one[fit], other[fit]
        edges[one // 2], strays[one // 2] = _joined(edges, one, other), stray[fit]
        vertices[one // 2] = vertices.take(np.stack([one, other], axis=1) ^ 1)
        left = np.delete(np.arange(len(edges)), other // 2)
        edges, vertices, strays = rows(edges, left), rows(vertices, left), strays.take(left)
    return edges


def _meetings(vertices: Ints) -> tuple[Ints, Ints]:
    """The pairs of ends, each as `2 * edge + end`, that have a vertex to themselves."""
    keys, order = sorting(vertices.ravel())
    pairs = np.flatnonzero((keys[1:] == keys[:-1]) & (np.bincount(keys).take(keys[1:]) == 2))
    return order.take(pairs), order.take(pairs + 1)


def _from_joint(edges: Floats, ends: Ints) -> Floats:
    """The edge of each of these ends, turned so as to start there."""
    chosen, backward = rows(edges, ends // 2), np.flatnonzero(ends & 1)
    chosen[backward, : len(_REVERSED)] = rows(chosen, backward).take(_REVERSED, axis=1)
    return chosen


def _stray(edges: Floats, one: Ints, other: Ints) -> Floats:
    """How far from their joint one line for two edges would be. It is infinite if they differ."""
    first, second = _from_joint(edges, one), _from_joint(edges, other)
    back, onward = first[:, _END] - first[:, _START], second[:, _END] - second[:, _START]
    alike = (first[:, _LOOK] == second[:, _LOOK]).all(axis=1)
    alike &= dots(units(back), units(onward)) < -LEAST_COSINE
    # They lead opposite ways, and so have their faces on opposite hands.
    alike &= dots(first[:, _LEFT], second[:, _RIGHT]) > LEAST_COSINE
    alike &= dots(first[:, _RIGHT], second[:, _LEFT]) > LEAST_COSINE
    aside = crosses(back, units(onward - back))
    return np.where(alike, np.sqrt(dots(aside, aside)), np.inf)


def _joined(edges: Floats, one: Ints, other: Ints) -> Floats:
    """From the far end of each first edge to the far end of the other."""
    first, joined = _from_joint(edges, one), _from_joint(edges, other)
    joined[:, _START] = first[:, _END]
    joined[:, _LEFT] = units(joined[:, _LEFT] + first[:, _RIGHT])
    joined[:, _RIGHT] = units(joined[:, _RIGHT] + first[:, _LEFT])
    return joined
