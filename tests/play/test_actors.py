"""Actors through retries, rewind, playback and the camera."""

from itertools import pairwise
from math import atan2, degrees

import pytest

from game.camera.easing import wrap
from game.camera.options import WIDESCREEN
from game.play.phase import Phase
from game.play.playback import Playback, fitted
from game.sim.deeds import deeds_of
from game.sim.elements.guard_gait import whereabouts
from game.store.replay_file import decode, encode
from tests.play.stage import (
    FIELD,
    FORWARD,
    FRAME,
    RIGHT,
    box,
    play,
    rolling_on,
    simulation_of,
    thing,
    until,
    visit_to,
)

YARD = (
    FIELD,
    thing("guard", (3, 8, 0), heading=200, patrol=[[2, 2]]),
    thing("lobber", (-6, 9, 0), to=[[0, 5, 0]]),
    thing("breakable", (0, 2, 0), form="urn"),
)


def test_a_retry_mends_what_was_broken_but_keeps_the_switches():
    tile = box((0, 6, 0), (4, 4, 0.5), crumbles=1)
    things = thing("breakable", (0, 3, 0), form="urn"), thing("switch", (0, 1.5, 0))
    visit = rolling_on(box((0, 1, 0), (4, 6, 0.5)), tile, *things)
    until(visit, Phase.FALLEN, FORWARD)
    assert len(visit.state.fired) >= 3
    visit.retry()
    assert [firing.switch for firing in visit.state.fired] == list(visit.state.spent) == [1]


def test_breaking_things_does_not_cost_the_next_attempt_its_records():
    visit = rolling_on(*YARD)
    play(visit, 1, FORWARD)
    assert visit.state.fired
    visit.retry()
    assert visit.sets_records
    assert not visit.state.deeds


def test_a_stored_replay_shows_the_actors_as_they_were_from_any_point():
    simulation = simulation_of(*YARD)
    visit = visit_to(simulation)
    moments = [frame.moment for frame in play(visit, 0.9, FORWARD) + play(visit, 5)]
    playback = Playback(simulation, decode(encode(visit.leave()[0].replay)))
    post = simulation.level.elements[0].pose
    assert {"alert", "lob"} <= {event.kind for event in playback.track.replay.events}
    for live in moments[::-23]:
        playback.seek(live.time + 1e-6)
        shown = playback.frame.moment
        assert shown.fired == live.fired
        spot, heading = whereabouts(post, deeds_of(shown.deeds, 0), live.time)
        was, faced = whereabouts(post, deeds_of(live.deeds, 0), live.time)
        assert spot == pytest.approx(was, abs=0.05)
        assert wrap(heading - faced) == pytest.approx(0, abs=2)
        assert len(deeds_of(shown.deeds, 1)) == len(deeds_of(live.deeds, 1))
    bare = simulation_of(FIELD, thing("goal", (0, 50, 0))).level
    assert all(event.element is None for event in fitted(playback.track.replay, bare).events)


def test_rewind_takes_the_actors_back_too():
    visit = rolling_on(*YARD)
    earlier = {frame.moment.time: frame.moment for frame in play(visit, 2.5, FORWARD)}
    moment = play(visit, 1.1, rewind=True)[-1].moment
    then = earlier[min(earlier, key=lambda time: abs(time - moment.time))]
    assert (moment.deeds, moment.fired) == (then.deeds, ())


def test_the_camera_turns_calmly_to_the_boss_and_keeps_both_in_view():
    visit = rolling_on(FIELD, thing("boss", (10, 4, -1), volleys=0))
    frames = play(visit, 2.5) + play(visit, 4, (RIGHT[0] * 0.4, 0.25))
    for before, after in pairwise(frame.view for frame in frames):
        assert abs(wrap(after.yaw - before.yaw)) <= 75 * FRAME + 1e-6
        assert abs(after.pitch - before.pitch) <= 20 * FRAME
    for moment, view, *_ in frames[120:]:
        assert view.sees(moment.ball, moment.ball, WIDESCREEN)
        assert view.sees(moment.foe, moment.ball, WIDESCREEN)


def test_the_camera_looks_along_a_wall_ride_and_not_into_it():
    wall = thing("ring", (12, 0, -9), radius=13, inner=12.5, height=12, surface="wallride")
    visit = rolling_on(box((0, 0, 0), (1, 4, 1)), thing("dash_pad", (0, 0, 0), speed=20), wall)
    moment, view, *_ = play(visit, 1.5)[-1]
    heading = degrees(atan2(*moment.velocity[:2]))
    assert heading > 120
    assert abs(wrap(heading - view.yaw)) < 35
