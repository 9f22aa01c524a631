"""A versioned JSON file that is never lost.

A change is a pure function of the old value. It applies at once in memory and then, on the writer's
thread and under a lock, to whatever the file holds by then. So two copies of the game each add
their own changes, and neither undoes the other's.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar

from game.store import notices
from game.store.files import locked, set_aside, write_atomically
from game.store.notices import Notice
from game.store.writer import Writer

T = TypeVar("T")

SIZE_LIMIT = 32 * 2**20  # bytes; a finished campaign takes about a thousandth of it


class NewerFormat(Exception):
    pass


@dataclass(frozen=True)
class Format(Generic[T]):
    version: int
    empty: T
    from_data: Callable[[dict[str, Any]], T]  # raises ValueError
    to_data: Callable[[T], dict[str, Any]]

    def encode(self, value: T) -> bytes:
        return json.dumps({"format": self.version, **self.to_data(value)}).encode("utf-8") + b"\n"

    def read(self, path: Path) -> T:
        if path.stat().st_size > SIZE_LIMIT:
            raise ValueError("too large")
        data = json.loads(path.read_bytes())
        version = data.pop("format", None) if isinstance(data, dict) else None
        if not isinstance(version, int | float) or version % 1 != 0:
            raise ValueError("no format")
        if version > self.version:
            raise NewerFormat
        return self.from_data(data)


class Found(NamedTuple):
    value: Any  # None if there is no good copy
    damaged: dict[Path, str]  # and where, if that is known


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup" + path.suffix)


def find_good_copy(path: Path, format: Format[T]) -> Found:
    """Changes nothing. Raises NewerFormat, or OSError if a file is there but cannot be read."""
    damaged: dict[Path, str] = {}
    for copy in (path, backup_of(path)):
        try:
            return Found(format.read(copy), damaged)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except json.JSONDecodeError as error:  # as a slip in a text editor leaves
            damaged[copy] = f" (line {error.lineno}, column {error.colno})"
        except (ValueError, RecursionError):
            damaged[copy] = ""
    return Found(None, damaged)


class SaveFile(Generic[T]):
    def __init__(self, path: Path, format: Format[T], writer: Writer) -> None:
        self._path, self._format, self._writer = path, format, writer
        self._guard = Lock()  # of the value and the unsaved changes together
        self._unsaved: list[Callable[[T], T]] = []
        self._saved = format.empty
        try:
            found = find_good_copy(path, format)
        except NewerFormat:
            writer.tell(Notice(notices.NEWER, path.name))
        except OSError:
            writer.tell(Notice(notices.UNREADABLE, path.name))
        else:
            if found.value is not None:
                self._saved = found.value
            if found.damaged:
                writer.submit(path, self._save)
        self.value = self._saved

    def change(self, change: Callable[[T], T]) -> tuple[T, T]:
        """Returns the value before and after."""
        with self._guard:
            before = self.value
            self.value = after = change(before)
            self._unsaved.append(change)
        self._writer.submit(self._path, self._save)
        return before, after

    def _save(self) -> None:
        with locked(self._path):
            try:
                found = find_good_copy(self._path, self._format)
            except NewerFormat:
                self._writer.tell(Notice(notices.NEWER, self._path.name))
                return
            changes = self._unsaved.copy()
            if not changes and not found.damaged:
                return
            value = self._saved if found.value is None else found.value
            restored = value is not self._format.empty
            for copy, where in found.damaged.items():
                aside = set_aside(copy)
                text = notices.RESTORED if restored else notices.SET_ASIDE
                self._writer.tell(Notice(text, aside.name + where))
            for change in changes:
                value = change(value)
            data = self._format.encode(value)
            write_atomically(self._path, data)
            self._settle(value, len(changes))
            self._write_backup(data)

    def _settle(self, saved: T, count: int) -> None:
        """Takes in what other copies of the game have added."""
        with self._guard:
            self._saved = saved
            del self._unsaved[:count]
            for change in self._unsaved:
                saved = change(saved)
            self.value = saved

    def _write_backup(self, data: bytes) -> None:
        backup = backup_of(self._path)
        try:
            with suppress(FileNotFoundError, ValueError, RecursionError):
                self._format.read(backup)
        except NewerFormat:
            return
        write_atomically(backup, data)
