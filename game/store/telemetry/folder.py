"""The telemetry on this computer: where each record lies, and how much is kept.

Each sitting writes only files of its own, so two copies of the game need no lock.
"""

import json
import re
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.paths import home
from game.store.bundle import slug
from game.store.files import write_atomically
from game.store.telemetry.records import Record, as_line, random_id

DISK_LIMIT_MB = 128
BUDGETS = {"log": 60 * 10**6, "replays": 28 * 10**6, "levels": 28 * 10**6}  # bytes
SEGMENT = 10**6  # bytes in a log file, and bytes written between trims
BLOCK = 4096  # bytes that even the smallest file takes
KEPT_FAILURES = 3  # replays for each level version and mode


class TelemetryFolder:
    def __init__(self) -> None:
        self.root = home() / "telemetry"
        self.outbox = self.root / "to-send"
        self._segments = count()
        self._segment: Path | None = None
        self._untrimmed = SEGMENT

    def tester(self) -> str:
        """This player's random id, made on first use."""
        path = self.root / "tester.txt"
        if path.exists() and (found := re.search(rb"t[0-9a-f]{12}", path.read_bytes())):
            return found[0].decode("ascii")
        tester = random_id("t")
        write_atomically(path, tester.encode("ascii"))
        return tester

    def append(self, record: Record) -> None:
        # Forgotten until the write is done: a line torn by a full disk must end its file.
        path, self._segment = self._segment, None
        if path is None:
            name = f"{_moment(record)}-{record['sitting']}-{next(self._segments):04}.jsonl"
            path = self.root / "log" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            written = file.write(as_line(record))
            full = file.tell() >= SEGMENT
        self._segment = None if full else path
        self._count(written)

    def renew_level(self, level_hash: str) -> bool:
        """Marks a level version as lately played. False if it is not held."""
        path = self._level(level_hash)
        if held := path.exists():
            path.touch()
        return held

    def keep_level(self, record: Record) -> None:
        self._write(self._level(record["level_hash"]), record)

    def keep_replay(self, record: Record) -> None:
        folder, group = self.root / "replays", f"{slug(record['level_hash'])}-{record['mode']}"
        name = f"{group}-{_moment(record)}-{record['seq']:06}.jsonl"
        self._write(folder / name, record)
        earlier = sorted(path for path in folder.glob(f"{group}-*.jsonl") if path.name != name)
        for path in earlier[: 1 - KEPT_FAILURES]:
            path.unlink(missing_ok=True)

    def files(self) -> list[Path]:
        return [path for kind in BUDGETS for path in sorted((self.root / kind).glob("*.jsonl"))]

    def lines(self) -> Iterator[tuple[bytes, Record | None]]:
        """Everything held, as written and as read. A torn line reads as None."""
        for path in self.files():
            try:
                lines = path.read_bytes().splitlines()
            except FileNotFoundError:  # trimmed just now by another copy of the game
                continue
            yield from ((line, _parsed(line)) for line in lines)

    def delete(self) -> None:
        self._segment = None
        if self.root.exists():
            shutil.rmtree(self.root)

    def _level(self, level_hash: str) -> Path:
        return self.root / "levels" / f"{slug(level_hash)}.jsonl"

    def _write(self, path: Path, record: Record) -> None:
        line = as_line(record)
        write_atomically(path, line)
        self._count(len(line) + BLOCK)

    def _count(self, written: int) -> None:
        self._untrimmed += written
        if self._untrimmed >= SEGMENT:
            self._untrimmed = 0
            for kind, budget in BUDGETS.items():
                _trim(self.root / kind, budget)


def _trim(folder: Path, budget: int) -> None:
    """Keeps the newest files that fit."""
    found = [(path.stat(), path) for path in folder.glob("*")]
    for status, path in sorted(found, key=lambda f: (f[0].st_mtime_ns, f[1]), reverse=True):
        budget -= -(-status.st_size // BLOCK) * BLOCK
        if budget < 0:
            path.unlink(missing_ok=True)


def _moment(record: Record) -> str:
    return re.sub(r"\D", "", record["utc"])


def _parsed(line: bytes) -> Record | None:
    try:
        record = json.loads(line)
    except ValueError:
        return None
    return record if isinstance(record, dict) and "type" in record else None
