"""Writes the kept failures, and the level versions they were played on, beside the page."""

import os
import shlex
import subprocess
from base64 import b64decode
from collections import defaultdict
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection as Database

from game.store import bundle
from game.store.telemetry.levels import SOURCE_LIMIT
from tools.report.intake import usual_copies

FAILURES_SHOWN = 60  # for each version: all that twenty testers keep


class Failure(NamedTuple):
    tester: str
    outcome: str
    seconds: float
    part: str | None
    before_stopping: bool
    command: str
    has_level: bool  # False: the export did not carry the version played


def write_failures(db: Database, folder: Path) -> dict[int, list[Failure]]:
    """By version. A file is named by its content, so the commands of an older page still work."""
    db.execute(
        f"""CREATE TABLE kept AS
        WITH replays AS (
            SELECT r.rowid AS record, version, a.level, a.level_hash, a.tester, a.outcome,
                a.seconds, a.part, row_number() OVER (
                    PARTITION BY version, a.tester ORDER BY turn(a.utc, a.seq) DESC) AS from_last
            FROM records r JOIN attempts a ON r.sitting = a.sitting AND r.attempt_seq = a.seq
                JOIN shown v ON v.population = population(a.mode, a.assists)
                    AND v.level = a.level AND v.level_hash = a.level_hash
            WHERE r.type = 'replay')
        SELECT replays.*, stopped IS TRUE AND from_last = 1 AS before_stopping, row_number() OVER (
            PARTITION BY version ORDER BY before_stopping DESC, from_last, tester) AS place
        FROM replays JOIN stays USING (version, tester) QUALIFY place <= {FAILURES_SHOWN}"""
    )
    levels = _write_levels(db, folder / "levels")
    failures = defaultdict(list)
    rows = db.execute(
        """SELECT version, k.level, k.level_hash, r.replay, brief(k.tester), k.outcome, k.seconds,
            brief(k.part), before_stopping
        FROM kept k JOIN records r ON r.rowid = k.record ORDER BY version, place"""
    )
    while row := rows.fetchone():
        version, level, level_hash, text, tester, outcome, seconds, part, before_stopping = row
        if replay := _decoded(text):
            name = f"replays/{_short(level)}-{sha256(replay).hexdigest()[:8]}.replay"
            bundle.write_files({name: replay}, folder)
            level_file = levels.get(level_hash)
            command = _watch(folder / name, *filter(None, [level_file]))
            failures[version].append(
                Failure(tester, outcome, seconds, part, before_stopping, command, bool(level_file))
            )
    return dict(failures)


def _write_levels(db: Database, folder: Path) -> dict[str, Path]:
    levels = {}
    rows = db.execute(
        f"""SELECT level_hash, coalesce(level, ''), source FROM records
        WHERE rowid IN ({usual_copies("source")}) AND level_hash IN (SELECT level_hash FROM kept)"""
    )
    while row := rows.fetchone():
        level_hash, level, source = row
        packed = _decoded(source)
        try:
            files = bundle.unpack(packed, SOURCE_LIMIT)
        except bundle.BundleError:  # the page then says that this version did not come
            continue
        if bundle.LEVEL_FILE in files:
            own = folder / f"{_short(level)}-{sha256(packed).hexdigest()[:8]}"
            bundle.write_files(files, own)
            levels[level_hash] = own / bundle.LEVEL_FILE
    return levels


def _short(level_id: str) -> str:
    return bundle.slug(level_id.rpartition("/")[2], 24)


def _decoded(text: str | None) -> bytes:
    try:
        return b64decode(text or "", validate=True)
    except ValueError:
        return b""


def _watch(*files: Path) -> str:
    # A name that starts with a dash would be taken for an option.
    names = [f".{os.sep}{file}" if str(file).startswith("-") else str(file) for file in files]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["askew", "watch", *names])
