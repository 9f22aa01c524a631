"""Reads exports into DuckDB, as the table `records` and the view `attempts`, each record once."""

import glob
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import duckdb
from duckdb import DuckDBPyConnection as Database

from game.errors import AskewError
from game.store.telemetry.records import SCHEMA
from tools.report.columns import ATTEMPT_COLUMNS, OTHER_COLUMNS, TEXT, unguarded
from tools.report.database import count

SUFFIXES = (".jsonl", ".csv", ".parquet")
LINE_LIMIT = 16 * 2**20  # bytes
PATHS_FROM = 100 * 10**6  # bytes of input, past which only a sample of the paths is held

# Paths stay as JSON text: most are never looked at.
_STORED = ATTEMPT_COLUMNS | OTHER_COLUMNS | {"path": "JSON"}
# No figure needs these, and reading them would slow a large report by a quarter.
_UNREPORTED = (
    *("game", "goal", "section_times", "switches", "switch_times", "artifact_time", "rest_z"),
    *(f"{frame}_{axis}" for frame in ("floor", "part") for axis in "xyz"),
)

_SOUND = """coalesce(
    "schema" >= 1 AND type IS NOT NULL AND tester IS NOT NULL AND sitting IS NOT NULL
    AND seq >= 0 AND utc BETWEEN '1970-01-01' AND '2200-01-01'
    AND (type != 'attempt' OR level IS NOT NULL AND level_hash IS NOT NULL
        AND mode IN ('gauntlet', 'playtest', 'practice', 'bot') AND seconds BETWEEN 0 AND 1e6
        AND outcome IN ('goal', 'fall', 'timeout', 'crush', 'burn', 'spike', 'retry', 'quit')),
    false)"""


class ExportError(AskewError):
    pass


@dataclass
class Intake:
    """What was read, and what was not."""

    files: int = 0
    repeats: int = 0  # attempts met more than once
    torn: int = 0  # lines
    skipped: list[str] = field(default_factory=list)  # why, for each file of a folder left out


class _Wanted(NamedTuple):
    columns: dict[str, str]
    path_stride: int  # one path in this many is held

    @property
    def as_read(self) -> dict[str, str]:
        return self.columns | {"utc": "TIMESTAMPTZ"}  # TIMESTAMP would drop an offset unapplied

    @property
    def as_stored(self) -> str:
        return f"""* REPLACE (make_timestamp(epoch_us(utc)) AS utc,
            if(hash(sitting, seq) % {self.path_stride} = 0, path, NULL) AS path)"""


def take_in(
    db: Database, named: Sequence[Path], found: Sequence[Path] = (), whole: bool = False
) -> Intake:
    """A `named` file must be an export. One `found` in a folder is skipped if it is not.

    Unless `whole`, only what the report needs is read.
    """
    # JSON Lines first: of two copies of an attempt, the first is kept.
    files = sorted({*named, *found}, key=lambda file: (not _is_lines(file), file))
    size = sum(file.stat().st_size for file in files)
    stored = {name: kind for name, kind in _STORED.items() if whole or name not in _UNREPORTED}
    wanted = _Wanted(stored, 1 if whole else 1 + size // PATHS_FROM)
    columns = ", ".join(f'"{name}" {kind}' for name, kind in stored.items())
    db.execute(f"CREATE TABLE records (file INTEGER, {columns})")
    problems = _read_lines(db, [file for file in files if _is_lines(file)], wanted)
    for number, file in enumerate(files):
        if not _is_lines(file):
            try:
                _read_table(db, file, number, wanted)
            except ExportError as error:
                problems[number] = str(error)
    for number, schema, sound in db.execute(
        f'SELECT file, max("schema"), bool_or({_SOUND}) FROM records GROUP BY file'
    ).fetchall():
        if (schema or 0) > SCHEMA:
            raise ExportError(f"{files[number]} comes from a newer Askew. Update to read it.")
        if not sound:
            problems[number] = "it holds no telemetry records"
    intake = Intake(files=len(files) - len(problems))
    for number, problem in sorted(problems.items()):
        if files[number] in named:
            raise ExportError(f"{files[number]} cannot be read as an export: {problem}.")
        intake.skipped.append(f"{files[number].name}: {problem}")
        db.execute("DELETE FROM records WHERE file = ?", [number])
    _tidy(db, intake)
    return intake


def exports_in(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files among `paths`, and the exports anywhere in the folders among them."""
    named, found = [], []
    for path in paths:
        if path.is_dir():
            inside = [f for f in path.rglob("*") if f.suffix.lower() in SUFFIXES and f.is_file()]
            if not inside:
                raise ExportError(f"{path} holds no .jsonl, .csv or .parquet file.")
            found += inside
        elif not path.is_file():
            raise ExportError(f"There is no file or folder {path}.")
        elif path.suffix.lower() not in SUFFIXES:
            raise ExportError(f"{path} is not an export: those end in .jsonl, .csv or .parquet.")
        else:
            named.append(path)
    return named, found


def usual_copies(column: str) -> str:
    """SQL for each level's `level` record as most testers sent it: one odd file decides nothing."""
    return f"""SELECT arg_max(record, sent) FROM (
            SELECT level_hash, count(*) AS sent, min(rowid) AS record FROM records
            WHERE type = 'level' AND {column} IS NOT NULL GROUP BY level_hash, hash({column}))
        GROUP BY level_hash"""


def _is_lines(file: Path) -> bool:
    return file.suffix.lower() == ".jsonl"


def _literally(file: Path) -> str:
    # DuckDB takes names as patterns, and browsers call a second download "x[1].jsonl".
    return glob.escape(str(file.resolve()))


def _cause(error: duckdb.Error) -> str:
    cause = str(error).splitlines()[0].partition("Error: ")[2][:300].rstrip(".")
    return "".join(filter(str.isprintable, cause))  # it may quote the file


def _read_lines(db: Database, files: list[Path], wanted: _Wanted) -> dict[int, str]:
    """Reads them all at once, which is far quicker. Returns the problem of each unreadable one."""

    def insert(batch: list[Path], first: int) -> None:
        db.execute(
            f"""INSERT INTO records BY NAME
            SELECT file_index + {first} AS file, {wanted.as_stored}
            FROM read_json(?, format = 'newline_delimited', columns = {wanted.as_read},
                ignore_errors = true, hive_partitioning = false,
                maximum_object_size = {LINE_LIMIT})
            WHERE type IS DISTINCT FROM 'attempt_start'""",
            [[_literally(file) for file in batch]],
        )

    problems = {}
    try:
        if files:
            insert(files, 0)
    except duckdb.Error:
        for number, file in enumerate(files):
            try:
                insert([file], number)
            except duckdb.Error as error:
                too_long = "maximum_object_size" in str(error)
                problems[number] = "a line is over 16 MB long" if too_long else _cause(error)
    return problems


def _read_table(db: Database, file: Path, number: int, wanted: _Wanted) -> None:
    is_csv = file.suffix.lower() == ".csv"
    source = (
        """read_csv(?, header = true, all_varchar = true, quote = '"', escape = '"',
            hive_partitioning = false)"""
        if is_csv
        else "read_parquet(?, hive_partitioning = false)"
    )
    values = []
    for name, kind in ATTEMPT_COLUMNS.items():
        value = f'"{name}"'
        if is_csv:
            value = f"nullif(trim({value}), '')"
            if name in ("mode", "outcome", "device"):
                value = f"lower({value})"
            if kind == TEXT:
                value = unguarded(value)
            elif kind.endswith("[]"):
                value += "::JSON"
        if name in wanted.columns:
            values.append(f'{value}::{wanted.as_read[name]} AS "{name}"')
    try:
        described = db.execute(f"DESCRIBE FROM {source}", [_literally(file)]).fetchall()
        present = {row[0].lower() for row in described}
        if missing := [name for name in ATTEMPT_COLUMNS if name not in present]:
            raise ExportError(f"it has no column {missing[0]!r}")
        db.execute(
            f"""INSERT INTO records BY NAME
            SELECT {number} AS file, 'attempt' AS type, {wanted.as_stored}
            FROM (SELECT {", ".join(values)} FROM {source})
            WHERE coalesce(tester, sitting, level) IS NOT NULL""",
            [_literally(file)],
        )
    except duckdb.Error as error:
        raise ExportError(_cause(error)) from error
    # No kill tears a table's row, so one that makes no sense was edited.
    if odd := db.execute(
        f"""SELECT seq, mode, outcome, seconds FROM records
        WHERE file = {number} AND NOT {_SOUND} AND "schema" <= {SCHEMA} LIMIT 1"""
    ).fetchone():
        raise ExportError(
            "the row with seq {}, mode {!r}, outcome {!r} and seconds {} ".format(*odd)
            + "has a value that is missing, or that the game never writes"
        )


def _tidy(db: Database, intake: Intake) -> None:
    intake.torn = count(db, f"DELETE FROM records WHERE NOT {_SOUND}")
    intake.torn += count(
        db,
        """SELECT sum(torn) FROM (SELECT max(torn_lines) AS torn FROM records
        WHERE type = 'export' AND torn_lines > 0 GROUP BY tester)""",
    )
    attempts = "SELECT count(*) FROM records WHERE type = 'attempt'"
    met = count(db, attempts)
    db.execute(
        """DELETE FROM records WHERE rowid NOT IN
        (SELECT min(rowid) FROM records GROUP BY sitting, seq)"""
    )
    intake.repeats = met - count(db, attempts)
    db.execute(
        """CREATE TABLE finishes AS SELECT DISTINCT tester, course, round FROM records
        WHERE type = 'course_finished' OR type = 'attempt'
            AND (finished_course OR outcome = 'goal' AND level_number = course_levels);

        CREATE VIEW attempts AS
        SELECT a.* REPLACE (f.tester IS NOT NULL AS finished_course)
        FROM records a LEFT JOIN finishes f
            ON a.tester = f.tester AND a.course = f.course AND a.round IS NOT DISTINCT FROM f.round
        WHERE a.type = 'attempt'"""
    )
