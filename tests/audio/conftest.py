import time

import numpy as np
import pytest

from game.audio.audio import LONGEST_STEP, Audio
from game.audio.library import SAMPLE_RATE

FRAME_BYTES = 4


class Studio:
    """The real mixer, writing to a file at about three times real time."""

    def __init__(self, path):
        self.path = path
        self.audio = Audio()

    @property
    def now(self):
        return self.path.stat().st_size // FRAME_BYTES

    def run(self, seconds, moment=None, time_left=None, each_frame=lambda: None):
        """Plays frames until that much more has been mixed, and returns it."""
        start = before = self.now
        end = start + round(seconds * SAMPLE_RATE)
        deadline = time.monotonic() + 30
        while before < end:
            assert time.monotonic() < deadline
            now = min(self.now, before + round(LONGEST_STEP * SAMPLE_RATE))  # catch up on a stall
            each_frame()
            self.audio.update((now - before) / SAMPLE_RATE, moment, time_left)
            before = now
            time.sleep(0.003)
        samples = np.fromfile(self.path, "<i2", (end - start) * 2, offset=start * FRAME_BYTES)
        return samples.reshape(-1, 2) / 32768


@pytest.fixture
def studio(tmp_path, monkeypatch):
    path = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "4")
    studio = Studio(path)
    with studio.audio:
        yield studio
