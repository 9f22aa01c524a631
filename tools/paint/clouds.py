"""Clouds, heaped up from spheres."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.render.geometry.arrays import Floats
from game.render.geometry.clouds import CLOUD_KINDS
from tools.paint.fields import SIZE, blurred, finished, noise, over, rgb, rising

DEEP, SHADE, HALF_LIT, LIT = "#8ba3ee", "#b7bdf4", "#e9e0f8", "#fffaf3"
CUMULUS_SIZE = (768, 384)  # before it is halved


class Puff(NamedTuple):
    x: float
    y: float
    z: float  # toward the viewer
    radius: float


def _heaped(
    puffs: list[Puff], shape: tuple[int, int], light: tuple[float, float, float]
) -> tuple[Floats, Floats]:
    """The height of the nearest sphere at each pixel, and how squarely it faces the light."""
    heights, facing = np.full(shape, -np.inf, np.float32), np.zeros(shape, np.float32)
    for x, y, z, radius in puffs:
        rows, columns = (np.arange(int(at - radius), int(at + radius) + 2) for at in (y, x))
        dx, dy = (columns - x)[None] / radius, (rows - y)[:, None] / radius
        dz = np.sqrt(np.maximum(1 - dx * dx - dy * dy, 0))
        window = np.ix_(rows % shape[0], columns % shape[1])
        nearer = (dz > 0) & (z + dz * radius > heights[window])
        heights[window] = np.where(nearer, z + dz * radius, heights[window])
        facing[window] = np.where(
            nearer, dx * light[0] + dy * light[1] + dz * light[2], facing[window]
        )
    return heights, facing


def _budding(
    puff: Puff, dice: np.random.Generator, buds: int, turn: tuple[float, float]
) -> Iterator[Puff]:
    """A puff, and smaller ones round its rim."""
    yield puff
    for angle in np.linspace(*turn, buds) + dice.uniform(-0.3, 0.3, buds):
        out = puff.radius * dice.uniform(0.68, 0.85)
        x, y = puff.x + np.cos(angle) * out, puff.y + np.sin(angle) * out
        yield Puff(x, y, puff.z + puff.radius * 0.2, puff.radius * dice.uniform(0.32, 0.5))


def _shaded(light: Floats) -> Floats:
    picture = over(rgb(DEEP), SHADE, rising(light, -0.75, 0.05))
    picture = over(
        picture, HALF_LIT, 0.55 * rising(light, 0.1, 0.16) + 0.45 * rising(light, -0.1, 0.45)
    )
    return over(picture, LIT, 0.5 * rising(light, 0.42, 0.48) + 0.5 * rising(light, 0.25, 0.8))


def cloud_sea() -> Image.Image:
    """From above, lit from the south-west."""
    dice, swell = np.random.default_rng(4), noise(1, 2.0, 3, 14)
    puffs: list[Puff] = []
    for x, y in dice.uniform(0, SIZE - 1, (1500, 2)):
        rise = float(swell[int(y), int(x)])
        puff = Puff(x, y, rise * 42, dice.uniform(34, 62) + max(rise, 0) * 10)
        puffs += _budding(puff, dice, 6, (0, 5.4))
    heights, facing = _heaped(puffs, (SIZE, SIZE), (-0.62, 0.62, 0.48))
    heights = np.maximum(heights, swell * 42 - 10)

    horizon = np.full_like(heights, -np.inf)
    for step in range(6, 130, 6):
        horizon = np.maximum(horizon, np.roll(heights, (-step, step), (0, 1)) - step * 0.62)
    sunny = blurred(rising(heights - horizon, -22, 6), 2.5)
    sunk = (heights - heights.mean()) / heights.std()
    light = (
        0.36 * blurred(facing, 1.6) + 0.4 * blurred(facing, 12) + 0.26 * sunny + 0.12 * sunk - 0.24
    )
    # The lowest of it is lost in mist.
    return finished(over(_shaded(light), DEEP, 0.85 * rising(-blurred(sunk, 9), 0.7, 2.1)))


def cumulus() -> Image.Image:
    """Banks of cloud from the side, one above another. Each fades out at its foot."""
    dice = np.random.default_rng(8)
    return finished(np.concatenate([_bank(dice) for _ in range(CLOUD_KINDS)]))


def _bank(dice: np.random.Generator) -> Floats:
    width, height = CUMULUS_SIZE
    half = width / 2
    puffs: list[Puff] = []
    for row, (count, top, size) in enumerate([(5, 0.47, 0.25), (6, 0.2, 0.2), (5, -0.02, 0.2)]):
        for across in np.linspace(-0.68, 0.68, count) + dice.uniform(-0.05, 0.05, count):
            radius = size * dice.uniform(0.8, 1.1) * (1 - 0.7 * across**2)
            rise = top * (1 - 1.7 * across**2) * dice.uniform(0.75, 0.98) - 0.33
            puff = Puff(
                half * (1 + across), height / 2 - rise * half, row * half * 0.13, radius * half
            )
            puffs += _budding(puff, dice, 4, (-3.2, 0.1))
    # It is heaped on a larger sheet, so that nothing wraps round.
    heights, facing = _heaped(puffs, (height * 2, width), (-0.62, -0.68, 0.38))
    cover = np.isfinite(heights).astype(np.float32)
    y, x = np.meshgrid(np.linspace(0.5, -0.5, height), np.linspace(-1, 1, width), indexing="ij")
    soft = blurred(facing, 11) / np.maximum(blurred(cover, 11), 1e-3)
    light = (0.4 * facing + 0.45 * soft)[:height] + 0.6 * y + 0.02
    opacity = (cover[:height] * rising(y - 0.22 * x**4 - 0.08 * x**2, -0.46, -0.1))[..., None]
    return np.concatenate([_shaded(np.where(cover[:height], light, 1.0)), opacity], axis=-1)
