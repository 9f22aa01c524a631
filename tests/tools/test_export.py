import csv
import re
from dataclasses import replace
from pathlib import Path

import duckdb
import pytest
from typer.testing import CliRunner

from game.store.telemetry.recorder import Telemetry
from tests.store.telemetry.playing import TOUR, a_clear, a_fall, play, read
from tests.tools.report.cohorts import findings_of
from tools.commands.askew import app
from tools.report.columns import ATTEMPT_COLUMNS
from tools.report.intake import ExportError

NAMES = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "'=1", "'Tis", 'Größe, "big"\nline']


@pytest.fixture
def export(tmp_path):
    def run(suffix):
        path = tmp_path / f"it's out{suffix}"
        result = CliRunner().invoke(app, ["export", "-o", str(path)])
        assert (result.exit_code, result.stdout) == (0, "")
        return path

    return run


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_three_formats_hold_the_same_attempts_and_give_the_same_report(export):
    with Telemetry() as telemetry:
        telemetry.course_opened(TOUR)
        play(telemetry, a_fall(), a_clear())
        telemetry.course_finished()
    lines, table, parquet = map(export, (".jsonl", ".csv", ".parquet"))
    attempts = read(lines, "attempt")
    assert {key for attempt in attempts for key in attempt} - {"type"} <= ATTEMPT_COLUMNS.keys()
    rows = rows_of(table)
    assert [(row["outcome"], row["utc"]) for row in rows] == [
        (attempt["outcome"], attempt["utc"]) for attempt in attempts
    ]
    assert (rows[0]["part_y"], rows[1]["sections"]) == ("-4.0", '["half way"]')
    paths = duckdb.execute("SELECT path FROM read_parquet(?)", [str(parquet)]).fetchall()
    assert paths == [(attempt["path"],) for attempt in attempts]
    for files in [lines], [table], [parquet], [lines, table, parquet]:
        [[version]] = findings_of(*files).populations["ordinary"].levels
        assert (version.endings, version.sections) == ({"fall": 1, "goal": 1}, {"half way": 1})
        assert version.everyone.stopped == (0, 1)


def test_text_never_becomes_a_formula_and_reads_back_as_it_was(export):
    fall = a_fall()
    with Telemetry() as telemetry:
        for name in NAMES:
            circumstances = replace(fall.circumstances, level_id=name)
            play(telemetry, replace(fall, circumstances=circumstances))
    path = export(".csv")
    cells = [row["level"] for row in rows_of(path)]
    assert cells == [f"'{name}" for name in NAMES[:-1]] + NAMES[-1:]
    levels = findings_of(path).populations["ordinary"].levels
    assert {history[0].level for history in levels} == set(NAMES)


def test_a_table_retyped_in_a_spreadsheet_is_understood_or_refused(export):
    with Telemetry() as telemetry:
        play(telemetry, a_fall(), a_clear())
    path = export(".csv")
    text = path.read_text(encoding="utf-8").replace(",true,", ", TRUE ,")
    path.write_text(text.replace(",fall,", ",Fall ,"), encoding="utf-8-sig")
    assert findings_of(path).populations["ordinary"].attempts == 2
    path.write_text(text.replace(",fall,", ",fell off,"), encoding="utf-8")
    with pytest.raises(ExportError, match="outcome 'fell off'"):
        findings_of(path)


def test_with_no_play_a_table_is_only_its_header(export):
    assert export(".csv").read_text(encoding="utf-8").strip() == ",".join(ATTEMPT_COLUMNS)


def test_an_unknown_format_is_a_wrong_call(tmp_path):
    result = CliRunner().invoke(app, ["export", "-o", str(tmp_path / "out.xlsx")])
    assert result.exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_the_manual_describes_every_column():
    manual = (Path(__file__).parents[2] / "docs" / "telemetry.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\| ([^|]+) \|", manual, re.MULTILINE))
    assert [name for name in ATTEMPT_COLUMNS if f"`{name}`" not in first_cells] == []
