"""A planet and a salt marsh, from above."""

import numpy as np
from PIL import Image

from tools.paint.fields import blurred, finished, noise, over, rgb, rising, warped


def planet() -> Image.Image:
    height, damp = noise(21, 2.05, 2, 220), noise(12, 1.9, 3, 160)
    picture = over(rgb("#0c3aa0"), "#1769d2", rising(height, -1.6, 0.4))
    picture = over(picture, "#25a2e0", 0.7 * rising(blurred(height, 4), 0.36, 0.4))
    picture = over(picture, "#5fdce0", 0.8 * rising(height, 0.55, 0.58))
    soil = over(rgb("#2c9668"), "#62bc74", rising(damp, -0.45, -0.4))
    soil = over(soil, "#dcc888", rising(damp + height * 0.5, 1.05, 1.1))
    relief = blurred(height + 0.3 * np.abs(noise(13, 1.6, 10, 90)), 3)
    slope = np.roll(relief, 4, 1) - relief
    soil = (
        soil
        * (0.86 + 0.14 * rising(slope, -0.025, -0.015) + 0.08 * rising(slope, 0.03, 0.04))[
            ..., None
        ]
    )
    picture = over(picture, soil, rising(height, 0.68, 0.7))

    # Weather is noise dragged along the contours of a smoother field, which curls it.
    down, across = np.array(np.gradient(noise(14, 2.0, 2, 6)))
    cloud = noise(15, 1.8, 4, 200)
    for _ in range(3):
        cloud = warped(cloud, down * 2600, across * -2600)
    cloud = cloud + 0.13 * noise(16, 1.0, 40, 160)
    picture = over(
        picture, "#08286e", 0.4 * rising(np.roll(blurred(cloud, 3), (7, -9), (0, 1)), 0.5, 0.75)
    )
    picture = over(
        picture, "#cfe6ff", 0.2 * rising(cloud, -0.1, 0.6) + 0.55 * rising(cloud, 0.6, 0.68)
    )
    return finished(over(picture, "#ffffff", 0.95 * rising(cloud, 1.0, 1.08)))


def flats() -> Image.Image:
    """Bars of salt in still water, each ringed by the marks of old tides."""
    height = noise(31, 2.3, 3, 12)
    picture = over(rgb("#6cb4cc"), "#b0e0dc", rising(height, -1.6, 0.9))
    gradient = np.hypot(*np.gradient(height)) + 1e-4
    from_mark = np.abs(height * 3 % 1 - 0.5) / (3 * gradient)
    picture = over(
        picture, "#f4fbf6", 0.6 * rising(-from_mark, -3.2, -1.2) * rising(height, -0.9, 0.7)
    )
    picture = over(picture, "#fbe2d6", rising((height - 1.0) / gradient, -1, 1))
    return finished(over(picture, "#fff8f0", rising((height - 1.3) / gradient, -1, 1)))
