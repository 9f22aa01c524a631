from math import radians, sin, sqrt

import pytest

from game.level.space import length
from game.sim.tilt import FULL_TARGET
from tests.sim.rolling import FIELD, NORTHWARD, box, hop, play, roll, rolling, simulation_of, thrown


def test_speed_after_a_second_and_top_speed():
    field = simulation_of(FIELD)
    states = roll(field, field.spawn(), 12, NORTHWARD)
    assert 8 < states[240].velocity[1] < 11
    # The tilt's pull against 0.6 a second of resistance.
    assert states[-1].velocity[1] == pytest.approx(35.3 * sin(radians(23)) / 0.6, rel=0.01)


def test_a_ball_left_alone_stays_exactly_where_it_is():
    field = simulation_of(FIELD)
    assert roll(field, field.spawn(), 5)[-1].position == pytest.approx((0, 0, 0.5), abs=1e-6)


@pytest.mark.parametrize("height", [0.5, 2, 10])
def test_a_landing_returns_half_of_the_impact_above_the_threshold(height):
    field = simulation_of(FIELD)
    states, events = play(field, thrown(field, (0, 0, 0.5 + height), (0, 0, 0)), 1.2)
    impact = sqrt(2 * 35.3 * height)
    assert max(state.velocity[2] for state in states) == pytest.approx((impact - 2.9) / 2, abs=0.1)
    assert (events[0].kind, events[0].strength) == ("landing", pytest.approx(impact, abs=0.2))


def test_a_small_step_down_never_bounces():
    steps = simulation_of(
        box((0, 0, 0.1), (4, 4, 1)), box((0, 12, 0), (4, 20, 1)), start=(0, 0, 0.1)
    )
    assert max(state.velocity[2] for state in roll(steps, rolling(steps, north=6), 1.5)) < 0.01


def test_a_dead_floor_does_not_bounce():
    field = simulation_of({**FIELD, "surface": "dead"})
    states = roll(field, thrown(field, (0, 0, 6), (0, 0, 0)), 1)
    assert max(state.velocity[2] for state in states) < 1e-6


def test_the_tilt_acts_in_the_air_and_nothing_else_slows_the_ball():
    field = simulation_of(FIELD)
    flying = thrown(field, (0, 0, 100), (20, 0, 0))._replace(tilt=(0.0, 23.0))
    east, north, _ = roll(field, flying, 1, NORTHWARD)[-1].velocity
    assert (east, north) == pytest.approx((20, 35.3 * sin(radians(23))))


def braking_distance(surface):
    field = simulation_of({**FIELD, "surface": surface})
    states = roll(field, rolling(field, north=10), 3, (0, -FULL_TARGET))
    return max(state.position[1] for state in states)


def test_each_surface_brakes_differently():
    grip, rough, normal, ice = map(braking_distance, ("grip", "rough", "normal", "ice"))
    assert grip < rough < normal < ice
    assert (normal, ice) == pytest.approx((3.2, 9), rel=0.1)


def test_the_surface_is_that_of_the_face_beneath():
    road = simulation_of(box((0, 0, 0), (4, 4, 1)), box((0, 12, 0), (4, 20, 1), surface="ice"))
    states = roll(road, rolling(road, north=8), 1)
    assert all((s.floor.surface == "ice") == (s.position[1] > 2) for s in states)
    assert hop(states) < 1e-4


def test_speed_is_capped():
    field = simulation_of(FIELD)
    assert length(roll(field, rolling(field, north=300), 0.1)[1].velocity) == pytest.approx(100)
