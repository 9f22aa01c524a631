"""Oscillators, noise, envelopes and filters. A signal is (frames,) or, in stereo, (frames, 2)."""

import zlib
from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.audio.library import SAMPLE_RATE

Signal = NDArray[np.float64]
Curve = Signal | float  # a value that may change from frame to frame
Partial = tuple[float, float, float]  # frequency ratio, amplitude, seconds to decay by e

HIGHEST_HZ = 18000.0  # nothing is made above this, so nothing aliases
TABLE_FRAMES = 4096
SWEEP_TABLES = 8

_HARMONICS = np.arange(1, 513, dtype=np.float64)
SAW = 1 / _HARMONICS
SQUARE = SAW * (_HARMONICS % 2)
PULSE = SAW * np.sin(_HARMONICS * np.pi * 0.28)


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Signal:
    """The time at each frame."""
    return np.arange(frames(seconds), dtype=np.float64) / SAMPLE_RATE


def hertz(pitch: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def chance(seed: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(seed.encode("utf-8")))


def noise(time: Signal, seed: str) -> Signal:
    return chance(seed).standard_normal(len(time))


def decay(time: Signal, seconds: float) -> Signal:
    return np.exp(-time / seconds)


def glide(time: Signal, start: float, end: float, seconds: float) -> Signal:
    """From one value toward another, by a time constant."""
    return end + (start - end) * decay(time, seconds)


def gate(time: Signal, attack: float, release: float) -> Signal:
    """Rises from nothing at the start, and falls to nothing at the end."""
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2)
    fall = np.minimum((time[-1] - time) / release, 1)
    return np.asarray(rise * fall**2)


def vibrato(time: Signal, cents: float, rate: float = 5.4, onset: float = 0.3) -> Signal:
    """A frequency ratio whose waver grows as the note is held."""
    depth = np.minimum(time / onset, 1) ** 2
    return np.asarray(np.exp2(cents / 1200 * depth * np.sin(2 * np.pi * rate * time)))


def cycles(time: Signal, hz: Curve) -> Signal:
    return np.asarray(np.cumsum(np.broadcast_to(hz, time.shape)) / SAMPLE_RATE)


def sine(time: Signal, hz: Curve, bend: Curve = 0.0) -> Signal:
    """`bend` is added to the phase, in radians, for frequency modulation."""
    return np.sin(2 * np.pi * cycles(time, hz) + bend)


def oscillator(
    time: Signal,
    harmonics: Signal,
    hz: Curve,
    cutoff: Curve = HIGHEST_HZ,
    resonance: float = 0.7,
    phase: float = 0.0,
) -> Signal:
    """A band-limited wave through a two-pole low-pass filter that may sweep.

    The filter is baked into a few wavetables, and the sweep blends between them.
    """
    harmonics = harmonics[: int(HIGHEST_HZ / np.max(hz))]
    cutoffs = np.geomspace(np.min(cutoff), np.max(cutoff) + 1, SWEEP_TABLES)
    over = _HARMONICS[: len(harmonics)] * np.mean(hz) / cutoffs[:, None]
    spectra = np.zeros((SWEEP_TABLES, TABLE_FRAMES // 2 + 1), complex)
    spectra[:, 1 : len(harmonics) + 1] = -1j * harmonics / np.hypot(1 - over**2, over / resonance)
    tables = np.fft.irfft(spectra) * TABLE_FRAMES / 2

    along = (cycles(time, hz) + phase) % 1 * TABLE_FRAMES
    left = along.astype(int)
    right, past = (left + 1) % TABLE_FRAMES, along - left
    openness = np.interp(cutoff, cutoffs, np.arange(SWEEP_TABLES))
    table = np.minimum(np.asarray(openness, int), SWEEP_TABLES - 2)
    duller, brighter = (
        tables[row, left] * (1 - past) + tables[row, right] * past for row in (table, table + 1)
    )
    return np.asarray(duller + (brighter - duller) * (openness - table))


def struck(time: Signal, hz: float, partials: Iterable[Partial]) -> Signal:
    """A bar, bell or string: partials that each die away at their own rate."""
    sound = np.zeros_like(time)
    for ratio, amplitude, seconds in partials:
        if hz * ratio < HIGHEST_HZ:
            sound += amplitude * np.sin(2 * np.pi * hz * ratio * time) * decay(time, seconds)
    return sound


def filtered(
    sound: Signal, kind: Literal["lowpass", "highpass", "bandpass"], *hz: float, order: int = 2
) -> Signal:
    sections = signal.butter(order, np.squeeze(hz), kind, fs=SAMPLE_RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound, axis=0))


def hiss(time: Signal, low: float, high: float, seed: str = "hiss") -> Signal:
    """A band of noise, of unit power."""
    band = filtered(noise(time, seed), "bandpass", low, high)
    return np.asarray(band / band.std())


def bump(hz: Signal, centre: Curve, octaves: float) -> Signal:
    """A bell-shaped response about a frequency."""
    return np.exp(-0.5 * (np.log2(np.maximum(hz, 1) / centre) / octaves) ** 2)


def whoosh(time: Signal, start_hz: float, end_hz: float, seed: str = "whoosh") -> Signal:
    """A band of noise, of unit power, whose centre sweeps."""
    hz, at, spectra = signal.stft(noise(time, seed), SAMPLE_RATE, nperseg=512)
    centres = np.geomspace(start_hz, end_hz, len(at))
    swept = signal.istft(spectra * bump(hz[:, None], centres, 0.5) / np.sqrt(centres))[1]
    return np.asarray(swept[: len(time)] / swept.std())
