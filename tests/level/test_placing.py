from math import sqrt

import pytest

from game.level.expression import evaluate
from game.level.space import NORTH, rotate
from tests.level.making import FLOOR, floor_at, level_of, near, spots

MARK = {"type": "bumper"}
BEND = {"type": "track", "name": "bend", "steps": [2, {"turn": 90, "radius": 5, "rise": 1}, 3]}


def test_a_part_starts_where_the_last_floor_ended():
    level = level_of(
        FLOOR, {**BEND, "after": True}, MARK, {**FLOOR, "after": True}, {**MARK, "on": True}
    )
    assert spots(level)[1] == near([10, 9, 1])
    assert rotate(level.elements[1].pose.rotation, NORTH) == near([1, 0, 0])


def test_an_offset_after_a_jump_is_level_and_in_the_new_axes():
    jump = {"type": "ramp", "heading": 90, "length": 6, "rise": 2, "launch": True}
    level = level_of(jump, {**FLOOR, "after": True, "at": [0, 5, -3]})
    assert [floor_at(level, x, 0) for x in (11.1, 14.9)] == near([-1, -1])


def test_exits_branch_from_the_sides():
    level = level_of(
        {**FLOOR, "name": "hub"},
        {**MARK, "after": "hub", "exit": "left"},
        {"type": "disc", "name": "round", "radius": 2},
        {**MARK, "after": "round", "exit": 45},
        BEND,
        {**MARK, "after": "bend", "along": 1, "exit": "right"},
    )
    assert spots(level) == near([[-2, 0, 0], [sqrt(2), sqrt(2), 0], [2, 1, 0]])


def test_along_measures_from_either_end():
    level = level_of(BEND, {**MARK, "on": "bend", "along": 1}, {**MARK, "on": "bend", "along": -1})
    assert spots(level) == near([[0, 1, 0], [7, 7, 1]])


@pytest.mark.parametrize("in_piece", [False, True])
def test_a_join_with_a_disc_leaves_no_wedge(in_piece):
    disc = {"type": "disc", "after": True, "radius": 3}
    use = {"type": "piece", "piece": "p", "after": True}
    level = level_of(FLOOR, use if in_piece else disc, pieces={"p": {"parts": [disc]}})
    assert floor_at(level, 1.95, 2.3) == near(0)


@pytest.mark.parametrize(
    ("repeat", "expected"),
    [
        ({"count": 3, "step": [2, 0, 1]}, [[1, 0, 0], [3, 0, 1], [5, 0, 2]]),
        ({"count": 2, "step": [2, 0, 0], "centred": True}, [[0, 0, 0], [2, 0, 0]]),
        ({"count": 4, "radius": 2}, [[1, 2, 0], [3, 0, 0], [1, -2, 0], [-1, 0, 0]]),
        ({"count": 2, "radius": 2, "from": 90, "turn": 90}, [[3, 0, 0], [1, -2, 0]]),
        ({"grid": [2, 2], "step": [3, 4, 0]}, [[1, 0, 0], [4, 0, 0], [1, 4, 0], [4, 4, 0]]),
    ],
)
def test_repeats(repeat, expected):
    assert spots(level_of({**MARK, "at": [1, 0, 0], "repeat": repeat})) == near(expected)


def test_copies_differ_by_their_index_and_can_be_left_out():
    level = level_of(
        {**MARK, "repeat": 5, "if": "i != 1", "let": {"r": "1 + t"}, "radius": "r", "name": "B{i}"}
    )
    assert [bumper.radius for bumper in level.elements] == [1, 1.5, 1.75, 2]
    assert [part.name for part in level.parts] == ["b0", "b2", "b3", "b4"]


def test_repeated_copies_follow_each_other():
    level = level_of(
        {"type": "box", "after": True, "repeat": 3, "size": [2, "i + 1", 1]},
        {**MARK, "after": True},
    )
    assert spots(level) == near([[0, 6, 0]])


def test_a_mirror_image_bends_and_spins_the_other_way():
    part = {
        **BEND,
        "at": [3, 0, 0],
        "mirror": "x",
        "motion": {"type": "spin", "speed": 20},
        "parts": [{**MARK, "along": -1}],
    }
    level = level_of(part)
    image, original = (
        level.rigs[e.rig].pose(1.7, ()).apply(e.pose.position) for e in level.elements
    )
    assert image == near([-original[0], *original[1:]])
    assert floor_at(level, -10, 7) == near(1)


def test_pieces_take_numbers_lists_and_text():
    piece = {
        "params": {"long": 2, "widths": [1, 2], "ground": "normal"},
        "parts": [
            {
                "type": "box",
                "after": True,
                "size": ["widths[1] * scale", "long", 1],
                "surface": "{ground}",
            }
        ],
    }
    use = {"type": "piece", "piece": "Plank", "after": True}
    level = level_of(
        use,
        {**use, "with": {"long": "3 * scale", "ground": "ice"}},
        {**MARK, "after": True},
        pieces={"plank": piece},
        let={"scale": 2},
    )
    assert spots(level) == near([[0, 8, 0]])
    assert [part.surface for part in level.parts[:2]] == ["normal", "ice"]
    assert level.bounds.high[0] == near(2)


def test_the_start_and_the_route_can_name_parts():
    level = level_of(BEND, start={"on": "bend", "along": -1}, route=["bend", [1, 2, 3]])
    assert (level.start.at, level.start.heading) == (near([7, 7, 1]), 90)
    assert level.route == ((0, 0, 0), (1, 2, 3))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * 2^2", 14),
        ("sin(30)", 0.5),
        ("[4, 5][3]", 5),
        ("7 if 1 < 2 < 2 else -7 % 3", 2),
        ("max(1, x)", 3),
        ("from - x", 2),
    ],
)
def test_arithmetic(text, value):
    assert evaluate(text, {"x": 3.0, "from": 5.0}) == value


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "(1).real",
        "9^9^9",
        "[0] * 9",
        "1 / 0",
        "sqrt(-1)",
        "",
        "'a'",
        "-" * 299 + "x",
    ],
)
def test_arithmetic_is_nothing_more(text):
    with pytest.raises(ValueError, match=r"number|unknown|zero"):
        evaluate(text, {})


def test_the_hash_covers_play_and_nothing_else():
    mover = {**FLOOR, "at": [0, 4, 0], "motion": {"type": "slide", "by": [0, 1, 0], "period": 2}}
    switch = {"type": "switch", "hide": "a"}
    usual = level_of(FLOOR, {**mover, "name": "a"}, switch).hash
    dressed = level_of(
        {"type": "hint", "text": "Hello"},
        {**FLOOR, "trim": True, "waive": "lip", "size": ["2 * 2", 4.0, 0.5]},
        {**mover, "name": "b", "note": "renamed"},
        {**switch, "hide": "b"},
        name="Other",
        theme="slate",
        par=3,
        route=[[0, 0, 0]],
    )
    assert dressed.hash == usual
    changes = [
        {"surface": "ice"},
        {"at": [0, 4.001, 0]},
        {"hidden": True},
        {"rails": "left"},
        {"motion": {**mover["motion"], "phase": 0.1}},
        {"cut": [{"type": "disc", "radius": 1}]},
    ]
    others = {level_of(FLOOR, {**mover, "name": "a", **change}, switch).hash for change in changes}
    assert len(others - {usual}) == len(changes)
    assert level_of(FLOOR, {**mover, "name": "a"}, switch, time_limit=9).hash != usual


@pytest.mark.parametrize(
    ("after", "way_out", "expected"),
    [
        ("hub", "right", [[4, 0, 0], [8, 0, 0]]),
        ("hub", "90 + 180 * i", [[4, 0, 0], [-4, 0, 0]]),
        (True, "[90, -90][i]", [[4, 0, 0], [4, 4, 0]]),
    ],
)
def test_an_exit_that_uses_the_index_is_each_copys_own(after, way_out, expected):
    copies = {**FLOOR, "after": after, "exit": way_out, "repeat": 2, "parts": [MARK]}
    assert spots(level_of({**FLOOR, "name": "hub"}, copies)) == near(expected)


def test_a_maze_can_be_nothing_but_a_map_of_parts():
    maze = {"type": "maze", "rows": ["o o"], "legend": {"o": {"floor": False, "parts": [MARK]}}}
    assert spots(level_of(maze)) == near([[-2, 0, 0], [2, 0, 0]])
