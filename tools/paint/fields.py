"""Fields of numbers that tile, and colours laid by them."""

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

from game.render.geometry.arrays import Floats

SIZE = 2048  # pixels; pictures are painted large and then halved, to smooth their edges


def noise(
    seed: int, falloff: float, least: float = 2, most: float = 400, size: int = SIZE
) -> Floats:
    """Mean 0 and deviation 1, with from `least` to `most` waves across. Less falloff is rougher."""
    waves = np.hypot(np.fft.fftfreq(size, 1 / size)[:, None], np.arange(size // 2 + 1))
    spectrum = (waves >= least) * (waves + least) ** -falloff * np.exp(-((waves / most) ** 2))
    field = np.fft.irfft2(
        spectrum * np.exp(2j * np.pi * np.random.default_rng(seed).random(waves.shape))
    )
    result: Floats = (field / field.std()).astype(np.float32)
    return result


def blurred(field: Floats, pixels: float) -> Floats:
    result: Floats = np.fft.ifft2(ndimage.fourier_gaussian(np.fft.fft2(field), pixels)).real
    return result


def warped(field: Floats, across: Floats, down: Floats) -> Floats:
    rows, columns = np.indices(field.shape)
    result: Floats = ndimage.map_coordinates(
        field, [rows + down, columns + across], order=1, mode="grid-wrap"
    )
    return result


def rising(field: Floats, low: float, high: float) -> Floats:
    """0 below `low` and 1 above `high`, smoothly."""
    share = np.clip((field - low) / (high - low), 0, 1)
    result: Floats = share * share * (3 - 2 * share)
    return result


def rgb(colour: str) -> Floats:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def over(picture: Floats, colour: str | Floats, cover: Floats) -> Floats:
    return (
        picture
        + ((rgb(colour) if isinstance(colour, str) else colour) - picture) * cover[..., None]
    )


def finished(picture: Floats, shrink: int = 2) -> Image.Image:
    return Image.fromarray(np.rint(np.clip(picture, 0, 1) * 255).astype(np.uint8)).reduce(shrink)
