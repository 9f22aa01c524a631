"""Vector arithmetic on whole arrays."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Table = TypeVar("Table", bound=NDArray[Any])

BATCH = 6000  # rows

NO_POINTS: Floats = np.zeros((0, 3))
NO_TRIANGLES: Ints = np.zeros((0, 3), np.int32)
QUAD = np.array([0, 1, 2, 2, 1, 3], np.int32)  # two triangles on four corners in zigzag order

_TURNS = (np.arange(8) + 0.5) * np.pi / 4
# It fits round a unit circle.
OCTAGON = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=1) / np.cos(np.pi / 8)


def rows(table: Table, indices: Ints) -> Table:
    """`table[indices]`, several times as quickly."""
    return table.take(indices, axis=0)  # type: ignore[return-value]


def batched(work: Callable[..., Table], *tables: NDArray[Any]) -> Table:
    """`work(*tables)`, where each row of the result comes from that row of the tables alone.

    What the work makes along the way is then small, however large the level.
    """
    first = work(*(table[:BATCH] for table in tables))
    if (count := len(tables[0])) <= BATCH:
        return first
    result: Table = np.empty_like(first, shape=(count, *first.shape[1:]))
    result[:BATCH] = first
    for start in range(BATCH, count, BATCH):
        result[start : start + BATCH] = work(*(table[start : start + BATCH] for table in tables))
    return result


def sorting(keys: Ints) -> tuple[Ints, Ints]:
    """Whole numbers from 0 up, sorted; and where each came from, with equal ones kept in order."""
    shift = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + shift > 63:
        order = np.argsort(keys, kind="stable")
        return keys.take(order), order
    # With its index in its low bits, a key sorts in a fifth of a stable argsort's time.
    packed = np.left_shift(keys, shift, dtype=np.int64)
    packed |= np.arange(len(keys))
    packed.sort()
    order = packed & ((1 << shift) - 1)
    packed >>= shift
    return packed, order


def grouped(keys: Ints) -> tuple[Ints, Ints]:
    """Where each distinct key first comes, in the keys' order; and each key's rank among them."""
    keys, order = sorting(keys)
    fresh = np.ones(len(keys), bool)
    fresh[1:] = keys[1:] != keys[:-1]
    ranks = np.empty(len(keys), np.int32)
    ranks[order] = fresh.cumsum(dtype=np.int32) - 1
    return order.compress(fresh), ranks


def dots(a: Floats, b: Floats) -> Floats:
    result: Floats = np.einsum("...i,...i", a, b)
    return result


def crosses(a: Floats, b: Floats) -> Floats:
    ax, ay, az, bx, by, bz = a[..., 0], a[..., 1], a[..., 2], b[..., 0], b[..., 1], b[..., 2]
    x = ay * bz - az * by
    result = np.empty((*x.shape, 3), x.dtype)
    result[..., 0], result[..., 1], result[..., 2] = x, az * bx - ax * bz, ax * by - ay * bx
    return result


def units(vectors: Floats) -> Floats:
    """Each at length 1. Zero vectors stay zero."""
    result: Floats = vectors / np.maximum(np.sqrt(dots(vectors, vectors)), 1e-20)[..., None]
    return result


def rotated(turns: Floats, vectors: Floats) -> Floats:
    axis = turns[..., :3]
    twice = 2 * crosses(axis, vectors)
    return vectors + turns[..., 3:] * twice + crosses(axis, twice)


def turned(poses: Floats, slots: Ints, vectors: Floats) -> Floats:
    """Each by its slot in a table of poses."""
    result = vectors.copy()
    turning = np.flatnonzero(poses[:, 4:7].any(axis=1).take(slots))  # few, as a level begins
    turns = rows(poses[:, 4:], slots.take(turning))
    result[turning] = batched(rotated, turns, rows(result, turning))
    return result


def placed(poses: Floats, slots: Ints, points: Floats) -> Floats:
    result = turned(poses, slots, points)
    result += rows(poses[:, :3], slots)
    return result


def sums_by(groups: Ints, vectors: Floats, count: int) -> Floats:
    return np.stack([np.bincount(groups, column, count) for column in vectors.T], axis=-1)


def quad_indices(count: int) -> Ints:
    return (np.arange(count, dtype=np.int32)[:, None] * 4 + QUAD).ravel()


def fan_indices(count: int, corners: int) -> Ints:
    fan = np.array([(0, k, k + 1) for k in range(1, corners - 1)]).ravel()
    indices: Ints = (np.arange(count)[:, None] * corners + fan).ravel()
    return indices


def columns(*values: Floats | Ints | Flags) -> Floats:
    """Arrays of one length, side by side, as the rows of a vertex buffer."""
    return np.concatenate(
        [each[:, None] if each.ndim == 1 else each for each in values], axis=1, dtype=np.float32
    )
