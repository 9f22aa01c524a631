"""Builds the level that is likely to be played next, and its picture, while the game goes on."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import AskewError
from game.level.built import Level
from game.level.load import load_level
from game.render.heap import trim_heap
from game.render.renderer import Prepared
from game.screens.stage import Stage
from game.sim.bullet import shared_engine

# Past these limits the cut is longer, but play keeps within its memory.
MOST_TRIANGLES = 52_000  # of the level on show and the next, for both to have their pictures
_MOST_SHOWN = 32_000  # of the level on show, for another to be built at all
_LANDSCAPE = 14_000  # the triangles that take as much memory as another theme's surroundings
# Seconds that a frame waits for its turn, each time that it has let the worker run.
_SWITCH_INTERVAL = 0.0005


class _Built(NamedTuple):
    level: Level
    picture: Prepared | None


class Preloader:
    """It holds one level at most, as a picture may take tens of megabytes."""

    def __init__(self, stage: Stage) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._stage = stage
        self._worker = ThreadPoolExecutor(1)
        self._path: Path | None = None
        self._building: Future[_Built] | None = None
        self._triangles_shown, self._theme_shown = 0, ""

    def expect(self, path: Path | None) -> None:
        """In place of whatever was expected before. Asking again costs nothing."""
        if path != self._path:
            if self._building:
                self._building.cancel()
            self._path = path
            room = MOST_TRIANGLES - self._triangles_shown
            self._building = None
            if path and self._triangles_shown <= _MOST_SHOWN:
                self._building = self._worker.submit(self._build, path, room)

    def take(self, path: Path) -> Level:
        """The level as its files now are, expected or not. The renderer is given its picture."""
        shared_engine().clear()  # of the last level's meshes, which come back if it plays on
        try:
            level, self._stage.renderer.prepared = self._built(path)
        finally:
            self.expect(None)
        self._triangles_shown, self._theme_shown = _triangles(level), level.theme
        return level

    def close(self) -> None:
        self.expect(None)
        self._worker.shutdown()

    def _built(self, path: Path) -> _Built:
        if self._building and path == self._path:
            # The file may have been mended since it failed, and if not, it fails again below.
            with suppress(AskewError, OSError):
                if _is_current((built := self._building.result()).level, path):
                    return built
        self.expect(None)
        self._stage.unload()
        return _Built(_load(path), None)

    def _build(self, path: Path, room: int) -> _Built:
        level = _load(path)
        fits = _triangles(level) + _LANDSCAPE * (level.theme != self._theme_shown) <= room
        wanted = path == self._path  # a build that has begun cannot be cancelled
        return _Built(level, self._stage.renderer.prepare(level) if fits and wanted else None)


def _load(path: Path) -> Level:
    trim_heap()
    return load_level(path, playable=True)


def _triangles(level: Level) -> int:
    return sum(len(body.triangles) for body in level.bodies)


def _is_current(level: Level, path: Path) -> bool:
    return all((path.parent / name).read_bytes() == read for name, read in level.files.items())
