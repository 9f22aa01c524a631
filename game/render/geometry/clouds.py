"""Banks of cumulus, and the noise that skies and grounds are patterned with."""

from functools import cache
from itertools import product
from math import pi

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.render.geometry.arrays import Floats, columns, fan_indices
from game.render.geometry.mesh import Buffers

CLOUD_LAYOUT = "4f spot, 2f corner, 2f texel"
CLOUD_SIZE = (384, 192)
CLOUD_KINDS = 4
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
NOISE_SIZE = 256
SEA_LEVELS = (0.4, 0.5, 0.59, 0.68)  # the least noise at which each layer of the sea has puffs
SEA_PUFFS = 2600  # places tried for each layer
FOOTED_WITHIN = 400.0  # further towers just fade into the haze
RINGS = ((1050.0, 20), (620.0, 15), (440.0, 18), (320.0, 12), (220.0, 9))  # metres out, and count
EXTRA_CLOUDS = sum(count for _, count in RINGS[2:])  # the last ones, which the low tier leaves out


def cloud_buffers(footings: Floats, drop: float) -> tuple[Buffers, Floats]:
    """One at the foot of each near tower, and then rings of them, from the furthest inward.

    Also gives their centres and radii.
    """
    dice = np.random.default_rng(3)
    near = footings[np.hypot(footings[:, 0], footings[:, 1]) < FOOTED_WITHIN]
    spots = [(x, y, -drop - 1, 8 + half * 2.3) for x, y, half in near.tolist()]
    for distance, count in RINGS:
        for angle in (np.arange(count) + dice.uniform(0, 0.7, count)) * 2 * pi / count:
            reach = distance * dice.uniform(0.85, 1.15)
            size = (16 + distance * 0.11) * dice.uniform(0.7, 1.3)
            spots.append((np.sin(angle) * reach, np.cos(angle) * reach, -drop + size * 0.2, size))

    count, corners = len(spots), np.tile(OUTLINE, (len(spots), 1))
    kinds = np.repeat(dice.integers(CLOUD_KINDS, size=count), len(OUTLINE))
    texels = np.stack([corners[:, 0] / 2 + 0.5, (corners[:, 1] + 0.5 + kinds) / CLOUD_KINDS], 1)
    indices = fan_indices(count, len(OUTLINE))
    vertices = columns(np.repeat(spots, len(OUTLINE), axis=0), corners, texels)
    return Buffers(CLOUD_LAYOUT, vertices, indices), np.array(spots)


@cache
def cloud_pictures() -> NDArray[np.uint8]:
    """One above another. Red is light, green is depth inside the outline, blue is opacity."""
    dice = np.random.default_rng(8)
    picture = np.concatenate([_cumulus(dice) for _ in range(CLOUD_KINDS)])
    return (np.clip(picture, 0, 1) * 255).astype(np.uint8)


def _cumulus(dice: np.random.Generator) -> Floats:
    """A heap of lit spheres, the lower ones in front."""
    width, height = CLOUD_SIZE
    x = np.linspace(-1, 1, width, dtype=np.float32)
    y = np.linspace(-0.5, 0.5, height, dtype=np.float32)
    inside = np.full((height, width), -1, np.float32)
    nearest, light = inside.copy(), np.ones_like(inside)
    for cx, cy, cz, radius in _puffs(dice):
        reach = radius + 0.03
        rows = slice(*np.searchsorted(y, (cy - reach, cy + reach)))
        cols = slice(*np.searchsorted(x, (cx - reach, cx + reach)))
        dx, dy = (x[cols] - cx)[None], (y[rows] - cy)[:, None]
        squared = dx * dx + dy * dy
        dz = np.sqrt(np.maximum(radius * radius - squared, 0))
        within = radius - np.sqrt(squared)
        cover = np.clip(within * width / 2 + 0.5, 0, 1) * np.clip(
            (cz + dz - nearest[rows, cols]) * 45 + 0.5, 0, 1
        )
        lit = 0.5 + (dy * 0.72 - dx * 0.5 + dz * 0.2) / radius * 0.3 + (cy + dy) * 0.72 - cx * 0.1
        cover = np.where(
            within > np.maximum(inside[rows, cols], -0.03),
            np.maximum(cover, inside[rows, cols] < 0),
            cover,
        )
        light[rows, cols] += (lit - light[rows, cols]) * cover
        nearest[rows, cols] = np.where(
            within > 0, np.maximum(nearest[rows, cols], cz + dz), nearest[rows, cols]
        )
        inside[rows, cols] = np.maximum(inside[rows, cols], within)
    base = np.clip((y[:, None] + 0.45 - 0.3 * x**4 - 0.08 * x**2) / 0.36, 0, 1)
    opacity = base * base * (3 - 2 * base)
    return np.stack([light, 0.5 + inside * 16, opacity, np.ones_like(light)], axis=-1)


def _puffs(dice: np.random.Generator) -> list[tuple[float, float, float, float]]:
    puffs = []
    for row, (count, level, size) in enumerate(
        [(7, 0.17, 0.22), (8, -0.06, 0.19), (7, -0.27, 0.2)]
    ):
        for across in np.linspace(-0.74, 0.74, count) + dice.uniform(-0.05, 0.05, count):
            radius = size * dice.uniform(0.7, 1.15) * (1 - 0.5 * across**2)
            rise = (level + 0.3) * (1 - 1.25 * across**2) * dice.uniform(0.72, 1.05) - 0.3
            puffs.append((across, rise, row * 0.12, radius))
            for angle in dice.uniform(-0.2, pi + 0.2, 3):
                out = radius * 0.82
                small = radius * dice.uniform(0.28, 0.45)
                puffs.append(
                    (
                        across + np.cos(angle) * out,
                        rise + np.sin(angle) * out,
                        row * 0.12 + radius * 0.25,
                        small,
                    )
                )
    return [tuple(map(float, puff)) for puff in puffs]  # type: ignore[misc]


def sea_layers(size: int) -> NDArray[np.uint8]:
    """Four layers of round puffs that tile, each sparser than the last."""
    dice, density = np.random.default_rng(2), noise_picture()[..., 1]
    layers = []
    for least in SEA_LEVELS:
        layer = Image.new("L", (size, size))
        circle = ImageDraw.Draw(layer).circle
        spots = dice.random((SEA_PUFFS, 2))
        excess = density[*(spots * NOISE_SIZE).astype(int).T] - least
        radii = (0.004 + np.minimum(excess, 0.1) * 0.2) * dice.uniform(0.7, 1.3, SEA_PUFFS)
        for shift in product((-1, 0, 1), repeat=2):
            shown = (excess > 0) & (np.abs(spots + shift - 0.5).max(axis=1) < 0.5 + radii)
            for x, y, radius in (columns(spots + shift, radii)[shown] * size).tolist():
                circle((x, y), radius, 255)
        layers.append(layer)
    return np.asarray(Image.merge("RGBA", layers))


@cache
def noise_picture() -> NDArray[np.float32]:
    """Four channels of cloudy noise that tile, each rougher than the last."""
    dice = np.random.default_rng(5)
    cycles = np.hypot(
        np.fft.fftfreq(NOISE_SIZE, 1 / NOISE_SIZE)[:, None], np.arange(NOISE_SIZE // 2 + 1)
    )
    channels = []
    for falloff in (2.7, 1.9, 1.6, 0.9):
        spectrum = (cycles > 1.5) * (cycles + 2) ** -falloff * np.exp(-((cycles / 70) ** 2))
        field = np.fft.irfft2(spectrum * np.exp(2j * pi * dice.random(cycles.shape)))
        channels.append(0.5 + field / field.std() * 0.17)
    return np.stack(channels, axis=-1, dtype=np.float32)
