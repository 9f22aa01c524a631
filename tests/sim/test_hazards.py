"""Lava, spikes, crumbling floors, breakables, wall-rides and dive rings."""

import pytest

from game.level.space import length
from tests.sim.rolling import FIELD, NORTHWARD, box, play, roll, rolling, simulation_of, thrown
from tests.sim.test_elements import element, kinds


@pytest.mark.parametrize(("surface", "outcome"), [("lava", "burn"), ("spikes", "spike")])
def test_a_hazard_ends_the_attempt_at_its_edge(surface, outcome):
    shore = simulation_of(box((0, 0, 0), (4, 4, 1)), box((0, 4, 0), (4, 4, 1), surface=surface))
    states, events = play(shore, rolling(shore, north=4), 2)
    assert kinds(events) == [states[-1].outcome] == [outcome]
    assert states[-1].position[1] == pytest.approx(2, abs=0.12)
    assert shore.step(states[-1], NORTHWARD)[0].position[:2] == states[-1].position[:2]


def test_a_glancing_blow_on_a_wall_of_spikes_counts():
    hall = simulation_of(FIELD, element("block", (1.5, 0, 0), size=[1, 200, 2], surface="spikes"))
    assert roll(hall, rolling(hall, east=6, north=60), 1)[-1].outcome == "spike"


def test_a_cracked_tile_bears_the_ball_for_its_seconds_and_then_is_gone():
    tile = simulation_of(box((0, 0, 0), (3, 3, 0.5), crumbles=2))
    states, events = play(tile, tile.spawn(), 5)
    assert kinds(events)[0] == "crack"
    assert kinds(events)[-2:] == ["collapse", "fall"]
    assert states[2 * 240].position == pytest.approx((0, 0, 0.5), abs=0.1)
    assert states[round(2.5 * 240)].position[2] < -0.5
    assert not tile.level.rigs[1].shown(states[-1].fired)
    assert tile.level.lasting(states[-1].fired) == ()


def test_only_the_tiles_that_are_touched_crack_and_none_throws_the_ball():
    row = {"grid": [2, 6], "step": [2, 2, 0]}
    bridge = simulation_of(box((0, 0, 0), (2, 2, 0.5), crumbles=1, repeat=row))
    states, events = play(bridge, rolling(bridge, north=11), 1.35)
    assert [event.at[0] for event in events if event.kind == "crack"] == pytest.approx(
        [0] * 6, abs=0.1
    )
    assert max(state.position[2] for state in states) < 0.53


def crate_with_a_door(**more):
    door = element("block", (0, 20, 0), size=[4, 1, 2], name="door")
    return simulation_of(FIELD, door, element("breakable", (0, 2, 0), hide="door", **more))


@pytest.mark.parametrize("form", ["crate", "urn", "boulder"])
def test_a_breakable_stops_a_slow_ball_and_is_shattered_by_a_fast_one(form):
    yard = crate_with_a_door(form=form, toughness=6)
    states, events = play(yard, rolling(yard, north=5), 1)
    assert kinds(events) == ["impact"]
    assert max(state.position[1] for state in states) == pytest.approx(2 - 0.7 - 0.5)
    states, events = play(yard, rolling(yard, north=8), 1)
    assert kinds(events) == ["smash"]
    assert states[-1].position[1] > 4
    assert not yard.level.rigs[1].shown(states[-1].fired)


def test_leaning_on_a_crate_is_silent_and_never_breaks_it():
    yard = crate_with_a_door()
    states, events = play(yard, thrown(yard, (0, 0.8, 0.5), (0, 0, 0)), 3, NORTHWARD)
    assert not events
    assert states[-1].position[1] == pytest.approx(0.8)


def along_a_wall(surface, speed):
    wall = element("block", (1, 0, -40), size=[1, 200, 80], surface=surface)
    cliff = simulation_of(wall, start=(1, 0, 40))
    return play(cliff, thrown(cliff, (-0.01, 0, 0), (1, speed, 0)), 1)


def test_a_wall_ride_holds_up_a_fast_ball_and_costs_it_no_speed():
    states, events = along_a_wall("wallride", 20)
    assert -0.7 < states[-1].position[2] < 0
    assert states[-1].velocity[1] > 19.7
    assert set(kinds(events)) == {"ride"}


@pytest.mark.parametrize(("surface", "speed"), [("wallride", 4), ("normal", 20)])
def test_a_slow_ball_or_a_plain_wall_falls_freely(surface, speed):
    assert along_a_wall(surface, speed)[0][-1].position[2] == pytest.approx(-35.3 / 2, rel=0.02)


@pytest.mark.parametrize("speed", [15, 70])
def test_a_dive_ring_sends_the_ball_straight_down_at_the_speed_it_came_with(speed):
    sky = simulation_of(FIELD, element("dive_ring", (0, 0, 40)))
    states, events = play(sky, thrown(sky, (0.6, -2, 40.3), (0, speed, 0)), 0.45)
    assert kinds(events) == ["dive"]
    assert states[-1].position[:2] == pytest.approx((0, 0), abs=0.03)
    assert states[-1].velocity[:2] == (0, 0)
    assert length(states[events[0].tick + 48].velocity) == pytest.approx(speed, rel=0.01)
