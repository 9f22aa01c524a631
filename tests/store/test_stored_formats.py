"""`samples/N` is a user folder as format N wrote it. Samples are added, and never changed."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.errors import AskewError
from game.input.bindings import layout
from game.store.progress import PROGRESS_FORMAT
from game.store.settings import SettingsStore
from tests.store.attempts import attempt, course_of
from tools.commands.askew import app

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(params=[path.name for path in SAMPLES.iterdir() if path.name.isdigit()])
def old_home(request, home):
    return shutil.copytree(SAMPLES / request.param, home)


def test_an_old_save_opens_and_play_goes_on_from_it(old_home, launch):
    career = launch()
    record = career.progress.level("simple/a")
    assert (record.best, record.medal, record.artifact) == (9.5, "gold", True)
    assert career.best_replay("simple/a", "v1").seconds == 9.5
    assert "first-goal" in career.progress.achievements
    assert career.resume(course_of()).id == "simple/b"
    report = career.record(attempt("simple/b", 10), course_of())
    assert (report.split, report.split_lead) == (22.5, -1.5)
    career.close()
    assert career.notices() == []


def test_old_settings_open(old_home):
    store = SettingsStore()
    settings = store.current
    assert (settings.dead_zone, settings.quality, settings.minimap) == (0.2, "low", True)
    assert layout(settings.bindings, "controller")["retry"] == "b"
    assert store.notices() == []


def test_a_change_to_what_is_written_needs_a_new_format_and_a_sample_of_it():
    sample = SAMPLES / str(PROGRESS_FORMAT.version) / "progress.json"
    written = PROGRESS_FORMAT.encode(PROGRESS_FORMAT.read(sample))
    assert json.loads(written) == json.loads(sample.read_bytes())


def progress(*options):
    return CliRunner().invoke(app, ["progress", *options], catch_exceptions=False)


def test_the_progress_command_prints_the_save(old_home):
    printed = json.loads(progress("--json").stdout)
    assert printed["best_times"] == {
        "simple/a": 9.5,
        "simple/b": 12,
        "simple/c": 12,
        "simple/d": 12,
    }
    assert printed["artifacts"] == ["simple/a"]
    assert printed["courses"]["simple"]["best_time"] == 48
    assert progress().stdout.split()[:5] == ["simple/a", "9.50", "s", "gold", "artifact"]


def test_the_progress_command_changes_nothing(home):
    assert json.loads(progress("--json").stdout)["best_times"] == {}
    assert not home.exists()
    home.mkdir()
    (home / "progress.json").write_bytes(b"{")
    with pytest.raises(AskewError, match="damaged"):
        progress("--json")
    shutil.copy(SAMPLES / "1" / "progress.json", home / "progress.backup.json")
    result = progress("--json")
    assert json.loads(result.stdout)["best_times"]["simple/a"] == 9.5
    assert "damaged" in result.stderr
    assert len(list(home.iterdir())) == 2
    (home / "progress.json").write_bytes(b'{"format": 99}')
    with pytest.raises(AskewError, match="newer"):
        progress("--json")
