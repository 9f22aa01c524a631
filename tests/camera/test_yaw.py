from itertools import pairwise
from math import cos, exp, radians, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.camera.easing import wrap
from game.camera.options import CameraOptions
from game.camera.yaw import FASTEST_TURN, Bearing, turn
from game.level.space import UP, ZERO
from game.sim.state import TICK_RATE, Footing, State
from tests.play.stage import BACK, FIELD, FORWARD, FRAME, RIGHT, box, play, rolling_on


def yaws_following(bearing, speed, start, seconds, footing=None):
    velocity = (speed * sin(radians(bearing)), speed * cos(radians(bearing)), 0.0)
    state = State(0, ZERO, velocity, ZERO, footing=footing)
    bearings = [Bearing(start)]
    for _ in range(round(seconds * TICK_RATE)):
        bearings.append(turn(bearings[-1], state))
    return [each.yaw for each in bearings]


def test_it_closes_on_the_motion_with_a_time_constant_of_three_quarters_of_a_second():
    assert yaws_following(60, 8, 0, 0.75)[-1] == pytest.approx(60 * (1 - exp(-1)), abs=2)


@pytest.mark.parametrize("side", [1, -1])
def test_it_takes_the_short_way_through_180(side):
    yaws = yaws_following(-160 * side, 8, 160 * side, 4)
    assert min(map(abs, yaws)) >= 159.9
    assert yaws[-1] == pytest.approx(-160 * side, abs=0.5)


@given(st.floats(-180, 180), st.floats(-90, 90))
def test_it_turns_alike_from_every_bearing(start, off):
    turned = wrap(yaws_following(start + off, 6, start, 0.1)[-1] - start)
    assert turned == pytest.approx(yaws_following(off, 6, 0, 0.1)[-1], abs=1e-6)


def test_it_keeps_looking_along_a_fast_banked_bend():
    bearing = Bearing(0)
    for tick in range(3 * TICK_RATE):
        heading = radians(140 * tick / TICK_RATE)
        inward = (0.8 * cos(heading), -0.8 * sin(heading), 0.6)
        velocity = (19 * sin(heading), 19 * cos(heading), 0.0)
        bank = Footing(tick, 0, ZERO, inward, ZERO, "normal")
        bearing = turn(bearing, State(tick, ZERO, velocity, ZERO, footing=bank))
    assert 0 < wrap(3 * 140 - bearing.yaw) < 35


def test_a_creeping_ball_never_turns_it():
    assert set(yaws_following(90, 0.3, 10, 3)) == {10}


def test_the_top_of_a_loop_does_not_turn_it():
    ceiling = Footing(0, 0, ZERO, (0.0, 0.0, -1.0), ZERO, "normal")
    assert set(yaws_following(170, 20, 0, 3, ceiling)) == {0}


def test_rolling_across_a_platform_turns_it_the_way_of_the_roll():
    eastbound = Footing(0, 0, ZERO, UP, (4.0, 0.0, 0.0), "normal")
    assert yaws_following(45, 4 * 2**0.5, 40, 5, eastbound)[-1] == pytest.approx(0, abs=0.5)


def test_being_carried_sideways_does_not_turn_it():
    raft = box((0, 0, 0), (60, 60, 1), motion={"type": "slide", "by": [24, 0, 0], "period": 16})
    visit = rolling_on(raft)
    frames = play(visit, 4)
    assert visit.state.velocity[0] > 2.5
    assert max(abs(frame.view.yaw) for frame in frames) < 0.01


def test_a_dab_of_the_brake_does_not_swing_it():
    visit = rolling_on(FIELD)
    frames = play(visit, 0.5, FORWARD) + play(visit, 0.65, (0.02, -1))
    assert visit.state.velocity[1] < -1
    frames += play(visit, 3)
    assert max(abs(frame.view.yaw) for frame in frames) < 5


def test_a_sustained_reverse_swings_it_smoothly_and_at_a_capped_rate():
    visit = rolling_on(FIELD, script=[(0, -2300)] * 6 * TICK_RATE)
    yaws = [frame.view.yaw for frame in play(visit, 6, BACK)]
    rates = [abs(wrap(after - before)) / FRAME for before, after in pairwise(yaws)]
    assert abs(yaws[-1]) > 178
    assert max(rates) <= FASTEST_TURN + 0.01
    assert max(abs(after - before) for before, after in pairwise(rates)) < 10


def test_the_chase_resumes_after_a_nudge():
    visit = rolling_on(FIELD, script=[(0, 1200)] * 8 * TICK_RATE)
    play(visit, 1)
    nudged = play(visit, 0.5, nudge=(1, 1))[-1].view
    assert nudged.yaw > 50 and nudged.pitch > -10
    resumed = play(visit, 5)[-1].view
    assert (resumed.yaw, resumed.pitch) == pytest.approx((0, -20), abs=1)


def test_the_stick_follows_a_nudged_camera():
    visit = rolling_on(FIELD)
    play(visit, 0.6, nudge=(1, 0))
    play(visit, 0.5)
    assert visit.yaw == pytest.approx(90, abs=1)
    play(visit, 0.3, RIGHT)
    assert visit.state.velocity[1] < -2


def test_turn_speed_is_the_players_to_set():
    slow, usual = (rolling_on(FIELD, options=CameraOptions(turn_speed=s)) for s in (0.5, 1))
    assert play(slow, 1, RIGHT)[-1].view.yaw < 0.6 * play(usual, 1, RIGHT)[-1].view.yaw
