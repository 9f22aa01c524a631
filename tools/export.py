"""This computer's telemetry as one file: every record, or a table with a row for each attempt."""

from pathlib import Path

from game.errors import AskewError
from game.store.files import replacing
from game.store.telemetry.export import export_records
from game.store.telemetry.folder import TelemetryFolder


def export_telemetry(path: Path) -> int:
    """The suffix chooses the format. Returns the number of torn lines that were skipped."""
    folder = TelemetryFolder()
    if path.suffix.lower() == ".jsonl":
        return export_records(folder, path)
    return _export_table(folder, path)


def _export_table(folder: TelemetryFolder, path: Path) -> int:
    import duckdb

    from tools.report.columns import ATTEMPT_COLUMNS, TEXT, guarded
    from tools.report.database import database
    from tools.report.intake import take_in

    def cell(name: str, kind: str) -> str:
        if path.suffix.lower() == ".parquet":
            return f'"{name}"::{kind}'
        if kind == TEXT:
            return guarded(f'"{name}"')
        return f'to_json("{name}")' if kind.endswith("[]") else f'"{name}"'

    cells = ", ".join(f'{cell(name, kind)} AS "{name}"' for name, kind in ATTEMPT_COLUMNS.items())
    style = "parquet"
    if path.suffix.lower() == ".csv":
        style = "csv, HEADER, TIMESTAMPFORMAT '%Y-%m-%dT%H:%M:%S.%gZ'"
    with database() as db:
        intake = take_in(db, [], folder.files(), whole=True)
        try:
            with replacing(path) as temporary:
                db.execute(
                    f"COPY (SELECT {cells} FROM attempts ORDER BY utc, seq) TO ? (FORMAT {style})",
                    [str(temporary.resolve())],
                )
        except (OSError, duckdb.IOException) as error:
            raise AskewError(f"Could not export to {path}: {error}") from error
    return intake.torn + len(intake.skipped)  # a log file with nothing sound in it is one torn line
