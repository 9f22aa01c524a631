"""Loudness, limiting, and the Ogg file."""

import io
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage, signal

from game.audio.library import LOOP_OVERLAP, SAMPLE_RATE, is_loop
from game.store.files import write_atomically
from tools.synth.waves import Signal, filtered, frames, gain

LIMITER_SECONDS = 0.012
OGG_COMPRESSION = 0.65  # about 115 kbit/s in stereo
OGG_BLOCK_FRAMES = 16384  # libsndfile overflows its stack when given minutes at once


def loudness(sound: Signal) -> float:
    """In LUFS, near enough: treble-weighted power from two speakers, less the quiet stretches."""
    shelf = signal.bilinear([gain(4), 2 * np.pi * 1900], [1, 2 * np.pi * 1900], SAMPLE_RATE)
    weighted = filtered(signal.lfilter(*shelf, sound, axis=0), "highpass", 60, order=1)
    block = frames(0.4)
    power = 2 * (weighted**2).reshape(len(sound), -1).mean(axis=1)
    blocks = np.add.reduceat(power, np.arange(0, len(power), block)) / block
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.7)


def at_loudness(sound: Signal, lufs: float) -> Signal:
    return sound * gain(lufs - loudness(sound))


def at_peak(sound: Signal, peak: float) -> Signal:
    return np.asarray(sound * peak / np.abs(sound).max())


def limited(loop: Signal, ceiling: float) -> Signal:
    """A stereo loop, turned down smoothly just around each peak that passes the ceiling."""
    width = frames(LIMITER_SECONDS) | 1
    allowed = ceiling / np.maximum(np.abs(loop).max(axis=1), ceiling)
    allowed = ndimage.minimum_filter1d(allowed, 2 * width + 1, mode="wrap")
    for _ in range(2):
        allowed = ndimage.uniform_filter1d(allowed, width, mode="wrap")
    return np.asarray(loop * allowed[:, None])


def save_ogg(path: Path, sound: Signal) -> bool:
    """Returns whether the file changed.

    Each encoding gets a random serial number, so a file that sounds the same is left alone.
    """
    if is_loop(path):
        sound = np.concatenate([sound, sound[:LOOP_OVERLAP]])
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, sound.ndim, format="OGG", compression_level=OGG_COMPRESSION
    ) as file:
        for start in range(0, len(sound), OGG_BLOCK_FRAMES):
            file.write(sound[start : start + OGG_BLOCK_FRAMES])
    data = encoded.getvalue()
    if path.exists() and _without_serials(path.read_bytes()) == _without_serials(data):
        return False
    write_atomically(path, data)
    return True


def _without_serials(ogg: bytes) -> list[bytes]:
    """Each page, less the part of its header that holds the serial number and checksum."""
    return [page[:10] + page[22:] for page in ogg.split(b"OggS")]
