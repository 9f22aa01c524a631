"""Arrays of vectors, one a row."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def dots(a: Floats, b: Floats) -> Floats:
    products: Floats = np.einsum("...i,...i->...", a, b)
    return products


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(dots(vectors, vectors))


def units(vectors: Floats) -> Floats:
    return vectors / np.maximum(lengths(vectors), 1e-12)[..., None]


def inside(points: Floats, low: Floats, high: Floats) -> Mask:
    within: Mask = (points[..., 0] > low[0]) & (points[..., 0] < high[0])
    for axis in (1, 2):
        within &= (points[..., axis] > low[axis]) & (points[..., axis] < high[axis])
    return within


def unrolled(counts: Ints) -> tuple[Ints, Ints]:
    """For counts of 2 and 1: each copy's row, 0, 0, 1, and its number in that row, 0, 1, 0."""
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) - np.repeat(np.cumsum(counts) - counts, counts)


def best_of_each(groups: Ints, scores: Floats) -> Ints:
    """The index of the highest score in each group. A group is a row of integers."""
    if not len(groups):
        return np.zeros(0, dtype=int)
    shifted = groups - groups.min(axis=0)
    keys = np.ravel_multi_index(tuple(shifted.T), tuple(shifted.max(axis=0) + 1))
    order = np.lexsort((-scores, keys))
    return np.asarray(order[np.diff(keys[order], prepend=-1) != 0])
