"""Light to add to a sky. Black leaves it as it is."""

from PIL import Image

from tools.paint.fields import SIZE, finished, noise, over, rgb, rising, warped


def cirrus() -> Image.Image:
    density = noise(41, 2.2, 3, 60, size=SIZE // 2)
    cover = 0.5 * rising(density, 0.6, 0.68) + 0.5 * rising(density, -0.3, 2.0)
    return finished(over(rgb("#000000"), "#fff0e0", cover))


def nebula() -> Image.Image:
    size = SIZE // 2
    across, down = (noise(seed, 1.9, 3, size=size) * 14 for seed in (51, 52))
    gas, glow = (warped(noise(seed, 1.7, 2, size=size), across, down) for seed in (53, 54))
    picture = over(rgb("#000000"), "#2c1670", rising(gas, -1.0, 1.2))
    picture = over(picture, "#8a2c9c", 0.8 * rising(gas, 0.6, 2.6))
    return finished(over(picture, "#0c5a94", 0.6 * rising(glow, 0.3, 2.4)))
