"""Builds the level that is likely to be played next, and its picture, while the game goes on."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.errors import AskewError
from game.level.built import Level
from game.level.load import load_level
from game.render.heap import trim_heap
from game.render.renderer import Prepared, Renderer

# Seconds that a frame waits for its turn, each time that it has let the worker run.
_SWITCH_INTERVAL = 0.0005


class Preloader:
    """It holds one level at most, as a picture may take tens of megabytes."""

    def __init__(self, renderer: Renderer) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._renderer = renderer
        self._worker = ThreadPoolExecutor(1)
        self._path: Path | None = None
        self._building: Future[Prepared] | None = None

    def expect(self, path: Path | None) -> None:
        """In place of whatever was expected before. Asking again costs nothing."""
        if path != self._path:
            if self._building:
                self._building.cancel()
            self._path = path
            self._building = self._worker.submit(self._build, path) if path else None

    def take(self, path: Path) -> Level:
        """The level as its files now are, expected or not. The renderer is given its picture."""
        building = self._building if path == self._path else None
        try:
            # The file may have been mended since it failed, and if not, it fails again below.
            with suppress(AskewError, OSError):
                if building and _is_current((prepared := building.result()).plan.level, path):
                    self._renderer.prepared = prepared
                    return prepared.plan.level
        finally:
            self.expect(None)
        return load_level(path, playable=True)

    def close(self) -> None:
        self.expect(None)
        self._worker.shutdown()

    def _build(self, path: Path) -> Prepared:
        trim_heap()  # what the main thread has freed, this one cannot use
        return self._renderer.prepare(load_level(path, playable=True))


def _is_current(level: Level, path: Path) -> bool:
    return all((path.parent / name).read_bytes() == read for name, read in level.files.items())
