import json

import pytest
from typer.testing import CliRunner

from game.errors import AskewError
from tests.play.stage import FIELD, LANE, level_data
from tools.commands.askew import app


@pytest.fixture
def askew(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in {
        "lane": level_data(*LANE),
        "east": level_data(FIELD, heading=90),
        "far": level_data(FIELD, LANE[1] | {"at": [30, 0, 0]}),
        "forward": [[0, 0, 1]],
    }.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(data), encoding="utf-8")
    return lambda line: CliRunner().invoke(app, line.split())


def lines_of(result):
    assert result.exit_code == 0, result.exception
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_run_prints_every_tick_and_then_the_outcome(askew):
    *ticks, last = lines_of(askew("run lane.json --stick forward.json --seconds 10"))
    assert ticks[0] == {
        "t": 0,
        "ball": [0, 0, 0.5],
        "velocity": [0, 0, 0],
        "tilt": [0, 0],
        "camera_yaw": 0,
    }
    assert ticks[240]["t"] == 1 and ticks[240]["tilt"] == [0, 23]
    assert last == {"outcome": "goal", "t": ticks[-1]["t"]}


def test_each_stick_position_is_held_until_the_next_and_turned_by_the_camera(askew, tmp_path):
    (tmp_path / "s.json").write_text("[[0.25, 1e308, 0], [0.5, 0, 0]]", encoding="utf-8")
    *ticks, last = lines_of(askew("run east.json --stick s.json --seconds 1"))
    assert ticks[60]["tilt"] == [0, 0] != ticks[61]["tilt"]
    assert ticks[110]["tilt"] == pytest.approx([0, -23], abs=1)
    assert ticks[-1]["tilt"] == [0, 0] and ticks[-1]["camera_yaw"] > 100
    assert last == {"outcome": "running", "t": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_stick_file_saved_on_windows_runs_like_a_clean_one(askew, tmp_path, encoding):
    (tmp_path / "s.json").write_bytes("[\r\n[0, 0, 1]\r\n]\r\n".encode(encoding))
    clean = lines_of(askew("run lane.json --stick forward.json --seconds 0.1"))
    assert lines_of(askew("run lane.json --stick s.json --seconds 0.1")) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("[[0, 0, 1],\n]", "line 2"),
        ("{}", "a list of rows"),
        ("[0, 0, 1]", "row 1 is not three numbers"),
        ("[[0, 0, 1], [1, NaN, 0]]", "row 2 is not three numbers"),
        ("[[0, true, 1]]", "row 1 is not three numbers"),
        ("[[-1, 0, 1]]", "negative time"),
        ("[[2, 0, 1], [1, 0, 0]]", "row 2 goes back in time"),
    ],
)
def test_a_bad_stick_file_is_explained(askew, tmp_path, text, cause):
    if text:
        (tmp_path / "s.json").write_text(text, encoding="utf-8")
    result = askew("run lane.json --stick s.json --seconds 1")
    assert isinstance(result.exception, AskewError) and not result.stdout
    assert str(result.exception).startswith("s.json: ") and cause in str(result.exception)


@pytest.mark.parametrize("seconds", ["-1", "nan", "soon"])
def test_seconds_that_are_no_length_of_time_are_a_wrong_call(askew, seconds):
    assert askew(f"run lane.json --stick forward.json --seconds {seconds}").exit_code == 2


def test_verify_accepts_a_winning_replay_on_its_own_level_only(askew):
    askew("run lane.json --stick forward.json --seconds 10 -o won.replay")
    accepted = askew("verify won.replay lane.json")
    assert accepted.exit_code == 0 and accepted.stdout.startswith("goal in 1.")
    refused = askew("verify won.replay far.json")
    assert isinstance(refused.exception, AskewError) and "another level" in str(refused.exception)


def test_a_replay_is_never_written_over_the_level(askew, tmp_path):
    before = (tmp_path / "lane.json").read_bytes()
    for command in "run lane.json --stick forward.json", "solve lane.json", "rate lane.json":
        assert askew(f"{command} --seconds 1 -o ./lane.json").exit_code == 2
    assert (tmp_path / "lane.json").read_bytes() == before
