"""Banks of cloud that stand on a sea of it."""

from math import hypot, pi

import numpy as np
from numpy.typing import NDArray

from game.render.geometry.arrays import Floats, columns, fan_indices
from game.render.geometry.mesh import Buffers

CLOUD_LAYOUT = "4f spot, 2f corner, 2f texel"
CLOUD_KINDS = 4  # in the picture, one above another
# The ways that the sides of a cloud's outline face, anticlockwise.
SIDES = np.array([(1, 0), (1, 1.6), (0, 1), (-1, 1.6), (-1, 0), (-1, -2.4), (0, -1), (1, -2.4)])
FAINTEST = 4  # in 255ths
# Metres out, count and half width.
RINGS = ((1150, 10, 215), (620, 15, 85), (440, 18, 60), (320, 12, 48), (220, 9, 38))
NEAR_TOWERS = 360.0  # metres


def cloud_outlines(opacity: NDArray[np.uint8]) -> Floats:
    """Close round each kind in a picture: on a CPU, every transparent pixel costs time."""
    height, width = opacity.shape
    shown = opacity >= FAINTEST
    rows = np.flatnonzero(shown.any(axis=1))
    ends = np.array([shown.argmax(axis=1) - 1, width + 1 - shown[:, ::-1].argmax(axis=1)])
    kinds, ys = np.divmod((rows + 0.5) / height * CLOUD_KINDS, 1)
    points = np.stack(np.broadcast_arrays(ends[:, rows] / width * 2 - 1, ys - 0.5), axis=-1)
    reaches = np.zeros((CLOUD_KINDS, len(SIDES)))
    np.maximum.at(reaches, kinds.astype(int), (points @ SIDES.T).max(axis=0))
    reaches += np.abs(SIDES[:, 1]) * CLOUD_KINDS / height  # filtering spreads a row
    pairs = np.stack([SIDES, np.roll(SIDES, -1, axis=0)], axis=1)
    both = np.stack([reaches, np.roll(reaches, -1, axis=1)], axis=-1)
    corners: Floats = np.linalg.solve(pairs, both[..., None])[..., 0]
    return corners.clip((-1, -0.5), (1, 0.5))


def cloud_buffers(footings: Floats, drop: float, outlines: Floats) -> tuple[Buffers, Floats, int]:
    """One at the foot of each tower, and rings of them.

    Also gives their centres and radii, and how many of them, from the first, the low tier draws:
    those of the near towers, and those on the horizon.
    """
    dice = np.random.default_rng(3)
    feet = [(x, y, -drop + half * 0.3, 8 + half * 2.0) for x, y, half in footings.tolist()]
    spots = [foot for foot in feet if hypot(*foot[:2]) < NEAR_TOWERS]
    far_feet, essential = [foot for foot in feet if foot not in spots], len(spots) + RINGS[0][1]
    for distance, count, radius in RINGS:
        for angle in (np.arange(count) + dice.uniform(0, 0.7, count)) * 2 * pi / count:
            reach = distance * dice.uniform(0.85, 1.15)
            size = radius * dice.uniform(0.7, 1.3)
            spots.append((np.sin(angle) * reach, np.cos(angle) * reach, -drop + size * 0.2, size))

    spots += far_feet
    kinds = dice.integers(CLOUD_KINDS, size=len(spots))
    corners, kinds = outlines[kinds].reshape(-1, 2), np.repeat(kinds, len(SIDES))
    texels = np.stack([corners[:, 0] / 2 + 0.5, (corners[:, 1] + 0.5 + kinds) / CLOUD_KINDS], 1)
    indices = fan_indices(len(spots), len(SIDES))
    vertices = columns(np.repeat(spots, len(SIDES), axis=0), corners, texels)
    return Buffers(CLOUD_LAYOUT, vertices, indices), np.array(spots), essential
