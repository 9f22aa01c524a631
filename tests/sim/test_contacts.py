from math import hypot, isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.space import dot, length
from game.sim import feel
from game.sim.tilt import target_toward
from tests.sim.rolling import FIELD, NORTHWARD, box, hop, play, roll, rolling, simulation_of, thrown

# Each is a body of its own, so that no union can hide the seams.
CREEPING = {"type": "slide", "by": [0.001, 0, 0], "period": 600}


def tiles(**more):
    return [
        box((x * 2, y * 2, 0), (2, 2, 0.5), **more) for x in range(-1, 4) for y in range(-1, 22)
    ]


@pytest.fixture(scope="module", params=[{}, {"motion": CREEPING}], ids=["joined", "separate"])
def tiled(request):
    return simulation_of(*tiles(**request.param))


@pytest.fixture
def no_resistance(monkeypatch):
    monkeypatch.setitem(feel.MATERIALS, "normal", feel.MATERIALS["normal"]._replace(resistance=0))


def energy(state):
    inertia = feel.SPIN_INERTIA * 0.5**2
    moving = dot(state.velocity, state.velocity) + inertia * dot(state.spin, state.spin)
    return moving / 2 + feel.GRAVITY * state.position[2]


def test_abutting_tiles_are_smooth_at_30_metres_a_second(tiled):
    states = roll(tiled, rolling(tiled, east=3, north=30), 1.3)
    assert states[-1].position[1] > 25
    assert hop(states) < 0.002


@pytest.mark.parametrize("beside", [0, 0.001, 0.02, 0.1, 0.3])
@pytest.mark.parametrize("speed", [5, 25, 60])
def test_landing_beside_a_seam_gives_no_kick(tiled, beside, speed):
    states = roll(tiled, thrown(tiled, (1 + beside, 1 - beside, 1.03), (0, 0, -speed)), 0.3)
    assert max(hypot(*state.velocity[:2]) for state in states) < 0.05
    assert states[-1].position[2] >= 0.499


@pytest.mark.parametrize("head_start", [0, 0.07, 0.15, 0.22, 0.3])
def test_a_thin_wall_holds_at_80_metres_a_second(head_start):
    yard = simulation_of(FIELD, box((0, 5, 3), (20, 0.05, 3)), start=(0, head_start, 0))
    states, events = play(yard, rolling(yard, north=80), 0.3)
    assert max(state.position[1] for state in states) < 5 - 0.025 - 0.499
    assert events[0].kind == "impact"


@pytest.mark.parametrize("head_start", [0, 0.07, 0.15, 0.22, 0.3])
@pytest.mark.parametrize("way", [1, -1])
def test_a_goal_is_never_missed_at_80_metres_a_second(head_start, way):
    goal = {"type": "goal", "at": [0, 5 * way, 0]}
    field = simulation_of(FIELD, goal, start=(0, head_start, 0))
    assert roll(field, rolling(field, north=80 * way), 0.3)[-1].outcome == "goal"


def test_a_half_pipe_keeps_its_energy(no_resistance):
    pipe = simulation_of(
        {"type": "track", "profile": "tube", "width": 12, "steps": [20]},
        start=(0, 10, 0),
    )
    states = roll(pipe, rolling(pipe, east=15), 8)
    swing = energy(states[0]) - feel.GRAVITY * states[0].position[2]
    assert max(state.position[2] for state in states[-500:]) > 3.5
    assert max(abs(energy(state) - energy(states[0])) for state in states) < 0.01 * swing


@settings(max_examples=25)
@given(st.floats(-40, 40), st.floats(1, 60), st.integers(30, 140))
def test_corners_add_no_energy(east, north, angle):
    walls = [box((0, 4, 3), (0.5, 30, 3), heading=way * angle / 2) for way in (1, -1)]
    with simulation_of(FIELD, *walls, start=(0, -1, 0)) as corner:
        states = roll(corner, rolling(corner, east, north), 0.6)
    assert max(map(energy, states)) <= energy(states[0]) + 1e-3


def test_a_ball_pressed_into_a_corner_comes_to_rest():
    corner = simulation_of(FIELD, box((0, 3, 2), (9, 1, 2)), box((3, 0, 2), (1, 9, 2)))
    last = roll(corner, corner.spawn(), 4, target_toward(1, 1))[-1]
    assert last.position == pytest.approx((2, 2, 0.5), abs=1e-3)
    assert length(last.velocity) < 1e-3


def test_a_ramp_costs_only_its_height(no_resistance):
    ramp = {"type": "ramp", "at": [0, 2, 0], "width": 6, "length": 10, "rise": 5}
    hill = simulation_of(box((0, -2, 0), (6, 8, 0.5)), ramp)
    states = roll(hill, rolling(hill, north=15), 3)
    assert max(state.position[2] for state in states) > 3.5
    assert energy(states[240]) == pytest.approx(energy(states[0]), rel=0.01)


@pytest.mark.parametrize(("ledge", "holds"), [(0.35, True), (0.29, False)])
def test_leaning_into_a_wall_holds_the_ball_on_a_ledge(ledge, holds):
    parts = box((-1, 0, 3), (2, 9, 6)), box((ledge / 2, 0, 0), (ledge, 9, 0.5))
    cliff = simulation_of(*parts, start=(0.5, 0, -0.02))
    leaning = cliff.spawn()._replace(tilt=(-23.0, 0.0))
    assert (roll(cliff, leaning, 4, target_toward(-1, 0))[-1].outcome is None) == holds


def test_a_crush_ends_the_attempt_and_the_ball_stays_put():
    press = box((0, 0, 4), (6, 6, 1), motion={"type": "slide", "by": [0, 0, -3], "period": 2})
    hall = simulation_of(FIELD, press)
    states, events = play(hall, hall.spawn(), 2)
    assert states[-1].outcome == events[-1].kind == "crush"
    state = states[-1]
    for _ in range(240):
        state, events = hall.step(state, NORTHWARD)
        assert not events
    assert all(map(isfinite, state.position))
    assert state.position == states[-1].position


def test_a_mesh_too_big_for_bullet_is_split_without_a_seam():
    rings = {"type": "track", "profile": "tube", "width": 8, "steps": [{"turn": 350, "radius": 40}]}
    tube = simulation_of(rings, {**rings, "at": [0, 0, 12]}, start=(0.02, 1, 0))
    assert len(tube.level.bodies[0].triangles) > 32768 // 3
    state = rolling(tube, north=20)
    for _ in range(240 * 12):
        east, north, _ = state.velocity
        state, events = tube.step(state, target_toward(east, north))
        assert not events or state.time > 10


def test_rays_stop_at_solids_where_they_are_now():
    door = box((0, 5, 3), (2, 1, 3), motion={"type": "slide", "by": [10, 0, 0], "period": 4})
    hall = simulation_of(FIELD, door)
    assert hall.clear_share((0, 0, 1), (0, 10, 1), 0, ()) == pytest.approx(0.45)
    assert hall.clear_share((0, 0, 1), (0, 10, 1), 2, ()) == 1
    assert hall.clear_share((10, 0, 1), (10, 10, 1), 2, ()) == pytest.approx(0.45)
