"""The one file that a tester sends back."""

import time
from pathlib import Path

from game.errors import AskewError
from game.store.files import replacing
from game.store.telemetry.folder import TelemetryFolder
from game.store.telemetry.records import Record, Sitting, as_line


def export_records(folder: TelemetryFolder, path: Path, round_name: str | None = None) -> int:
    """Writes everything held, or only what belongs to one round. Returns the lines found torn."""
    try:
        held = list(folder.records())
        records = [record for record in held if record]
        torn = len(held) - len(records)
        with replacing(path) as temporary, temporary.open("wb") as file:
            if records:
                header = Sitting(folder.tester()).stamp("export", time.time(), {"torn_lines": torn})
                file.writelines(map(as_line, [header, *_chosen(records, round_name)]))
    except OSError as error:
        raise AskewError(f"Could not export to {path}: {error.strerror}.") from error
    return torn


def _chosen(records: list[Record], round_name: str | None) -> list[Record]:
    log = [record for record in records if record["type"] != "level"]
    if round_name is not None:
        own = [record for record in log if record.get("round") == round_name]
        sittings = {record.get("sitting") for record in own}
        courses = {record.get("course") for record in own}
        log = [
            record
            for record in log
            if record.get("round") == round_name
            or (record["type"].startswith("sitting") and record.get("sitting") in sittings)
            or (record["type"] == "course" and record.get("course") in courses)
        ]
    played = {record.get("level_hash") for record in log}
    # A level met only in practice may be the tester's own work, so its files stay here.
    shared = {record.get("level_hash") for record in log if record.get("mode") != "practice"}
    return log + [
        record if record["level_hash"] in shared else record | {"source": None}
        for record in records
        if record["type"] == "level" and record.get("level_hash") in played
    ]
