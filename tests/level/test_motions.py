from itertools import pairwise
from math import dist, pi, sqrt

import numpy as np
import pytest

from game.level.built import Firing
from game.level.frame import posed
from game.level.space import UNTURNED
from tests.level.making import FLOOR, level_of, near, problems_of

SLIDE = {"type": "slide", "by": [0, 12, 0], "period": 8}
SPIN = {"type": "spin", "speed": 90}
SWING = {"type": "swing", "axis": [1, 0, 0], "pivot": [0, 0, 4], "angle": 90, "period": 4}
ORBIT = {"type": "orbit", "axis": [1, 0, 0], "pivot": [0, 0, 5], "period": 8}
STEPS = {"type": "steps", "seconds": 1, "pause": 2}
KEYS = {
    "type": "keyframes",
    "keys": [{"seconds": 2, "to": [4, 0, 0]}, {"seconds": 1}, {"seconds": 1, "turn": 90}],
}
CIRCUIT = {"type": "follow", "period": 4, "face": "heading", "steps": [{"turn": 360, "radius": 3}]}
TUMBLE = {"type": "tumble", "size": 2, "path": "NE", "seconds": 1, "pause": 1}
TRIP = {
    "type": "follow",
    "speed": 3,
    "face": "full",
    "round": 2,
    "points": [[0, 0], [0, 6, 2], [7, 6]],
}


def where(motion, time, point=(1, 0, 0), **more):
    return level_of({**FLOOR, "motion": motion, **more}).rigs[1].pose(time, ()).apply(point)


@pytest.mark.parametrize(
    ("motion", "time", "expected"),
    [
        (SLIDE, 0, [1, 0, 0]),
        (SLIDE, 1, [1, 6 - 3 * sqrt(2), 0]),
        (SLIDE, 4, [1, 12, 0]),
        ({**SLIDE, "pause": 2}, 3.9, [1, 12, 0]),
        ({**SLIDE, "phase": 0.5}, 0, [1, 12, 0]),
        ({**SLIDE, "delay": 3}, 5, [1, 6, 0]),
        ({**SLIDE, "loop": "wrap", "ease": "linear"}, 10, [1, 3, 0]),
        ({**SLIDE, "loop": "once"}, 99, [1, 12, 0]),
        ({**SLIDE, "sync": {"time": 1.3, "pose": 0.25}}, 1.3, [1, 3, 0]),
        (SPIN, 1, [0, 1, 0]),
        ({**SPIN, "pivot": [2, 0, 0]}, 2, [3, 0, 0]),
        ({**SPIN, "sync": {"time": 7.7, "pose": 180}}, 7.7, [-1, 0, 0]),
        (SWING, 1, [1, 4, 4]),
        ({**SWING, "sync": {"time": 0, "pose": -90}}, 0, [1, -4, 4]),
        (ORBIT, 4, [1, 0, 10]),
        (STEPS, 2, [1, 0, 0]),
        (STEPS, 7, [-1, 0, 0]),
        ({**STEPS, "sync": {"time": 1, "pose": 90}}, 1, [0, 1, 0]),
        (KEYS, 2.5, [5, 0, 0]),
        (KEYS, 4, [4, 1, 0]),
        (KEYS, 7, [3, 0, 0]),
        (CIRCUIT, 1, [3, 2, 0]),
        (TUMBLE, 2, [1, 3, -1]),
        ([SPIN, SLIDE], 2, [-1, -6, 0]),
    ],
)
def test_a_motion_is_where_it_should_be(motion, time, expected):
    assert where(motion, time) == near(expected, 1e-3)


def test_gondolas_stay_level():
    for motion in (ORBIT, {**SWING, "level": True}):
        assert level_of({**FLOOR, "motion": motion}).rigs[1].pose(0.7, ()).rotation == UNTURNED


def test_vectors_turn_with_a_group_but_not_with_the_part():
    assert where(SLIDE, 4, (0, 0, 0), heading=90) == near([0, 12, 0])
    level = level_of({"type": "group", "heading": 90, "parts": [{**FLOOR, "motion": SLIDE}]})
    assert level.rigs[1].pose(4, ()).position == near([12, 0, 0])


def test_a_train_keeps_a_steady_speed():
    rig = level_of({**FLOOR, "motion": CIRCUIT}).rigs[1]
    places = [rig.pose(tick / 240, ()).apply((0, 0, 0)) for tick in range(1200)]
    assert [dist(a, b) * 240 for a, b in pairwise(places)] == near([6 * pi / 4] * 1199, 0.01)


@pytest.mark.parametrize(
    "motion",
    [SLIDE, SPIN, SWING, ORBIT, STEPS, KEYS, CIRCUIT, TUMBLE, TRIP, [SPIN, ORBIT]],
    ids=str,
)
def test_a_mover_never_jumps_or_leaves_its_swept_bounds(motion):
    part = {"type": "box", "at": [5, 2, 1], "size": [1, 3, 2], "motion": motion, "mirror": "y"}
    level = level_of({"type": "group", "heading": 25, "pitch": 10, "parts": [part]})
    for body in level.bodies:
        path = np.array(
            [posed(level.rigs[body.rig].pose(n / 30, ()), body.vertices) for n in range(330)]
        )
        assert np.linalg.norm(np.diff(path, axis=0), axis=2).max() < 0.7
        assert (path >= np.array(body.swept.low) - 1e-6).all()
        assert (path <= np.array(body.swept.high) + 1e-6).all()


def test_an_element_rides_what_it_is_on():
    level = level_of({**FLOOR, "motion": SLIDE}, {"type": "goal", "on": True})
    [goal] = level.elements
    assert level.rigs[goal.rig].pose(4, ()).apply(goal.pose.position) == near([0, 12, 0])
    assert goal.swept.high == near([0, 12, 0])


def switched(part, *switches):
    level = level_of({**FLOOR, "name": "it", **part}, *({"type": "switch", **s} for s in switches))
    return level, level.rigs[1]


@pytest.mark.parametrize(
    ("part", "orders", "waits"),
    [
        ({"motion": SLIDE}, {"start": "it"}, True),
        ({}, {"move": {"part": "it", "by": [0, 4, 0]}}, True),
        ({"crumbles": 1}, {"checkpoint": True}, True),
        ({"motion": SLIDE}, {"stop": "it"}, False),
        ({"motion": SLIDE, "crumbles": 1}, {"checkpoint": True}, False),
    ],
)
def test_a_rig_says_that_it_is_still_only_when_it_is(part, orders, waits):
    level, rig = switched(part, orders)
    assert (rig.still_after(()) < 0) == (rig.pose(0, ()) == rig.pose(1.3, ())) == waits
    fired = tuple(Firing(index, 0.0) for index in range(len(level.elements)))
    stops = rig.still_after(fired)
    assert stops > 0
    if "move" in orders:
        assert rig.pose(stops - 0.1, fired) != rig.pose(stops, fired) == rig.pose(99, fired)
    assert len(rig.concerning(fired)) == 1
    assert rig.pose(9.3, rig.concerning(fired)) == rig.pose(9.3, fired)


def test_a_started_part_waits_and_then_runs_from_its_beginning():
    level, rig = switched({"motion": SLIDE}, {"start": "it"})
    assert level.elements[0].affects == (1,)
    assert rig.pose(4, ()).position == near([0, 0, 0])
    assert rig.pose(7, ((0, 3.0),)).position == near([0, 12, 0])
    assert rig.pose(4, ((0, None),)).position == near([0, 12, 0])


def test_a_stopped_part_finishes_its_cycle_and_rests_there_on_a_retry():
    _, rig = switched({"motion": SLIDE}, {"stop": "it"}, {"start": "it"})
    assert [rig.pose(time, ((0, 3.0),)).position[1] for time in (4, 8, 11)] == near([12, 0, 0])
    assert rig.pose(4, ((0, None),)).position == near([0, 0, 0])
    assert rig.pose(24, ((0, 3.0), (1, 20.0))).position == near([0, 12, 0])


def test_a_one_off_motion_has_finished_on_a_retry():
    level, rig = switched({"motion": {**SLIDE, "loop": "once"}}, {"start": "it"})
    assert rig.pose(0, ((0, None),)).position == near([0, 12, 0])
    assert level.elements[0].acts_for == 8


def test_moves_act_in_the_order_fired():
    level, rig = switched(
        {},
        {"move": {"part": "it", "by": [3, 0, 0], "seconds": 2}},
        {"move": {"part": "it", "turn": 90}},
    )
    assert rig.pose(6, ((0, 5.0),)).position == near([1.5, 0, 0])
    assert rig.pose(0, ((0, None), (1, None))).position == near([0, 3, 0])
    assert rig.pose(0, ((1, None), (0, None))).position == near([3, 0, 0])
    assert level.bodies[0].swept.high[1] >= 5


def test_the_last_switch_fired_decides_what_shows():
    assert not switched({}, {"show": "it"})[1].shown(())
    _, rig = switched({}, {"hide": "it"}, {"show": "it"})
    histories = [(), ((0, 1.0),), ((0, None), (1, 2.0)), ((1, None), (0, 2.0))]
    assert [rig.shown(fired) for fired in histories] == [True, False, True, False]


def test_a_checkpoint_moves_the_start():
    level = level_of(
        FLOOR, {"type": "switch", "at": [1, 1, 0], "heading": 90, "checkpoint": {"at": [0, 1, 0]}}
    )
    assert level.start_after((Firing(0, None),)) == ((2, 1, 0), 90)


def test_starting_what_has_no_motion_is_an_error():
    problems = problems_of(
        {**FLOOR, "name": "it"}, {"type": "switch", "start": "it"}, {"type": "goal"}
    )
    assert problems == ['parts[1].start: "it" has no motion to start']
