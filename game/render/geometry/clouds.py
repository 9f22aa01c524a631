"""Banks of cloud that stand on a sea of it."""

from math import hypot, pi

import numpy as np

from game.render.geometry.arrays import Floats, columns, fan_indices
from game.render.geometry.mesh import Buffers

CLOUD_LAYOUT = "4f spot, 2f corner, 2f texel"
CLOUD_KINDS = 4  # in the picture, one above another
# Round the picture of a cloud, closely: on a CPU, every transparent pixel costs time.
OUTLINE = np.array(
    [
        (-1, -0.1),
        (-0.6, -0.5),
        (0.6, -0.5),
        (1, -0.1),
        (0.95, 0.1),
        (0.4, 0.5),
        (-0.4, 0.5),
        (-0.95, 0.1),
    ]
)
# Metres out, count and half width.
RINGS = ((1150, 10, 215), (620, 15, 85), (440, 18, 60), (320, 12, 48), (220, 9, 38))
NEAR_TOWERS = 360.0  # metres


def cloud_buffers(footings: Floats, drop: float) -> tuple[Buffers, Floats, int]:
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
    count, corners = len(spots), np.tile(OUTLINE, (len(spots), 1))
    kinds = np.repeat(dice.integers(CLOUD_KINDS, size=count), len(OUTLINE))
    texels = np.stack([corners[:, 0] / 2 + 0.5, (corners[:, 1] + 0.5 + kinds) / CLOUD_KINDS], 1)
    indices = fan_indices(count, len(OUTLINE))
    vertices = columns(np.repeat(spots, len(OUTLINE), axis=0), corners, texels)
    return Buffers(CLOUD_LAYOUT, vertices, indices), np.array(spots), essential
