"""The replays in the user's folder: each level's best run, kept ones, and friends' files."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock

from game.paths import home
from game.sim.replay import Replay
from game.store import notices
from game.store.files import locked, set_aside, unused_name, write_atomically
from game.store.notices import Notice
from game.store.replay_file import (
    MAGIC,
    VERSION,
    ReplayError,
    decode,
    encode,
    load_replay,
    save_replay,
)
from game.store.writer import Writer

SUFFIX = ".replay"
LONGEST_STEM = 50  # characters of up to 4 bytes; a file's whole name may have 255


def replays_folder() -> Path:
    return home() / "replays"


@dataclass(frozen=True)
class ShelvedReplay:
    """It is read only when `replay` or `problem` is asked for, so a long list opens at once."""

    path: Path
    own_best: bool

    @property
    def name(self) -> str:
        return self.path.stem.rpartition(".")[0] if self.own_best else self.path.stem

    @property
    def replay(self) -> Replay | None:
        return None if isinstance(self._contents, str) else self._contents

    @property
    def problem(self) -> str | None:
        return self._contents if isinstance(self._contents, str) else None

    @cached_property
    def _contents(self) -> Replay | str:
        try:
            return load_replay(self.path)
        except ReplayError as error:
            return str(error).removeprefix(f"{self.path}: ")


def list_replays() -> list[ShelvedReplay]:
    """Kept and friends' replays first, then best runs; the newest first in each."""
    folder, dated = replays_folder(), []
    for path in folder.rglob("[!.]*"):
        with suppress(OSError):  # it may go while the list is made
            if path.suffix.lower() == SUFFIX and path.is_file():
                dated.append((path.parent == folder / "best", -path.stat().st_mtime, path))
    return [ShelvedReplay(path, own_best) for own_best, _, path in sorted(dated)]


def keep_replay(replay: Replay) -> Path:
    return _shelve(replay, f"{replay.level_id} {replay.seconds:.2f}")


def add_replay(source: Path) -> Path:
    """Copies a file from elsewhere onto the shelf, once it is known to be a sound replay."""
    return _shelve(load_replay(source), source.stem)


def _shelve(replay: Replay, name: str) -> Path:
    folder, stem = replays_folder(), _file_stem(name)
    first_choice = folder / f"{stem}{SUFFIX}"
    with suppress(OSError):
        if first_choice.read_bytes() == encode(replay):
            return first_choice
    path = unused_name(folder, stem, SUFFIX)
    save_replay(path, replay)
    return path


def _file_stem(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name).strip("-.")[:LONGEST_STEM] or "replay"


class BestRuns:
    """One file for each version of each level, replaced only by a quicker run."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._folder = replays_folder() / "best"
        self._guard = Lock()
        self._unsaved: dict[Path, Replay] = {}

    def offer(self, replay: Replay) -> None:
        path = self._path(replay.level_id, replay.level_hash)
        with self._guard:
            best = self._unsaved[path] = _quickest(self._unsaved.get(path, replay), replay)
        self._writer.submit(path, lambda: self._save(path, best))

    def best(self, level_id: str, level_hash: str) -> Replay | None:
        path = self._path(level_id, level_hash)
        found = [self._unsaved.get(path), ShelvedReplay(path, True).replay]
        return _quickest(*filter(None, found)) if any(found) else None

    def _path(self, level_id: str, level_hash: str) -> Path:
        version = hashlib.sha256(ascii((level_id, level_hash)).encode("ascii")).hexdigest()[:8]
        return self._folder / f"{_file_stem(level_id)}.{version}{SUFFIX}"

    def _save(self, path: Path, replay: Replay) -> None:
        with locked(self._folder):
            if self._is_beaten(path, replay):
                write_atomically(path, encode(replay))
        with self._guard:
            if self._unsaved.get(path) is replay:
                del self._unsaved[path]

    def _is_beaten(self, path: Path, replay: Replay) -> bool:
        if not path.exists():
            return True
        data = path.read_bytes()
        if data.startswith(MAGIC) and data[len(MAGIC) :][:1] > bytes([VERSION]):
            self._writer.tell(Notice(notices.NEWER, path.name))
            return False
        try:
            return replay.seconds < decode(data).seconds
        except ReplayError:
            self._writer.tell(Notice(notices.SET_ASIDE, set_aside(path).name))
            return True


def _quickest(*replays: Replay) -> Replay:
    return min(replays, key=lambda replay: replay.seconds)
