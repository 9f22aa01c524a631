from math import hypot

import pytest

from game.level.built import Firing
from game.level.space import length
from tests.sim.rolling import FIELD, NORTHWARD, box, play, roll, rolling, simulation_of, thrown


def element(kind, at, **more):
    return {"type": kind, "at": list(at), **more}


def kinds(events):
    return [event.kind for event in events]


def test_a_dash_pad_adds_its_speed_once_in_its_own_direction():
    field = simulation_of(FIELD, element("dash_pad", (0, 2, 0), heading=90, speed=20))
    states, events = play(field, rolling(field, north=5), 1)
    assert kinds(events) == ["dash"]
    tick = events[0].tick
    assert states[tick].velocity == pytest.approx((20, states[tick - 1].velocity[1], 0), abs=0.02)
    assert states[tick + 24].velocity[0] > 18.5


def test_a_pad_is_not_felt_from_the_floor_below_or_high_above():
    field = simulation_of(FIELD, box((0, 2, 2), (4, 4, 0.5)), element("dash_pad", (0, 2, 2)))
    assert not play(field, rolling(field, north=5), 1)[1]
    assert not play(field, thrown(field, (0, 0, 4.5), (0, 30, 0)), 0.15)[1]


@pytest.mark.parametrize(("speed", "leaves_at"), [(3, 12), (60, 47)])
def test_a_bumper_kicks_the_ball_back(speed, leaves_at):
    field = simulation_of(FIELD, element("bumper", (0, 2, 0)))
    states, events = play(field, rolling(field, north=speed), 0.6)
    assert kinds(events) == ["bump"]
    assert states[events[0].tick].velocity[1] == pytest.approx(-leaves_at, rel=0.02)
    assert max(state.position[1] for state in states) <= 2 - 0.6 - 0.5


def test_a_bumper_kicks_upward_from_its_top():
    field = simulation_of(FIELD, element("bumper", (0, 0, 0), radius=1), start=(0, -5, 0))
    states = roll(field, thrown(field, (0.3, 0, 2), (0, 0, 0)), 0.4)
    assert max(state.velocity for state in states) == pytest.approx((0, 0, 12))


def test_artifacts_sections_and_hints_each_report_once():
    markers = element("section", (0, 6, 0), name="middle"), element("hint", (0, 12, 0), text="Go")
    field = simulation_of(FIELD, element("artifact", (0, 1.5, 0)), *markers)
    assert kinds(play(field, field.spawn(), 3, NORTHWARD)[1]) == ["artifact", "section", "hint"]


def test_a_goal_rides_its_mover():
    slide = {"type": "slide", "by": [0, -10, 0], "period": 4}
    field = simulation_of(FIELD, element("goal", (0, 5, 0), motion=slide))
    last = roll(field, field.spawn(), 3)[-1]
    assert (last.outcome, last.goal, last.time) == ("goal", 0, pytest.approx(1, abs=0.06))


def test_passing_beside_or_over_a_goal_is_not_enough():
    field = simulation_of(FIELD, element("goal", (0, 5, 0)))
    for x, z in [(1.6, 0.5), (0, 3.5)]:
        assert roll(field, thrown(field, (x, 4, z), (0, 30, 0)), 0.2)[-1].outcome is None


def test_a_switch_shows_a_bridge_and_stays_fired_for_the_next_attempt():
    gulf = simulation_of(
        box((0, 0, 0), (4, 8, 0.5)),
        box((0, 9, 0), (4, 10, 0.5), name="bridge"),
        element("switch", (0, 2, 0), show="bridge", checkpoint={"at": [1, 1, 0]}),
        element("goal", (0, 13, 0)),
    )
    states, events = play(gulf, gulf.spawn(), 3, NORTHWARD)
    assert kinds(events) == ["switch", "goal"]
    assert states[-1].fired == (Firing(0, events[0].tick / 240),)
    again = gulf.spawn(fired_before=[0])
    assert again.position == pytest.approx((1, 3, 0.5))
    assert kinds(play(gulf, again, 3, NORTHWARD)[1]) == ["goal"]
    assert roll(gulf, thrown(gulf, (0, 9, 0.5), (0, 0, 0)), 2)[-1].outcome == "fall"


def test_hiding_a_part_never_kicks_the_ball():
    hall = simulation_of(
        FIELD,
        box((1, 5, 2), (1, 20, 2), name="wall"),
        box((0, 5, 0), (4, 4, 0.5), name="wall"),
        element("switch", (0, 5, 0), hide="wall"),
    )
    states, events = play(hall, rolling(hall, north=8), 1.5)
    assert kinds(events) == ["switch"]
    assert max(hypot(state.velocity[0], state.velocity[2]) for state in states) < 1e-3


def test_falling_and_running_out_of_time_end_the_attempt():
    ledge = simulation_of(box((0, 0, 0), (4, 4, 0.5)), time_limit=5)
    fallen = roll(ledge, ledge.spawn(), 9, NORTHWARD)[-1]
    assert fallen.outcome == "fall"
    assert fallen.footing.point[1] == pytest.approx(2)
    assert length(fallen.velocity) > 15
    idle = roll(ledge, ledge.spawn(), 9)[-1]
    assert (idle.outcome, idle.time) == ("timeout", 5)
