import pytest

from game.camera.options import CameraOptions
from game.level.space import UP, rotate
from game.play.phase import Phase
from game.play.visit import Drop
from game.sim.recording import record
from tests.play.stage import (
    CENTRED,
    FIELD,
    FORWARD,
    FRAME,
    LANE,
    LEFT,
    RIGHT,
    box,
    finished_in,
    kinds_in,
    play,
    rolling_on,
    simulation_of,
    thing,
    until,
    visit_to,
)

WEAVE = [(0.3, 1), (-1, 0.4), (0.8, -0.2), (0, 1), (-0.5, -1), (1, 0)]


def gate_level(gate_at):
    """A switch on the way to the goal, which lifts a gate somewhere."""
    switch = thing("switch", (0, 3, 0), move={"part": "gate", "by": [0, 0, 3], "seconds": 1})
    return [*LANE, switch, box(gate_at, (2, 1, 2), name="gate")]


@pytest.mark.parametrize("fps", [30, 144, 1002])
def test_the_same_inputs_give_the_same_run_at_any_frame_rate(fps):
    def run(fps):
        visit = visit_to(simulation_of(FIELD))
        for stick in WEAVE:
            play(visit, 1 / 3, stick, frame=1 / fps)
        return visit.leave()[0].replay

    assert run(fps) == run(60)


@pytest.mark.parametrize("fps", [60, 1000])
def test_input_read_in_a_frame_changes_that_frames_view(fps):
    idle, pushed = rolling_on(FIELD), rolling_on(FIELD)
    for visit in (idle, pushed):
        visit.advance(1 / fps)
    assert idle.advance(1 / fps).moment.tilt == (0, 0)
    frame = pushed.advance(1 / fps, RIGHT)
    assert frame.moment.tilt[0] > 0.5
    assert rotate(frame.view.lean, UP)[0] > 0.005


def test_frames_between_ticks_move_the_ball_evenly():
    visit = rolling_on(FIELD)
    play(visit, 1, FORWARD)
    before = visit.frame.moment
    for frame in play(visit, 0.1, FORWARD, frame=1 / 700):
        speed = (frame.moment.ball[1] - before.ball[1]) * 700
        assert speed == pytest.approx(frame.moment.velocity[1], rel=0.01)
        assert frame.moment.time - before.time == pytest.approx(1 / 700)
        before = frame.moment


def test_a_hitch_never_spirals():
    visit = rolling_on(FIELD)
    start = visit.state.tick
    visit.advance(30)
    assert visit.state.tick - start == 24
    visit.advance(FRAME)
    assert visit.state.tick - start == 28


def test_the_drawn_ball_turns_as_far_as_it_rolls():
    visit = rolling_on(FIELD)
    while visit.frame.moment.ball[1] < 3.1416 / 4:
        visit.advance(1 / 1000, FORWARD)
    assert rotate(visit.frame.moment.ball_turn, UP) == pytest.approx((0, 1, 0), abs=0.03)


def test_the_clock_starts_after_a_short_beat():
    visit = visit_to(simulation_of(*LANE))
    frames = until(visit, Phase.ROLLING, FORWARD)
    assert 0.2 < len(frames) * FRAME < 0.5
    assert frames[0].spawned and frames[-2].moment.time == 0


def test_a_press_skips_the_fly_around_and_a_retry_never_repeats_it():
    visit = visit_to(simulation_of(*LANE), fly_around=True)
    play(visit, 0.5, FORWARD)
    assert visit.phase is Phase.FLY_AROUND
    visit.skip()
    assert visit.advance(FRAME).spawned
    play(visit, 1)
    visit.retry()
    assert visit.phase is Phase.BEAT


def test_a_fallen_ball_is_rolling_again_within_1_2_seconds():
    visit = rolling_on(*LANE)
    (fall,) = finished_in(until(visit, Phase.FALLEN, RIGHT))
    frames = until(visit, Phase.ROLLING)
    assert 1 < len(frames) * FRAME <= 1.2
    assert (fall.ending, visit.falls, visit.attempts) == ("fall", 1, 2)
    assert sum(frame.spawned for frame in frames) == 1 and not finished_in(frames)


def test_a_time_out_starts_again_too():
    visit = visit_to(simulation_of(*LANE, time_limit=1))
    assert [each.ending for each in finished_in(play(visit, 3))] == ["timeout"]
    assert visit.phase is Phase.ROLLING and visit.time_left < 1


def test_a_retry_shows_in_the_next_frame_and_rolls_within_a_tenth_of_a_second():
    visit = rolling_on(*LANE, heading=10)
    play(visit, 0.8, FORWARD)
    visit.retry()
    first, *rest = until(visit, Phase.ROLLING)
    assert first.spawned and first.moment.ball == pytest.approx((0, 0, 0.5), abs=1e-3)
    assert first.view.yaw == pytest.approx(10)
    assert [attempt.ending for attempt in first.finished] == ["retry"]
    assert (1 + len(rest)) * FRAME <= 0.1


def test_each_attempt_is_reported_once_however_it_ends():
    visit = rolling_on(*LANE)
    frames = until(visit, Phase.FALLEN, LEFT)
    visit.retry()
    visit.retry()
    frames += play(visit, 0.5)
    attempts = [*finished_in(frames), *visit.leave(), *visit.leave()]
    assert [attempt.ending for attempt in attempts] == ["fall", "quit"]


def test_a_cleared_level_waits_with_its_clock_stopped():
    visit = rolling_on(*LANE)
    (won,) = finished_in(until(visit, Phase.CLEARED, FORWARD))
    assert not finished_in(play(visit, 3)) and not visit.leave()
    assert visit.phase is Phase.CLEARED and visit.state.time == won.replay.seconds
    assert won.sets_records


def test_switches_and_the_artifact_outlast_a_fall_until_a_fresh_start():
    switch = thing("switch", (0, 4, 0), checkpoint=True)
    visit = rolling_on(*LANE, thing("artifact", (0, 2, 0)), switch)
    play(visit, 1.1, FORWARD)
    until(visit, Phase.FALLEN, RIGHT)
    until(visit, Phase.ROLLING)
    assert visit.state.position[1] == pytest.approx(4) and not visit.sets_records
    assert visit.frame.moment.artifact_taken
    (won,) = finished_in(until(visit, Phase.CLEARED, FORWARD))
    assert won.holds_artifact and not won.sets_records

    visit.retry()
    play(visit, 1.3, FORWARD)
    assert visit.holds_artifact and visit.state.fired
    visit.retry(fresh=True)
    assert visit.sets_records and not visit.holds_artifact and visit.state.position[1] == 0


def test_a_switch_whose_effect_is_out_of_sight_shows_it_with_the_clock_stopped():
    gate = (0, -20, 2)
    visit = rolling_on(*gate_level(gate))
    until(visit, Phase.HIGHLIGHT, FORWARD)
    stopped = visit.state
    *frames, _ = until(visit, Phase.BEAT, FORWARD)
    rig = visit.level.rigs[-1]
    watched = [f.moment for f in frames if f.view.sees(gate, f.moment.ball, 16 / 9)]
    lifts = [rig.pose(moment.time, moment.fired).position[2] for moment in watched]
    assert (lifts[0], lifts[-1]) == pytest.approx((0, 3))
    assert visit.state == stopped and len(frames) * FRAME < 2.5
    assert finished_in(until(visit, Phase.CLEARED, FORWARD))[0].sets_records


def test_a_highlight_can_be_skipped_and_is_shown_only_once():
    visit = rolling_on(*gate_level((0, -20, 2)))
    until(visit, Phase.HIGHLIGHT, FORWARD)
    visit.skip()
    assert visit.phase is Phase.BEAT
    visit.retry(fresh=True)
    assert "switch" in kinds_in(play(visit, 1.3, FORWARD))
    assert visit.phase is Phase.ROLLING


def test_an_effect_in_plain_sight_needs_no_highlight():
    visit = rolling_on(*gate_level((3.5, 10, 2)))
    assert "switch" in kinds_in(play(visit, 1.2, FORWARD))
    assert visit.phase is Phase.ROLLING


def test_rewinding_out_of_a_fall_leaves_a_true_replay_that_sets_no_record():
    simulation = simulation_of(*LANE)
    visit = visit_to(simulation)
    play(visit, 0.8, FORWARD)
    until(visit, Phase.FALLEN, RIGHT)
    while visit.state.time > 0.3:
        visit.advance(FRAME, rewind=True)
    (won,) = finished_in(until(visit, Phase.CLEARED, FORWARD))
    again = record(simulation, "test/level", won.replay.targets)
    assert (again.keyframes[-1], again.events) == (won.replay.keyframes[-1], won.replay.events)
    assert won.circumstances.assists == {"rewind"} and not won.sets_records


def test_rewind_shows_the_very_states_and_views_that_were_played():
    visit, played = rolling_on(FIELD), {}
    for stick in WEAVE * 9:
        visit.advance(FRAME, stick, nudge=stick)
        played[visit.state.tick] = (visit.state, visit._roll._bearing)
    while visit.state.tick > 8:
        visit.advance(FRAME, rewind=True)
        assert (visit.state, visit._roll._bearing) == played[visit.state.tick]


def test_rewind_stops_at_the_start():
    visit = rolling_on(*LANE)
    play(visit, 0.5, FORWARD)
    assert play(visit, 1, FORWARD, rewind=True)[-1].moment.time == 0


def test_slow_motion_slows_the_clock_and_spoils_only_that_attempt():
    visit = rolling_on(FIELD)
    start = visit.state.time
    play(visit, 1, slow=True)
    assert visit.state.time - start == pytest.approx(0.4, abs=0.01) and not visit.sets_records
    visit.retry()
    assert visit.sets_records


def test_a_dropped_ball_retries_where_it_was_dropped_and_sets_no_record():
    visit = rolling_on(*LANE)
    visit.drop = Drop(visit.state._replace(position=(0.0, 9.0, 0.5)), 0.0)
    visit.retry()
    (*_, won) = finished_in(until(visit, Phase.CLEARED, FORWARD))
    assert won.replay.seconds < 1 and won.circumstances.assists == {"dropped"}


def test_stored_targets_give_the_stored_run_whatever_the_camera_and_stick():
    options = CameraOptions(turn_speed=2, first_person=True)
    simulation = simulation_of(*LANE)
    stored = record(simulation, "test/level", [(300, 2000)] * 100 + [(-200, 2200)] * 900)
    visit = visit_to(simulation, options=options, script=stored.targets, fly_around=True)
    (won,) = finished_in(until(visit, Phase.CLEARED, LEFT))
    assert won.replay == stored
    assert visit.advance(FRAME, CENTRED).moment.outcome == "goal"
