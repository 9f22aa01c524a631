from dataclasses import replace
from math import dist

import pytest

from game.camera.easing import wrap
from game.play.playback import Playback
from game.play.track import Track
from game.sim.recording import record
from game.store.replay_file import decode, encode
from tests.play.stage import (
    FIELD,
    FRAME,
    LANE,
    box,
    kinds_in,
    play,
    simulation_of,
    thing,
    visit_to,
)

PRIZES = [thing("artifact", (0, 3, 0)), thing("switch", (0, 6, 0), checkpoint=True)]
STRAIGHT_ON = [(0, 2300)] * 2000


def to_the_end(playback):
    frames = []
    while not playback.over:
        frames.append(playback.advance(FRAME))
    return frames


def test_a_track_from_a_file_stays_on_the_true_path_through_bounces():
    simulation = simulation_of(box((0, 0, 0), (4, 6, 1)), box((0, 0, -3), (200, 200, 1)))
    targets = [(0, 2300)] * 400 + [(2300, 0)] * 77 + [(-1600, -1600)] * 300
    track = Track(decode(encode(record(simulation, "test/level", targets))))
    assert "landing" in [event.kind for event in track.replay.events]
    state = simulation.spawn()
    for target in targets:
        state, _ = simulation.step(state, target)
        assert dist(track.moment_at(state.time).ball, state.position) < 0.02


def test_a_track_tells_the_bank_of_the_floor_from_the_spin():
    simulation = simulation_of(box((0, 0, 0), (400, 400, 1), roll=20))
    track = Track(record(simulation, "test/level", STRAIGHT_ON[:480]))
    state = simulation.spawn()
    for target in track.replay.targets:
        state, _ = simulation.step(state, target)
    assert abs(state.floor.normal[0]) > 0.3
    assert track.state_at(state.time).floor.normal == pytest.approx(state.floor.normal, abs=0.03)


def test_a_replay_keeps_its_distance_through_a_loop_as_play_does():
    steps = [16, {"loop": 360, "radius": 7, "shift": 4.5}, 60]
    loop = thing("track", (0, -2, 0), steps=steps, profile="railed", width=3)
    simulation = simulation_of(loop, thing("dash_pad", (0, 8, 0), speed=32))
    visit = visit_to(simulation)
    played = play(visit, 4, (0, 0.7))
    shown = to_the_end(Playback(simulation, decode(encode(visit.leave()[0].replay))))

    def closest(frames):
        return min(dist(frame.view.eye, frame.moment.ball) for frame in frames)

    def most_overhead(frames):
        return min(frame.moment.floor.normal[2] for frame in frames if frame.moment.floor)

    assert most_overhead(shown) < most_overhead(played) + 0.1 < -0.6
    assert closest(shown) > closest(played) - 0.3 > 2.5


def test_a_ball_that_a_bumper_sends_back_is_not_taken_to_be_upside_down():
    rink = simulation_of(FIELD | {"surface": "ice"}, thing("bumper", (0, 70, 0)))
    track = Track(record(rink, "test/level", STRAIGHT_ON[:1600]))
    states = [track.state_at(step / 30) for step in range(200)]
    assert min(state.velocity[1] for state in states) < -9
    assert all(state.floor.normal[2] > 0.99 for state in states if state.floor)


def test_a_ghost_waits_at_either_end():
    track = Track(record(simulation_of(*LANE), "test/level", STRAIGHT_ON))
    assert track.moment_at(-1).ball == track.replay.keyframes[0].position
    assert track.moment_at(99).ball == track.replay.keyframes[-1].position


def test_playback_gives_each_event_once_and_then_the_goal_shot():
    simulation = simulation_of(*LANE, *PRIZES)
    playback = Playback(simulation, record(simulation, "test/level", STRAIGHT_ON))
    frames = to_the_end(playback)
    assert kinds_in(frames) == ["artifact", "switch", "goal"]
    assert frames[-1].moment.artifact_taken and frames[-1].view.yaw > 20
    assert not playback.level_changed


def test_scrubbing_back_undoes_switches_and_the_ending():
    simulation = simulation_of(*LANE, *PRIZES)
    playback = Playback(simulation, record(simulation, "test/level", STRAIGHT_ON))
    to_the_end(playback)
    frame = playback.advance(0.2 - playback.seconds)
    assert frame.moment.time == pytest.approx(0.2) and not playback.over
    assert not (frame.events or frame.moment.fired or frame.moment.artifact_taken)
    playback.seek(playback.seconds - 0.01)
    assert playback.advance(0).moment.fired


def test_playback_looks_where_the_player_looked():
    simulation = simulation_of(FIELD)
    visit = visit_to(simulation)
    frames = play(visit, 2, (0.6, 0.8)) + play(visit, 2, (-1, 0.3))
    playback = Playback(simulation, decode(encode(visit.leave()[0].replay)))
    for frame in frames[::20]:
        playback.seek(frame.moment.time)
        assert abs(wrap(playback.frame.view.yaw - frame.view.yaw)) < 3


def test_a_replay_of_a_changed_level_says_so_and_names_no_missing_element():
    replay = record(simulation_of(*LANE, *PRIZES), "test/level", STRAIGHT_ON)
    playback = Playback(simulation_of(*LANE), replace(replay, fired_before=(0, 7)))
    frames = to_the_end(playback)
    assert playback.level_changed
    assert kinds_in(frames) == ["goal"] and not frames[-1].moment.fired
