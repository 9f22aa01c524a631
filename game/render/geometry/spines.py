"""Lays a pattern along a curved floor, so that its chequer follows the road."""

import numpy as np

from game.render.geometry.arrays import Flags, Floats, crosses, dots, units

SPACING = 0.25  # metres between the stations that points are measured from
MOST_STATIONS = 2400
COARSE = 8  # the search for the nearest station first looks at one in so many
PERIOD = 2.0  # a closed road holds a whole number of these, so that its ends match


def along_spine(spine: Floats, points: Floats) -> tuple[Floats, float]:
    """Each point as metres across the road, along it and above it; and the road's length."""
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(spine[:, 0], axis=0), axis=1)))
    total = float(travelled[-1])
    marks = np.linspace(0, total, min(int(total / SPACING) + 2, MOST_STATIONS))
    stations = np.stack([np.interp(marks, travelled, each) for each in spine.reshape(-1, 6).T], 1)
    centres, across = stations[:, :3], units(stations[:, 3:])
    ahead = units(np.gradient(centres, axis=0))

    coarse = centres[::COARSE].astype(np.float32)
    rough = np.argmin(dots(coarse, coarse) - points.astype(np.float32) @ coarse.T * 2, axis=1)
    near = np.clip(rough[:, None] * COARSE + np.arange(-COARSE, COARSE + 1), 0, len(marks) - 1)
    offsets = points[:, None] - centres[near]
    nearest = near[np.arange(len(points)), np.argmin(dots(offsets, offsets), axis=1)]

    offset = points - centres[nearest]
    above = dots(offset, crosses(across, ahead)[nearest])
    along = marks[nearest] + dots(offset, ahead[nearest])
    return np.stack([dots(offset, across[nearest]), along, above], axis=1), total


def road_charts(
    measures: Floats, total: float, closed: bool, on_top: Flags
) -> tuple[Floats, Flags]:
    """From (faces, 3) of `along_spine`'s measures. Also says which faces cross a seam."""
    across, along, above = np.moveaxis(measures, -1, 0)
    # Up the side of a gutter or a tube, it is measured round the curve.
    angle = np.arctan2(np.abs(above), np.abs(across))
    curved = np.abs(above) > 0.02
    round_side = np.where(curved, np.hypot(across, above) / np.sinc(angle / np.pi), np.abs(across))
    overhead = (np.ptp(np.sign(across), axis=1) > 1) & (angle.min(axis=1) > 1)
    round_side = np.where(overhead[:, None], round_side, np.copysign(round_side, across))

    wraps = closed & (np.ptp(along, axis=1) > total / 2)
    along = along + total * (wraps[:, None] & (along < total / 2))
    if closed:
        along = along * max(round(total / PERIOD), 1) * PERIOD / total
    top = on_top[:, None]
    charts = np.stack([np.where(top, round_side, along), np.where(top, along, above)], axis=-1)
    return charts, wraps | overhead
