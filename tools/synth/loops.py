"""Rolling and wind. They are built from their spectra, so each ends exactly where it begins."""

import math
from typing import NamedTuple

import numpy as np

from game.audio.library import ROLL_SPEEDS, SAMPLE_RATE, WIND_SPEEDS
from game.level.built import BALL_RADIUS, Surface
from tools.synth.mastering import at_loudness
from tools.synth.waves import Signal, bump, chance, clock, noise

ROLL_SECONDS = 1.6
WIND_SECONDS = 3.0
ROLL_LOUDNESS = dict(zip(ROLL_SPEEDS, (-30.5, -26.0, -23.5), strict=True))  # LUFS
WIND_LOUDNESS = dict(zip(WIND_SPEEDS, (-33.0, -25.0), strict=True))
PITCH_POWER = 0.38  # pitch rises as this power of speed

Band = tuple[float, float, float]  # centre in Hz at the middle speed, width in octaves, level


class Texture(NamedTuple):
    rumble: tuple[Band, ...]
    grain: Band  # the sound of one bump in the floor
    grains_per_metre: float
    grain_level: float
    regular: bool  # joints and treads come evenly; grit does not
    decibels: float = 0.0


TEXTURES: dict[Surface, Texture] = {
    "normal": Texture(
        ((150, 0.6, 1.0), (410, 0.1, 0.55), (690, 0.08, 0.3), (1100, 0.9, 0.12)),
        (620, 0.7, 1), 0.5, 0.4, True,
    ),
    "ice": Texture(
        ((260, 0.5, 0.5), (1650, 0.03, 1.0), (2620, 0.03, 0.7), (3800, 0.7, 0.22)),
        (4200, 0.4, 1), 3, 0.2, False, -3,
    ),
    "grip": Texture(((135, 0.45, 1.0), (300, 0.3, 0.4)), (420, 0.8, 1), 7, 1.0, True),
    "rough": Texture(((110, 0.7, 1.0), (520, 0.8, 0.25)), (1300, 1.0, 1), 22, 0.9, False, 1),
    "dead": Texture(((130, 0.5, 1.0), (380, 0.7, 0.2)), (200, 0.5, 1), 2, 0.25, False, -3),
}  # fmt: skip


def rolling(surface: Surface, speed: float) -> Signal:
    texture, seed = TEXTURES[surface], f"{surface} {speed}"
    time = clock(ROLL_SECONDS)
    metres = speed * ROLL_SECONDS
    rise = (speed / ROLL_SPEEDS[1]) ** PITCH_POWER
    turns = round(metres / (2 * math.pi * BALL_RADIUS))
    wobble = 1 + 0.22 * np.sin(2 * np.pi * turns * time / ROLL_SECONDS)

    count = round(metres * texture.grains_per_metre)
    luck = chance(seed)
    places = (np.arange(count) + (0.5 if texture.regular else luck.random(count))) / count
    bumps = np.zeros_like(time)
    bumps[(places * len(time)).astype(int)] = luck.uniform(0.6 if texture.regular else -1, 1, count)
    scuff = np.fft.rfft(noise(time, "scuff") * np.exp(-time / 0.004))
    grains = _coloured(np.fft.irfft(np.fft.rfft(bumps) * scuff), (texture.grain,), rise)

    sound = _coloured(noise(time, seed), texture.rumble, rise) * wobble
    sound += texture.grain_level * grains
    return at_loudness(sound, ROLL_LOUDNESS[speed] + texture.decibels)


def wind(speed: float) -> Signal:
    time = clock(WIND_SECONDS)
    rise = math.sqrt(speed / WIND_SPEEDS[0])
    turn = 2 * np.pi * time / WIND_SECONDS
    sides = []
    for side in range(2):
        rush = _coloured(noise(time, f"rush {speed} {side}"), ((480, 1.3, 1.0),), rise)
        howl = _coloured(noise(time, f"howl {speed} {side}"), ((820 + 130 * side, 0.1, 1.0),), rise)
        gusts = 1 + 0.12 * np.sin(2 * turn + side) + 0.1 * np.sin(5 * turn + 2 * side)
        sides.append(rush * gusts + howl * (0.25 + 0.15 * np.sin(turn + 3 * side)))
    return at_loudness(np.column_stack(sides), WIND_LOUDNESS[speed])


def _coloured(loop: Signal, bands: tuple[Band, ...], rise: float) -> Signal:
    """Keeps these bands, with their centres raised by a ratio, at unit power."""
    hz = np.asarray(np.fft.rfftfreq(len(loop), 1 / SAMPLE_RATE), np.float64)
    response = sum(level * bump(hz, centre * rise, octaves) for centre, octaves, level in bands)
    sound = np.fft.irfft(np.fft.rfft(loop) * response)
    return np.asarray(sound / sound.std())
