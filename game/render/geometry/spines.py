"""Lays a pattern along a curved floor, so that its chequer follows the road."""

import numpy as np

from game.render.geometry.arrays import Flags, Floats, Ints, crosses, dots, rows, units

SPACING = 0.25  # metres between the stations that points are measured from
MOST_STATIONS = 2400
PAIRS_AT_A_TIME = 50_000  # of a point and a station, which then stay in the processor's cache
COARSE = 8  # on a long road, the search for the nearest station first looks at one in so many
PERIOD = 2.0  # a closed road holds a whole number of these, so that its ends match


def lap_of(spine: Floats) -> float:
    """A closed road's length, and 0 for any other."""
    return float(_travelled(spine)[-1]) if np.abs(spine[0, 0] - spine[-1, 0]).max() < 1e-3 else 0.0


def along_spine(spine: Floats, points: Floats) -> Floats:
    """Each point as metres across the road, along it and above it."""
    travelled = _travelled(spine)
    count = min(int(travelled[-1] / SPACING) + 2, MOST_STATIONS)
    marks = np.arange(count) * (travelled[-1] / (count - 1))
    stations = np.array([np.interp(marks, travelled, each) for each in spine.reshape(-1, 6).T]).T
    centres, across = stations[:, :3], units(stations[:, 3:])
    padded = np.concatenate([centres[:1], centres, centres[-1:]])
    ahead = units(padded[2:] - padded[:-2])

    nearest = _nearest(centres, points)
    offsets = points - rows(centres, nearest)
    axes = (across, ahead, crosses(across, ahead))
    measures = np.array([dots(offsets, rows(axis, nearest)) for axis in axes])
    measures[1] += marks.take(nearest)
    return measures.T


def _travelled(spine: Floats) -> Floats:
    steps = spine[1:, 0] - spine[:-1, 0]
    return np.concatenate([[0.0], np.sqrt(dots(steps, steps)).cumsum()])


def _nearest(centres: Floats, points: Floats) -> Ints:
    """For each point, the centre that is closest."""
    # With these, a product gives the squared distance, less what is the same for every centre.
    terms = np.concatenate([-2 * centres.T, dots(centres, centres)[None]])
    padded = np.concatenate([points, np.ones((len(points), 1))], axis=1)
    if len(points) * len(centres) <= PAIRS_AT_A_TIME:
        return np.asarray((padded @ terms).argmin(axis=1))
    coarse, around = terms[:, ::COARSE].copy(), np.arange(-COARSE, COARSE + 1)
    near = (np.arange(0, len(centres), COARSE)[:, None] + around).clip(0, len(centres) - 1)
    near_terms, found = rows(terms.T, near), []
    batch = PAIRS_AT_A_TIME // max(len(near), near_terms[0].size)
    for first in range(0, len(points), batch):
        some = padded[first : first + batch]
        rough = (some @ coarse).argmin(axis=1)
        fine = (rows(near_terms, rough) @ some[..., None])[..., 0].argmin(axis=1)
        found.append(near[rough, fine])
    return np.concatenate(found)


def road_charts(
    measures: Floats, triangles: Ints, laps: Floats, on_top: Flags
) -> tuple[Floats, Flags]:
    """From `along_spine`'s measures, with a lap for each face. Also says which cross a seam."""
    across, along, above = measures.T
    # Up the side of a gutter or a tube, it is measured round the curve.
    angle = np.arctan2(np.abs(above), np.abs(across))
    curved = np.abs(above) > 0.02
    round_side = np.where(curved, np.hypot(across, above) / np.sinc(angle / np.pi), np.abs(across))
    corners = np.ascontiguousarray(triangles.T)
    side, along, round_side = (each.take(corners) for each in (np.sign(across), along, round_side))
    overhead = (np.ptp(side, axis=0) > 1) & (angle > 1).take(corners).all(axis=0)
    np.negative(round_side, out=round_side, where=(side < 0) & ~overhead)

    closed = laps > 0
    wraps = closed & (np.ptp(along, axis=0) > laps / 2)
    along += laps * (wraps & (along < laps / 2))
    along[:, closed] *= np.maximum(np.rint(laps[closed] / PERIOD), 1) * PERIOD / laps[closed]
    charts = [np.where(on_top, round_side, along), np.where(on_top, along, above.take(corners))]
    return np.array(charts).T, wraps | overhead
