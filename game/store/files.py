"""Writing files so that no crash, and no second copy of the game, leaves half of one."""

import errno
import glob
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.store.notices import DISK_FULL, UNWRITABLE, Notice

LOCK_PATIENCE = 5.0  # seconds; a holder needs a few thousandths
BUSY_WAITS = (0.01, 0.05, 0.25)  # seconds


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other copies of the game from changing a file. The system frees a dead one's lock."""
    from filelock import FileLock  # too slow to load before the first frame

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_PATIENCE):
        for left_by_a_crash in path.parent.glob(f".{glob.escape(path.stem)}.*.draft"):
            left_by_a_crash.unlink(missing_ok=True)
        yield


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write. Whatever happens, the file is then wholly old or wholly new."""
    if path.exists() and not path.is_file():  # a device or a pipe is written to, never replaced
        yield path
        return
    path = Path(os.path.realpath(path))  # a link, as into a synced folder, stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything, such as a virus scanner, has either file open."""
    for wait in BUSY_WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def set_aside(path: Path) -> Path:
    """Renames a damaged file, never over another."""
    return path.rename(unused_name(path.parent, f"{path.name}.damaged", ""))


def notice_of(error: OSError, path: Path) -> Notice:
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return Notice(DISK_FULL if full else UNWRITABLE, path.name)
