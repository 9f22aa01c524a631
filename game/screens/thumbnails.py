"""Small pictures of levels. Those of the user's own are drawn by another process, and kept."""

import multiprocessing
import signal
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from multiprocessing.process import BaseProcess
from pathlib import Path

from PIL import Image

from game.errors import AskewError
from game.level import limits
from game.level.load import load_level
from game.level.source import read_limited
from game.paths import ASSETS, home
from game.render.canvas import SLANT, Box, Canvas, Picture
from game.render.offscreen import Standpoint, Studio
from game.screens import icons
from game.screens.style import SHADE, arrived
from game.store.files import replacing

SHIPPED = ASSETS / "thumbnails"
SIZES: dict[Standpoint, tuple[int, int]] = {"overview": (560, 270), "start": (500, 400)}

_QUALITY = 76
_POLL_SECONDS = 0.3


class Thumbnails:
    """A picture that has to be drawn appears once it is ready, so a screen never waits for one."""

    def __init__(self, view: Standpoint) -> None:
        self._view = view
        self._pictures: dict[Path, tuple[Picture, float]] = {}  # and when each appeared
        self._next_look: dict[Path, float] = {}
        self._painter: BaseProcess | None = None

    def prepare(self, levels: Iterable[Path]) -> None:
        """Has the missing ones drawn, in this order, and lets go of all others."""
        self.release()
        files = {level: _file_of(level, self._view) for level in levels}
        if missing := {level: file for level, file in files.items() if not file.exists()}:
            spawn = multiprocessing.get_context("spawn")
            self._painter = spawn.Process(target=_repaint, args=(missing, self._view), daemon=True)
            self._painter.start()

    def draw(self, canvas: Canvas, level: Path, box: Box) -> None:
        now = time.monotonic()
        if level not in self._pictures and now >= self._next_look.get(level, 0.0):
            since = now if level in self._next_look else 0.0  # only one that comes late fades in
            self._next_look[level] = now + _POLL_SECONDS
            with suppress(OSError), Image.open(_file_of(level, self._view)) as image:
                self._pictures[level] = (canvas.upload(image), since)
        picture, since = self._pictures.get(level, (None, now))
        shown = arrived(now - since)
        if shown < 1:
            canvas.slab(box, SHADE)
            canvas.icon(icons.SPARK, box.centre, box.middle, 30, (1.0, 1.0, 1.0, 0.15))
        if picture:
            canvas.picture(picture, box, SLANT, (1.0, 1.0, 1.0, shown))

    def wait(self) -> None:
        if self._painter:
            self._painter.join()
            self._painter = None

    def release(self) -> None:
        """Leaves the processor and the memory to the game, until pictures are asked for again."""
        if self._painter:
            self._painter.terminate()
        self.wait()
        for picture, _since in self._pictures.values():
            picture.release()
        self._pictures.clear()
        self._next_look.clear()


def shipped_file(level: Path, view: Standpoint) -> Path:
    """It is named for the level's content, so a level that has been edited has none."""
    content = b""
    with suppress(ValueError):
        content = read_limited(level, limits.FILE_BYTES)
    return SHIPPED / view / f"{_digest(content)}.jpg"


def paint(studio: Studio, level: Path, view: Standpoint, file: Path) -> None:
    studio.load(load_level(level))
    with replacing(file) as draft:
        studio.portrait(view).save(draft, "JPEG", quality=_QUALITY, optimize=True)


def _repaint(files: dict[Path, Path], view: Standpoint) -> None:
    """A level that cannot be drawn has no picture; playing it says why."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then ends this
    with suppress(AskewError), Studio(SIZES[view]) as studio:
        for level, file in files.items():
            with suppress(AskewError, OSError):
                for stale in file.parent.glob(f"{_digest(bytes(level))}-*"):
                    stale.unlink()
                paint(studio, level, view, file)


def _file_of(level: Path, view: Standpoint) -> Path:
    if (shipped := shipped_file(level, view)).exists():
        return shipped
    changed = 0
    with suppress(OSError):
        changed = level.stat().st_mtime_ns
    return home() / "thumbnails" / view / f"{_digest(bytes(level))}-{changed}.jpg"


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
