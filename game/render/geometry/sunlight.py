"""Finds where on the floors a fixed shadow may fall. The rest need never read the shadow map."""

from functools import partial
from typing import NamedTuple

import numpy as np

from game.level.space import Vec3
from game.render.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    batched,
    crosses,
    dots,
    fan_indices,
    rows,
)
from game.render.geometry.topology import area_vectors

LEAST_AREA = 0.1  # m² across the light
MOST_JUDGED = 2000  # the largest triangles, which cover the most pixels
MOST_PAIRS = 36_000
FLOORS_AT_A_TIME, STRIP = 128, 12.0  # neighbours, taken along strips so many metres wide
HAIR = 0.02  # metres: a shadow as narrow as this, or cast from as near, does not show
BLUR = 0.08  # metres by which the map may spread a shadow
PATCH = 2.0  # metres across the shadows that share a patch
LEAST_PATCHED = 0.4  # m²
MOST_COVER = 0.6  # the share of a triangle beyond which patches save nothing
# Round a hexagon, the weight that is at its most, the one at its least, and the third.
HEXAGON = np.array([(0, 1, 2), (0, 2, 1), (1, 2, 0), (1, 0, 2), (2, 0, 1), (2, 1, 0)])


class Sunlight(NamedTuple):
    lit: Flags  # for each triangle, whether it has no shadow but in its patches
    beneath: Ints  # for each patch, the triangle that it lies on
    weights: Floats  # (patches, 3, 3): each of its corners, as a mix of that triangle's


def sunlight(points: Floats, triangles: Ints, patchable: Flags, to_light: Vec3) -> Sunlight:
    x, y, z = to_light
    # Seen along the light, as in the shadow map, with heights kept.
    along_light = np.array([[1, 0, 0], [0, 1, 0], [-x / z, -y / z, 1]], np.float32)
    seen = points @ along_light
    normals = batched(partial(area_vectors, seen), triangles)
    areas = normals[:, 2] / 2
    large = np.flatnonzero(areas > LEAST_AREA)
    judged = large[np.argsort(-areas[large])[:MOST_JUDGED]]
    # On its way to the light, a ray enters any solid by a face that looks away from it.
    casters = rows(seen, triangles.compress(areas < -1e-6, axis=0)[:, ::-1])
    floors = rows(seen, rows(triangles, judged))
    floor, caster = _neighbours(floors, casters)
    if len(floor) > MOST_PAIRS:
        judged, kept = judged[: floor[MOST_PAIRS]], floor < floor[MOST_PAIRS]
        floor, caster = floor[kept], caster[kept]

    ups = normals[judged] / normals[judged, 2:]
    heights = dots(floors[: len(judged), 0], ups)

    def shades(floor: Ints, caster: Ints) -> Flags:
        """Whether each caster rises above its floor's plane, and overlaps it along the light."""
        above, up = rows(casters, caster), rows(ups, floor)
        tops = np.max([dots(above[:, corner], up) for corner in range(3)], axis=0)
        result: Flags = tops > heights.take(floor) + HAIR
        below, above = rows(floors, floor.compress(result)), above.compress(result, axis=0)
        overlaps = np.minimum(_depths(below, above).max(axis=1), _depths(above, below).max(axis=1))
        result[result] = (overlaps > HAIR).all(axis=0)
        return result

    meet = batched(shades, floor, caster)
    floor, caster = floor.compress(meet), caster.compress(meet)
    lit = np.zeros(len(triangles), bool)
    lit[judged], lit[judged[floor]] = True, False

    roomy = (patchable & (areas > LEAST_PATCHED))[judged[floor]]
    floor, caster = floor.compress(roomy), caster.compress(roomy)
    beneath, weights = _patches(rows(floors, floor), rows(casters, caster), judged[floor])
    shares = np.abs(dots(crosses(weights[:, 0], weights[:, 1]), weights[:, 2]))
    worth = (shares > 1e-6) & (np.bincount(beneath, shares)[beneath] < MOST_COVER)
    lit[beneath[worth]] = True
    return Sunlight(lit, beneath[worth], weights[worth])


def _neighbours(floors: Floats, casters: Floats) -> tuple[Ints, Ints]:
    """The pairs whose boxes overlap along the light, floor by floor.

    Beyond the first `MOST_PAIRS + 1`, some may be missing.
    """
    own, others = _boxes(floors), _boxes(casters)
    count, pairs = max(len(casters), 1), np.zeros(0, int)
    by_place = np.lexsort((own[0, 1], own[0, 0] // STRIP))
    for first in range(0, len(floors), FLOORS_AT_A_TIME):
        some = by_place[first : first + FLOORS_AT_A_TIME]
        boxes = own.take(some, axis=2)
        whole = np.array([boxes[0].min(axis=1), boxes[1].max(axis=1)])[..., None]
        around = np.flatnonzero(_overhung(whole, others))
        met = np.flatnonzero(_overhung(boxes, others.take(around, axis=2)))
        floor, caster = np.divmod(met, max(len(around), 1))
        pairs = np.append(pairs, some.take(floor) * count + around.take(caster))
        if len(pairs) > 2 * MOST_PAIRS:
            pairs = np.partition(pairs, MOST_PAIRS)[: MOST_PAIRS + 1]
    return np.divmod(np.sort(pairs), count)


def _boxes(triangles: Floats) -> Floats:
    """(2, 3, triangles): the lowest and the highest along each axis."""
    corners = triangles.T.copy()
    return np.array([corners.min(axis=1), corners.max(axis=1)])


def _overhung(floors: Floats, casters: Floats) -> Flags:
    """For each floor's box, which of the casters' overlap it and reach higher."""
    (low, high), (start, end) = floors[..., None], casters
    near: Flags = end[2] > low[2] + HAIR
    for axis in (0, 1):
        near &= end[axis] > low[axis]
        near &= start[axis] < high[axis]
    return near


def _depths(triangles: Floats, others: Floats) -> Floats:
    """(3, 3, pairs): how far within the side facing each corner lies each corner of the other."""
    (x, y), (other_x, other_y) = triangles.T[:2].copy(), others.T[:2].copy()
    start, end = [1, 2, 0], [2, 0, 1]
    run, rise = x[end] - x[start], y[end] - y[start]
    length = np.hypot(run, rise) + 1e-9
    result: Floats = (run / length)[:, None] * (other_y - y[start, None])
    result -= (rise / length)[:, None] * (other_x - x[start, None])
    return result


def _patches(below: Floats, above: Floats, floor: Ints) -> tuple[Ints, Floats]:
    """Hexagons, with sides along their triangle's, each round a few shadows that lie together."""
    depths, heights = _depths(below, above), _depths(below, below).max(axis=1)
    low, high = depths.min(axis=1) - BLUR, depths.max(axis=1) + BLUR
    low, high = np.clip(low / heights, 0, 1), np.clip(high / heights, 0, 1)
    low, high = np.maximum(low, 1 + high - high.sum(0)), np.minimum(high, 1 + low - low.sum(0))

    cells = (np.concatenate([low + high, high - low]) * np.tile(heights, (2, 1)) / 2 // PATCH) % 64
    keys = (floor.astype(np.int64) << 36) + (1 << 6 * np.arange(6)) @ cells.astype(np.int64)
    order = np.argsort(keys)
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    low, high = (
        np.minimum.reduceat(low.T[order], firsts),
        np.maximum.reduceat(high.T[order], firsts),
    )

    hexagons = np.empty((len(firsts), len(HEXAGON), 3))
    for corner, (most, least, third) in enumerate(HEXAGON):
        hexagons[:, corner, most], hexagons[:, corner, least] = high[:, most], low[:, least]
        hexagons[:, corner, third] = 1 - high[:, most] - low[:, least]
    fan = fan_indices(1, len(HEXAGON))
    return np.repeat(floor[order[firsts]], len(fan) // 3), hexagons[:, fan].reshape(-1, 3, 3)
