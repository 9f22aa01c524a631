"""`samples/0.1.0` is what that release wrote in real play, and a round that it packed."""

import shutil
from pathlib import Path

import pytest

from game.input.bindings import layout
from game.level.catalogue import find_level, shipped_courses
from game.level.load import load_level
from game.options import OPTIONS, Settings
from game.store.gauntlet import next_course
from game.store.rounds import open_round, opened_rounds
from game.store.settings import SettingsStore
from game.store.telemetry.recorder import Telemetry
from tests.store.telemetry.playing import read
from tools.report.page import write_report

RELEASED = Path(__file__).parent / "samples" / "0.1.0"
(SENT,) = (RELEASED / "telemetry" / "to-send").iterdir()


@pytest.fixture
def old_home(home):
    return shutil.copytree(RELEASED, home)


def test_its_records_ghosts_and_run_still_belong_to_the_shipped_levels(old_home, launch):
    courses = shipped_courses()
    career, first = launch(courses), find_level("simple/01")
    version = load_level(first.path).hash
    assert career.progress.level(first.id).best_on(version) == pytest.approx(9.967, abs=1e-3)
    assert career.best_replay(first.id, version).seconds == pytest.approx(9.967, abs=1e-3)
    assert career.resume(next_course(career.progress, courses)).id == "difficult/gutter"
    career.close()
    assert (len(career.progress.achievements), career.notices()) == (9, [])


def test_every_option_and_binding_that_it_changed_is_kept(old_home):
    store = SettingsStore()
    changed = [
        name for name in OPTIONS if getattr(store.current, name) != getattr(Settings(), name)
    ]
    assert (len(changed), store.notices()) == (36, [])
    assert layout(store.current.bindings, "keyboard")["retry"] == "é"
    assert layout(store.current.bindings, "mouse")["rewind"] == "side_1"


def test_its_round_opens_as_the_one_that_the_tester_has_played(old_home):
    (kept,) = opened_rounds()
    assert open_round(RELEASED / "week-1.askew") == kept
    versions = {load_level(ref.path).hash for ref in kept.course.levels}
    assert versions == {record["level_hash"] for record in read(SENT, "attempt")}


def test_its_telemetry_is_exported_whole_and_its_export_is_reported_on(old_home, tmp_path):
    with Telemetry(enabled=False) as telemetry:
        assert read(telemetry.export())[1:] == read(SENT)[1:]
    write_report([SENT], tmp_path / "page.html")
    assert "No rails! &lt;b&gt;" in (tmp_path / "page.html").read_text(encoding="utf-8")
