"""The one file that a tester sends back."""

import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from game.errors import AskewError
from game.store.files import replacing
from game.store.telemetry.folder import TelemetryFolder
from game.store.telemetry.records import Sitting, as_line


class _Keys(NamedTuple):
    """As much of a record as says whether it is sent."""

    type: str
    round: str | None
    sitting: str | None
    course: str | None
    level_hash: str | None
    mode: str | None


def export_records(folder: TelemetryFolder, path: Path, round_name: str | None = None) -> int:
    """Writes everything held, or only what belongs to one round. Returns the lines found torn."""
    held: list[_Keys] = []
    torn = 0
    try:
        # The lines wait on disk, as the game does this too, with little memory to spare.
        with TemporaryFile() as lines, replacing(path) as draft, draft.open("wb") as file:
            for line, record in folder.lines():
                if record is None:
                    torn += 1
                else:
                    held.append(_Keys(record["type"], *map(record.get, _Keys._fields[1:])))
                    lines.write(line + b"\n")
            if held:
                header = Sitting(folder.tester()).stamp("export", time.time(), {"torn_lines": torn})
                file.write(as_line(header))
                lines.seek(0)
                file.writelines(_chosen(held, lines, round_name))
    except OSError as error:
        raise AskewError(f"Could not export to {path}: {error.strerror}.") from error
    return torn


def _chosen(held: list[_Keys], lines: Iterable[bytes], round_name: str | None) -> Iterator[bytes]:
    log = {keys for keys in held if keys.type != "level"}
    if round_name is not None:
        log = _of_round(log, round_name)
    played = {keys.level_hash for keys in log}
    # A level met only in practice may be the tester's own work, so its files stay here.
    shared = {keys.level_hash for keys in log if keys.mode != "practice"}
    for keys, line in zip(held, lines, strict=True):
        if keys in log or (keys.type == "level" and keys.level_hash in shared):
            yield line
        elif keys.type == "level" and keys.level_hash in played:
            yield as_line(json.loads(line) | {"source": None})


def _of_round(log: set[_Keys], round_name: str) -> set[_Keys]:
    own = {keys for keys in log if keys.round == round_name}
    sittings, courses = {keys.sitting for keys in own}, {keys.course for keys in own}
    return own | {
        keys
        for keys in log
        if (keys.type.startswith("sitting") and keys.sitting in sittings)
        or (keys.type == "course" and keys.course in courses)
    }
