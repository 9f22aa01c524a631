"""Ogg files to mixer sounds. Runs on the decoding thread, so the slow import costs no frame.

SDL could decode them itself, but it streams only one piece of music, which rules out a cross-fade.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from pygame.mixer import Sound

from game.audio.library import LOOP_OVERLAP, is_loop

FULL_SCALE = 32767
Samples = NDArray[np.float32]  # (frames, channels)


def read_effect(path: Path) -> tuple[Sound, float]:
    """The sound and its peak, as a share of full scale."""
    samples, _ = soundfile.read(path, dtype="float32", always_2d=True)
    if is_loop(path):
        samples = _joined(samples[-LOOP_OVERLAP:], samples[:-LOOP_OVERLAP])
    return _as_sound(samples), float(np.abs(samples).max())


def stream(path: Path, frames: int) -> Iterator[Sound]:
    """A loop for ever, in stretches of at least this many frames."""
    with soundfile.SoundFile(path) as file:

        def read(count: int) -> Samples:
            return np.asarray(file.read(count, dtype="float32", always_2d=True))

        while True:
            left = file.frames - LOOP_OVERLAP - file.tell()
            if left >= frames:
                yield _as_sound(read(frames))
            else:
                end, overlap = read(left), read(LOOP_OVERLAP)
                file.seek(0)
                start = read(min(frames, file.frames - LOOP_OVERLAP))
                yield _as_sound(np.concatenate([end, _joined(overlap, start)]))


def _joined(overlap: Samples, start: Samples) -> Samples:
    """A loop's start, faded in from the copy of it that follows its end."""
    kept = np.linspace(1, 0, LOOP_OVERLAP, dtype=np.float32)[:, None]
    start[:LOOP_OVERLAP] += kept * (overlap - start[:LOOP_OVERLAP])
    return start


def _as_sound(samples: Samples) -> Sound:
    stereo = np.empty((len(samples), 2), np.int16)
    stereo[:] = np.clip(samples, -1, 1) * FULL_SCALE
    return Sound(buffer=stereo.data)
