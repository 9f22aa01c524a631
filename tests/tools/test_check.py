import shutil

import pytest

from game.errors import AskewError
from game.level.load import load_level
from tests.level.making import FLOOR, GOAL, level_of, saved
from tests.tools.running import askew
from tools.check.verdicts import cautions, check_level

SPIN = {"type": "spin", "speed": 10}
SLIDE = {"type": "slide", "by": [0, 6, 0], "period": 4}


def beyond(north=4.0, up=0.0, **keys):
    return {**FLOOR, "at": [0, north, up], **keys}


FAULTS = {
    "a lip of 2 mm": [beyond(up=0.002)],
    "a lip of 5 mm": [beyond(3, up=-0.005)],
    "a lip of 80 mm": [beyond(up=0.08)],
    "a lip of 4 mm where": [beyond(up=0.004, motion=SLIDE)],
    "a lip of 3 mm": [{"type": "disc", "at": [0, 3, 0.003], "radius": 2}],
    "a lip of 10 mm": [{"type": "ramp", "at": [0, 2, 0.01], "length": 6, "rise": 2}],
    "a lip of 6 mm": [{"type": "box", "at": [0, 2.1 + 1.9, 0.006], "size": [0.6, 4, 1]}],
    "a lip of": [{"type": "track", "at": [0, 2, 0], "bank": 1, "steps": [4]}],
    "a gap of 40 mm": [beyond(motion=SLIDE), beyond(14.04)],
    "a gap of 2 mm": [beyond(4.002)],
    "a gap of 30 mm": [beyond(4.03)],
    "a gap of 90 mm": [beyond(4.09)],
    "a gap of 10 mm": [beyond(4.01, motion=SLIDE)],
    "a gap of": [
        {"type": "ring", "at": [9, 0, 0], "radius": 3, "inner": 2.03},
        {"type": "disc", "at": [9, 0, 0], "radius": 2},
    ],
    "goal is floating 0.50 m": [{"type": "goal", "at": [0, 1, 0.5]}],
    "goal is floating with no floor": [{"type": "goal", "at": [0, 9, 0]}],
    "artifact is floating 0.30 m": [{"type": "artifact", "at": [0, 1, 0.3]}],
    "artifact is floating 3.00 m": [{"type": "artifact", "at": [0, 1, 3]}],
    "dash_pad is buried 0.20 m": [{"type": "dash_pad", "at": [0, 1, -0.2]}],
    "switch is buried 0.70 m": [{"type": "switch", "at": [0, 1, -0.7]}],
    "artifact is buried 2.00 m": [{"type": "block", "size": [2, 2, 2]}, {"type": "artifact"}],
}


@pytest.mark.parametrize("expected", FAULTS)
@pytest.mark.parametrize("heading", [0, 33])
def test_a_fault_gets_one_warning_that_can_be_waived(expected, heading):
    group = {"type": "group", "heading": heading, "parts": [FLOOR, *FAULTS[expected]]}
    [caution] = cautions(level_of(group))
    assert expected in caution.message
    assert not cautions(level_of({**group, "waive": caution.kind}))


SENSIBLE = {
    "a step": [beyond(up=-0.3)],
    "a jump": [beyond(4.5)],
    "corner to corner": [{**FLOOR, "at": [3.9, 3.9, 0]}],
    "a plank that leaves the floor": [
        {"type": "box", "at": [0, 2, 0], "size": [2, 8, 0.5], "pitch": 8}
    ],
    "a ramp that starts on the floor": [
        {"type": "ramp", "at": [0, -1, 0], "width": 2, "length": 9, "rise": 1}
    ],
    "a ramp beside a floor": [
        {"type": "ramp", "at": [3, -2, 0], "width": 2, "length": 9, "rise": -1}
    ],
    "a fork": [
        {
            "type": "track",
            "at": [0, 2, 0],
            "mirror": "x",
            "width": 2,
            "steps": [{"turn": 60, "radius": 12}],
        }
    ],
    "a gentle fork": [
        {"type": "track", "at": [0, 2, 0], "mirror": "x", "width": 1, "heading": 3, "steps": [30]}
    ],
    "turntables that touch": [
        {"type": "disc", "after": True, "radius": 6, "motion": SPIN, "repeat": 2}
    ],
    "rings that touch": [
        {
            "type": "ring",
            "at": [20, 0, 0],
            "radius": "9 - i * 2",
            "inner": "7 - i * 2",
            "motion": SPIN,
            "repeat": 3,
        }
    ],
    "a disc in a hole": [
        {"type": "disc", "at": [20, 0, 0], "radius": 11.5, "motion": SPIN},
        {"type": "ring", "at": [20, 0, 0], "radius": 14, "inner": 11.5, "heading": 1},
    ],
    "a target": [
        {
            "type": "ring",
            "at": [30, 0, 0],
            "radius": "[14, 11, 2][i]",
            "inner": "[11, 2, 1][i]",
            "from": 7,
            "to": "300 + i",
            "repeat": 3,
        },
        {"type": "disc", "at": [30, 0, 0], "radius": 1},
    ],
    "two lanes": [
        {
            "type": "track",
            "at": [0, 2, 0],
            "repeat": 2,
            "width": 2,
            "offset": "2 * i - 1",
            "steps": [
                {"turn": 80, "radius": 9, "bank": 9},
                {"turn": 70, "radius": 9, "rise": 2, "bank": -6},
            ],
        }
    ],
    "a bowl": [{"type": "bowl", "after": True, "radius": 6, "depth": 2}],
    "a dome": [{"type": "bowl", "after": True, "radius": 6, "depth": -1}],
    "a drum": [{"type": "drum", "after": True, "radius": 3, "length": 6}, {**FLOOR, "after": True}],
    "a pipe": [{"type": "drum", "after": True, "radius": 3, "length": 6, "wall": 0.3}],
    "a gutter": [
        {
            "type": "track",
            "after": True,
            "steps": [{"straight": 6, "profile": "halfpipe"}, {"straight": 6, "profile": "flat"}],
        }
    ],
    "a helix": [
        {
            "type": "track",
            "after": True,
            "rails": "both",
            "steps": [{"turn": 720, "radius": 5, "rise": 6, "bank": 9}],
        }
    ],
    "a loop": [
        {
            "type": "track",
            "after": True,
            "width": 2,
            "steps": [6, {"loop": 360, "radius": 4, "shift": 2}, 6],
        }
    ],
    "a low rail": [beyond(rails="all", rail_height=0.05)],
    "a gate that sinks": [
        {"type": "block", "name": "g", "size": [2, 1, 1]},
        {"type": "artifact"},
        {"type": "switch", "at": [0, -1.5, 0], "move": {"part": "g", "by": [0, 0, -1.02]}},
    ],
    "a goal under a bridge": [beyond(0, 3), GOAL],
    "a goal on the ceiling": [beyond(0, 3), {"type": "goal", "at": [0, 0, 2.5], "roll": 180}],
    "a pad on a bank": [
        {
            "type": "track",
            "after": True,
            "steps": [{"turn": 90, "radius": 8, "rise": 3, "bank": 25}],
        },
        {"type": "dash_pad", "on": True, "along": 7},
    ],
    "a goal on twin rails": [
        {"type": "box", "at": [0.35, 6, 0], "size": [0.2, 8, 0.2], "mirror": "x"},
        {"type": "goal", "at": [0, 6, 0]},
    ],
    "a sweeper that starts over a pad": [
        {"type": "block", "size": [4, 1, 1], "motion": SPIN},
        {"type": "dash_pad", "at": [1, 0, 0]},
    ],
    "gondolas": [
        {
            **beyond(),
            "repeat": 5,
            "motion": {
                "type": "orbit",
                "axis": [1, 0, 0],
                "pivot": [0, 0, 6],
                "period": 9,
                "phase": "i / n",
            },
        }
    ],
}


@pytest.mark.parametrize("name", SENSIBLE)
@pytest.mark.parametrize("heading", [0, 33])
def test_sensible_construction_gets_no_warning(name, heading):
    assert (
        cautions(level_of({"type": "group", "heading": heading, "parts": [FLOOR, *SENSIBLE[name]]}))
        == []
    )


def test_a_bridge_is_checked_where_its_switch_leaves_it():
    switch = {"type": "switch", "move": {"part": "bridge", "by": [0, 0, 2.99]}}
    [caution] = cautions(level_of(FLOOR, beyond(up=-3, name="bridge"), switch))
    assert "a lip of 10 mm" in caution.message


def test_a_warning_fails_only_a_strict_check(tmp_path):
    path = saved(tmp_path / "a.json", FLOOR, beyond(up=0.005), GOAL)
    result = askew("check", path)
    assert result.exit_code == 0
    assert f"{path}:20: parts[1]: warning: a lip of 5 mm" in result.stdout
    assert askew("check", path, "--strict").exit_code == 1


def test_one_bad_file_does_not_hide_the_next(tmp_path):
    folder = tmp_path / "pack"
    saved(folder / "a.json", FLOOR)
    saved(folder / "b.json", FLOOR, {**GOAL, "leads_to": "nowhere"})
    (folder / "course.json").write_text('{"nmae": "A"}', "utf-8")
    for path in (folder, shutil.make_archive(folder, "zip", folder)):
        result = askew("check", tmp_path / "absent.json", path)
        assert result.exit_code == 1
        for cause in (
            "no such file",
            'did you mean "name"',
            "no goal",
            'unknown level "nowhere"',
            "4 errors",
        ):
            assert cause in result.stdout


def test_many_files_are_reported_in_order(tmp_path):
    paths = [saved(tmp_path / f"{n:02}.json", FLOOR, beyond(up=0.005), GOAL) for n in range(16)]
    *warnings, tally = askew("check", tmp_path).stdout.splitlines()
    assert [line.partition(":20: ")[0] for line in warnings] == list(map(str, paths))
    assert tally == "Checked 16 files: 16 warnings."


def test_parts_are_listed_where_they_ended_up(tmp_path):
    bend = {"type": "track", "after": True, "steps": [{"turn": 90, "radius": 5}]}
    result = askew("check", "--parts", saved(tmp_path / "a.json", FLOOR, bend, GOAL))
    assert "parts[1]: track at [0, 2, 0] heading 0, ends at [5, 7, 0] heading 90" in result.stdout


def test_a_new_level_is_clean_and_replaces_nothing(tmp_path, home):
    path = tmp_path / "new" / "01-my-garden.json"
    assert askew("new", path).stdout == f"{path}\n"
    verdict = check_level(path)
    assert (load_level(path).name, verdict.errors, verdict.warnings) == ("My Garden", (), ())
    path.write_text("mine", "utf-8")
    assert isinstance(askew("new", path).exception, AskewError)
    assert path.read_text("utf-8") == "mine"
    askew("new")
    assert askew("new").stdout == f"{home / 'levels' / 'new-level-2.json'}\n"
