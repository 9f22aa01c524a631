import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.level.catalogue import find_level
from game.level.load import load_level
from game.store.rounds import RoundError, open_round
from tests.store.telemetry.playing import PIER
from tools.commands.askew import app
from tools.playtest import write_round

TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


def save(path, *more_parts, **more):
    path.parent.mkdir(parents=True, exist_ok=True)
    level = PIER | {"parts": [*PIER["parts"], *more_parts], **more}
    path.write_text(json.dumps(level), encoding="utf-8")
    return path


def test_levels_and_folders_are_packed_in_order_with_their_meshes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rock = save(Path("mine/2-rock.json"), {"type": "mesh", "file": "rock.obj", "at": [9, 9, 0]})
    Path("mine/rock.obj").write_text(TETRAHEDRON, encoding="utf-8")
    save(Path("mine/10-pier.json"))
    result = CliRunner().invoke(app, ["playtest", "mine", "simple/01", "--name", "Week 1"])
    assert result.stdout.startswith("week-1.askew: 3 levels.")
    opened = open_round(Path("week-1.askew"))
    ids = [level.id for level in opened.course.levels]
    assert ids == ["file/rock", "file/pier", find_level("simple/01").id]
    assert load_level(opened.course.levels[0].path).hash == load_level(rock).hash


def test_a_special_goal_that_leads_out_of_the_round_is_warned_of(tmp_path):
    level = save(tmp_path / "a.json", {"type": "goal", "at": [0, -1.5, 0], "leads_to": "away"})
    _, [warning] = write_round("One", [str(level)], tmp_path / "one.askew")
    assert "away" in warning


def test_a_theme_that_testers_lack_is_refused(tmp_path, home):
    save(home / "themes" / "mine.json")
    with pytest.raises(RoundError, match="theme 'mine'"):
        write_round("One", [str(save(tmp_path / "a.json", theme="mine"))], tmp_path / "one.askew")


def test_a_slip_cannot_write_over_a_level(tmp_path):
    level = save(tmp_path / "a.json")
    assert CliRunner().invoke(app, ["playtest", "simple/01", "-o", str(level)]).exit_code == 2
    assert load_level(level).name == "Pier"
