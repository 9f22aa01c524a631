from math import cos, hypot, pi
from random import Random

import pytest

from game.sim.tilt import target_toward
from tests.sim.rolling import NORTHWARD, box, hop, roll, rolling, simulation_of


def slide(by, period):
    return {"type": "slide", "by": by, "period": period}


def spin(speed):
    return {"type": "spin", "axis": [0, 0, 1], "speed": speed}


def test_a_ball_rides_a_lift_up_and_down_without_jitter():
    lift = simulation_of(box((0, 0, 0), (4, 4, 0.5), motion=slide([0, 0, 8], 4)))
    for state in roll(lift, lift.spawn(), 8):
        deck = lift.level.rigs[1].pose(state.time, ()).position[2]
        assert state.position == pytest.approx((0, 0, deck + 0.5), abs=1e-4)
        assert state.floor is not None
        assert deck == pytest.approx(4 - 4 * cos(pi * state.time / 2), abs=0.2)


def test_a_slow_raft_drags_the_ball_along():
    raft = simulation_of(box((0, 0, 0), (8, 8, 0.5), motion=slide([0, 20, 0], 60)))
    last = roll(raft, raft.spawn(), 30)[-1]
    assert last.outcome is None
    assert last.position[1] == pytest.approx(20, abs=1)


def test_a_turntable_flings_the_ball_outward():
    table = simulation_of(box((0, 0, 0), (30, 30, 0.5), motion=spin(90)), start=(2, 0, 0))
    radii = [hypot(*state.position[:2]) for state in roll(table, table.spawn(), 5)]
    assert radii[::60] == sorted(radii[::60])
    assert radii[-1] > 6


@pytest.mark.parametrize("speed", [3, 12, 30])
def test_counter_rotating_rings_are_smooth_to_cross(speed):
    rings = simulation_of(
        {"type": "ring", "radius": 18, "inner": 10, "motion": spin(-25)},
        {"type": "disc", "radius": 10, "motion": spin(25)},
        start=(0, -11, 0),
    )
    states = roll(rings, rolling(rings, north=speed), 0.4, NORTHWARD)
    assert len({state.footing.body for state in states}) == 2
    assert hop(states) < 0.002


def test_a_ram_pushes_the_ball_without_crushing_it():
    ram = box((0, -2, 1.5), (4, 1, 1.5), motion=slide([0, 8, 0], 6))
    floor = simulation_of(box((0, 0, 0), (8, 60, 1)), ram)
    last = roll(floor, floor.spawn(), 3)[-1]
    assert last.outcome is None
    assert last.position[1] >= 7


def test_a_tick_is_a_pure_function_of_state_and_target():
    walls = [box((x, y, 2), size) for x, y, size in [
        (0, 7, (15, 1, 3)), (0, -7, (15, 1, 3)), (7, 0, (1, 15, 3)), (-7, 0, (1, 15, 3))
    ]]  # fmt: skip
    parts = [
        box((0, 0, 0), (15, 15, 1)),
        box((4, 4, 0), (5, 5, 0.5), surface="ice", motion=spin(50)),
        box((-3, -2, 1), (4, 0.5, 1), motion=spin(-70)),
        box((3, -4, 0), (3, 3, 0.5), surface="grip", motion=slide([0, 0, 0.4], 3)),
        {"type": "bumper", "at": [-4, 4, 0]},
        {"type": "dash_pad", "at": [1, 2, 0], "speed": 15},
        *walls,
    ]
    random, yard = Random(1), simulation_of(*parts)
    state, ticks = yard.spawn(), []
    for tick in range(10_000):
        if tick % 100 == 0:
            target = target_toward(random.uniform(-1, 1), random.uniform(-1, 1))
        result = yard.step(state, target)
        ticks.append((state, target, result))
        state = result[0]
    assert state.outcome is None
    assert any(len(before.supports) > 1 for before, _, _ in ticks)
    random.shuffle(ticks)
    other = simulation_of(*parts)
    assert all(other.step(before, target) == result for before, target, result in ticks)
