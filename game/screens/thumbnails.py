"""Small pictures of levels, kept in the user's folder and drawn by another process."""

import hashlib
import multiprocessing
import time
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from PIL import Image

from game.errors import AskewError
from game.level.load import load_level
from game.paths import home
from game.render.canvas import SLANT, Box, Canvas, Picture
from game.render.offscreen import Standpoint, Studio
from game.screens import icons
from game.screens.style import SHADE, arrived
from game.store.files import replacing

_SIZES: dict[Standpoint, tuple[int, int]] = {"overview": (560, 270), "start": (640, 512)}
_POLL_SECONDS = 0.3


class Thumbnails:
    """A picture appears once it is ready, so a screen never waits for one."""

    def __init__(self, view: Standpoint) -> None:
        self._view = view
        self._pictures: dict[Path, tuple[Picture, float]] = {}  # and when each appeared
        self._next_look: dict[Path, float] = {}
        self._painter: BaseProcess | None = None

    def prepare(self, levels: Iterable[Path]) -> None:
        """Has the missing ones drawn, in this order."""
        self.stop()
        if missing := [level for level in levels if not _file_of(level, self._view).exists()]:
            spawn = multiprocessing.get_context("spawn")
            self._painter = spawn.Process(target=paint, args=(missing, self._view), daemon=True)
            self._painter.start()

    def draw(self, canvas: Canvas, level: Path, box: Box) -> None:
        now = time.monotonic()
        if level not in self._pictures and now >= self._next_look.get(level, 0.0):
            self._next_look[level] = now + _POLL_SECONDS
            with suppress(OSError), Image.open(_file_of(level, self._view)) as image:
                self._pictures[level] = (canvas.upload(image), now)
        picture, since = self._pictures.get(level, (None, now))
        shown = arrived(now - since)
        if shown < 1:
            canvas.slab(box, SHADE)
            canvas.icon(icons.SPARK, box.centre, box.middle, 30, (1.0, 1.0, 1.0, 0.15))
        if picture:
            canvas.picture(picture, box, SLANT, (1.0, 1.0, 1.0, shown))

    def stop(self) -> None:
        """Leaves the processor to the game."""
        if self._painter:
            self._painter.terminate()
        self.wait()

    def wait(self) -> None:
        if self._painter:
            self._painter.join()
            self._painter = None

    def release(self) -> None:
        self.stop()
        for picture, _since in self._pictures.values():
            picture.release()
        self._pictures.clear()


def paint(levels: list[Path], view: Standpoint) -> None:
    """A level that cannot be drawn has no picture; playing it says why."""
    with suppress(AskewError), Studio(_SIZES[view]) as studio:
        for level in levels:
            with suppress(AskewError, OSError):
                file = _file_of(level, view)
                studio.load(load_level(level))
                for stale in file.parent.glob(file.name.partition("-")[0] + "-*"):
                    stale.unlink()
                with replacing(file) as draft:
                    studio.portrait(view).save(draft, "JPEG", quality=88)


def _file_of(level: Path, view: Standpoint) -> Path:
    changed = 0
    with suppress(OSError):
        changed = level.stat().st_mtime_ns
    name = hashlib.sha256(bytes(level)).hexdigest()[:16]
    return home() / "thumbnails" / view / f"{name}-{changed}.jpg"
