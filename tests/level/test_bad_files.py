import copy
import json
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level import limits
from game.level.load import LevelError, level_from_data, load_level
from game.paths import LEVELS
from tests.level.making import FLOOR, GOAL, document, problems_of, saved

SLIDE = {"type": "slide", "by": [0, 1, 0], "period": 2}


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        (
            {"type": "box", "szie": [1, 1, 1]},
            'parts[2].szie: unknown key "szie"; did you mean "size"?',
        ),
        ({**FLOOR, "haeding": 3}, 'did you mean "heading"?'),
        ({"type": "bxo"}, 'parts[2].type: unknown type "bxo"; did you mean "box"?'),
        ({"tpye": "box"}, 'did you mean "type"'),
        ({"type": "box"}, 'parts[2].size: the key "size" is missing'),
        ({**FLOOR, "size": [1, 0, 1]}, "parts[2].size[1]: should be more than zero"),
        (
            {**FLOOR, "at": [0, float("nan"), 0]},
            "parts[2].at[1]: should be a finite number, not NaN",
        ),
        ({**FLOOR, "at": [0, 0]}, "parts[2].at: should be a list of 3 numbers"),
        ({**FLOOR, "heading": True}, "parts[2].heading: should be a number"),
        ({**FLOOR, "heading": "2 * k"}, 'unknown value "k"'),
        ({**FLOOR, "surface": "icy"}, 'did you mean "ice"?'),
        (
            {**FLOOR, "motion": {**SLIDE, "period": 0}},
            "parts[2].motion.period: should be more than zero",
        ),
        (
            {**FLOOR, "motion": {"type": "spin", "speed": 1, "axis": [0, 0, 0]}},
            "an axis cannot be zero",
        ),
        (
            {**FLOOR, "after": "flor"},
            'parts[2].after: unknown earlier part "flor"; did you mean "floor"?',
        ),
        (
            {"type": "switch", "hide": "flor"},
            'parts[2].hide: unknown part "flor"; did you mean "floor"?',
        ),
        (
            {"type": "track", "steps": [1, {"trun": 9, "radius": 4}]},
            'steps[1].trun: unknown key "trun"; did you mean "turn"?',
        ),
        ({"type": "maze", "rows": ["#?"]}, 'parts[2].rows[0]: "?" is not in the "legend"'),
        ({"type": "piece", "piece": "nothing"}, 'unknown piece "nothing"'),
        ({"type": "artifact", "repeat": 2}, "parts[2]: a level has one artifact"),
        (
            {"type": "switch", "at": [9, 0, 0], "checkpoint": True},
            "parts[2]: its checkpoint is over nothing",
        ),
        ({"type": "section"}, 'a section needs a "name"'),
        ({**FLOOR, "at": [9000, 0, 0]}, "beyond the limit of 5000 m"),
        ({**FLOOR, "\x1b[2J": 1}, "\\x1b[2J"),
        (
            {"type": "block", "size": [3, 3, 3]},
            "start: the start is inside a solid: the block at parts[2]",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_gives_one_problem_that_names_it(part, expected):
    [problem] = problems_of({**FLOOR, "name": "floor"}, GOAL, part)
    assert expected in problem


def test_a_level_needs_a_goal_and_a_floor_to_start_on():
    no_goal, no_floor = problems_of({**FLOOR, "at": [9, 0, 0]})
    assert "no goal" in no_goal
    assert "over nothing" in no_floor


def test_a_part_that_fails_raises_no_alarm_about_what_it_holds():
    tight = {
        "type": "track",
        "steps": [{"turn": 90, "radius": 1}],
        "parts": [{**GOAL, "name": "g"}],
    }
    [problem] = problems_of(FLOOR, tight, {"type": "switch", "hide": "g"})
    assert "too tightly" in problem


def test_a_parameter_in_quotes_that_is_used_as_a_number_says_to_drop_them():
    post = {"params": {"high": "2"}, "parts": [{"type": "block", "size": [1, 1, "high"]}]}
    (problem,) = problems_of(FLOOR, GOAL, pieces={"post": post})
    assert 'the text "2" stands where a number should' in problem
    assert "no quotes" in problem


def test_a_newer_format_is_all_that_is_reported():
    [problem] = problems_of({"type": "portal"}, format=2)
    assert "newer" in problem


def test_circular_and_unused_pieces_are_checked():
    pieces = {name: {"parts": [{"type": "piece", "piece": other}]} for name, other in ("ab", "ba")}
    pieces["spare"] = {"parts": [{"type": "disc", "radius": -1}]}
    circle, spare = problems_of(FLOOR, GOAL, pieces=pieces)
    assert "a -> b -> a" in circle
    assert spare.startswith("pieces.spare.parts[0].radius")


def failure_of(path, text):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(LevelError) as failure:
        load_level(path, playable=True)
    return failure.value.problems


def test_every_problem_is_reported_at_once_with_its_line(tmp_path):
    text = """{"format": 1, "name": "A", "start": [0, 0, 0],
      "theme": "slat",
      "time_limt": 5,
      "parts": [
        {"type": "box", "size": [4, 4, 1], "size": [4, 4, 2]},
        {"type": "disc", "radius": NaN, "repeat": 9,
         "motion": {"type": "spin", "period": 0}}]}"""
    problems = failure_of(tmp_path / "a.json", text)
    assert [(problem.line, problem.place) for problem in problems] == [
        (2, "theme"),
        (3, "time_limt"),
        (4, "parts"),
        (5, "parts[0].size"),
        (6, "parts[1].radius"),
        (7, "parts[1].motion.period"),
    ]
    assert str(problems[0]).startswith(f"{tmp_path / 'a.json'}:2: theme: ")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('{\n"a": [1,\n2,\n]}', 3, "trailing comma"),
        ('{"a": 1,\n}', 1, "trailing comma"),
        ('{"a": 1,\n// why\n"b": 2}', 2, "comment"),
        ('{"a": 1 /* why */}', 1, "comment"),
        ('{"a": 1\n"b": 2}', 2, "comma"),
        ("{\n\u201ca\u201d: 1}", 2, "straight double quotes"),
        ("", 1, "empty"),
        ("[]", 0, "object"),
        ("[" * 100_000, 0, "nested"),
        ("[" * 70 + "]" * 70, 1, "nested"),
        ("9" * 9000, 0, "digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_broken_json_gets_its_line_and_its_name(tmp_path, text, line, cause):
    [problem] = failure_of(tmp_path / "a.json", text)
    assert problem.line == line
    assert cause in problem.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-8"])
def test_a_file_as_people_save_it_loads_like_the_clean_one(tmp_path, encoding):
    parts = [{**FLOOR, "name": "île", "surface": "ice"}, {**GOAL, "on": "île"}]
    clean = load_level(saved(tmp_path / "clean.json", *parts, name="Café", theme="slate"))
    typed = [
        {**FLOOR, "type": "Box", "name": unicodedata.normalize("NFD", "Île"), "surface": "ICE"},
        parts[1],
    ]
    text = json.dumps(document(*typed, name="Café", theme="Slate"), indent=1, ensure_ascii=False)
    (tmp_path / "é.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    level = load_level(tmp_path / "é.json")
    assert (level.name, level.theme, level.hash, level.parts) == (
        "Café",
        "slate",
        clean.hash,
        clean.parts,
    )


def nested(depth, **keys):
    part = FLOOR
    for _ in range(depth):
        part = {"type": "group", "parts": [part], **keys}
    return part


DOUBLING = {f"p{n}": {"parts": [{"type": "piece", "piece": f"p{n + 1}"}] * 9} for n in range(9)}


@pytest.mark.parametrize(
    "data",
    [
        document({**FLOOR, "repeat": 10**9}),
        document({**FLOOR, "repeat": {"grid": [5000, 5000]}}),
        document(nested(4, repeat=100)),
        document(nested(4, repeat="10 * 10")),
        document(nested(12, mirror="xy")),
        document(nested(limits.PART_DEPTH + 2)),
        document({"type": "piece", "piece": "p0"}, pieces={**DOUBLING, "p9": {"parts": [FLOOR]}}),
        document({"type": "sphere", "radius": 9, "repeat": 999}),
        document({"type": "track", "steps": [{"turn": 7200, "radius": 9, "rise": 99}] * 400}),
        document({"type": "track", "profile": "tube", "steps": [{"straight": 99, "bank": 30000}]}),
        document({**FLOOR, "heading": "i / 9", "repeat": 400}),
        document(
            {
                **FLOOR,
                "repeat": 5000,
                "motion": {"type": "keyframes", "keys": [{"seconds": 1}] * 500},
            }
        ),
        document(
            {
                **FLOOR,
                "repeat": 5000,
                "motion": {"type": "follow", "speed": 1, "steps": [{"turn": 7200, "radius": 9}]},
            }
        ),
        document({"type": "maze", "rows": ["#" * 999] * 999}),
        document({**FLOOR, "motion": {**SLIDE, "by": [0, 9e4, 0]}}),
    ],
    ids=lambda data: str(data["parts"])[:60],
)
def test_a_level_past_a_limit_is_refused(data):
    with pytest.raises(LevelError, match="limit"):
        level_from_data(data)


def test_a_huge_file_is_refused_unread(tmp_path):
    [problem] = failure_of(tmp_path / "a.json", " " * (limits.FILE_BYTES + 1))
    assert "limit of 2 MB" in problem.message


EVERYTHING = document(
    {
        **FLOOR,
        "name": "a",
        "rails": "both",
        "cut": [{"type": "polygon", "sides": 3, "radius": 0.4, "at": [1, 1, 0]}],
    },
    {
        "type": "track",
        "after": True,
        "steps": [2, {"turn": 20, "radius": 5, "rise": 1}, {"gap": 1}, {"loop": 9, "radius": 9}],
    },
    {"type": "wall", "points": [[5, 0], {"at": [5, 4, 1], "round": 1}, [9, 4]], "mirror": "x"},
    {"type": "ring", "after": "a", "exit": "left", "radius": 1, "inner": 0.5, "from": 0, "to": 40},
    {
        "type": "maze",
        "at": [0, -9, 0],
        "rows": ["#a", "s."],
        "legend": {"a": "gate", "s": {"type": "bumper"}},
    },
    {"type": "piece", "piece": "p", "with": {"w": "i + k"}, "repeat": {"count": 2, "radius": 20}},
    {
        "type": "switch",
        "on": "a",
        "hide": ["gate"],
        "stop": "m",
        "move": {"part": "m", "turn": 9},
        "checkpoint": True,
    },
    {
        **FLOOR,
        "at": [30, 0, 0],
        "name": "m",
        "motion": [
            {
                "type": "follow",
                "speed": 2,
                "smooth": True,
                "points": [[0, 0], [1, 4], [0, 8]],
                "sync": {"time": 1, "pose": 1},
            },
            {"type": "keyframes", "keys": [{"seconds": 1, "to": [0, 1, 0], "turn": 9}]},
            {"type": "tumble", "size": 4, "path": "N", "seconds": 1},
        ],
    },
    GOAL,
    let={"k": 1},
    pieces={
        "p": {"params": {"w": 1}, "parts": [{"type": "ramp", "width": "w", "length": 3, "rise": 0}]}
    },
    route=["a"],
    waive=["shortcut"],
)
ODD_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    1e-3,
    0.5,
    180,
    1e5,
    1e308,
    10**400,
    float("nan"),
    "",
    "a",
    "i",
    "{",
    "\ud800",
    "1/0",
    [],
    {},
    [[]],
    [0, 0, 0],
    [None] * 3,
    {"type": "group"},
    {"type": []},
]


def places_in(value, place=()):
    items = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for step, inner in items:
        yield (*place, step)
        yield from places_in(inner, (*place, step))


def mutated(data, place, change):
    data = holder = copy.deepcopy(data)
    for step in place[:-1]:
        holder = holder[step]
    if change == "delete":
        del holder[place[-1]]
    else:
        holder[place[-1]] = change
    return data


def assert_sound_or_refused(load):
    try:
        level = load()
    except LevelError as error:
        assert error.problems
        assert str(error).encode("utf-8")
    else:
        assert all(np.isfinite(body.vertices).all() for body in level.bodies)
        assert np.isfinite([sum(rig.pose(1.5, ()), ()) for rig in level.rigs]).all()


def test_the_level_to_be_mutated_is_sound():
    assert len(level_from_data(EVERYTHING, playable=True).bodies) == 3


@settings(max_examples=80)
@given(st.sampled_from(list(places_in(EVERYTHING))), st.sampled_from([*ODD_VALUES, "delete"]))
def test_a_mutated_level_loads_or_is_refused(place, change):
    assert_sound_or_refused(
        lambda: level_from_data(mutated(EVERYTHING, place, change), playable=True)
    )


@given(st.data())
def test_a_damaged_file_loads_or_is_refused(tmp_path_factory, data):
    content = bytearray((LEVELS / "simple" / "01-first-roll.json").read_bytes())
    first = data.draw(st.integers(0, len(content)))
    content[first : first + data.draw(st.integers(0, 9))] = data.draw(st.binary(max_size=3))
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_bytes(content)
    assert_sound_or_refused(lambda: load_level(path, playable=True))
