from itertools import pairwise
from math import dist

import pytest

from game.camera.framing import outline
from game.camera.options import CameraOptions
from game.camera.orbit import Orbit
from game.camera.stills import overview, start_moment, start_view, top_view
from game.level.space import ZERO
from game.play.phase import Phase
from tests.play.stage import (
    FORWARD,
    FRAME,
    LANE,
    RIGHT,
    box,
    play,
    rolling_on,
    simulation_of,
    until,
    visit_to,
)

DOG_LEG = [box((0, 20, 0), (4, 44, 1)), box((14, 40, 6), (24, 4, 1)), LANE[1]]


def extent(level, view, aspect):
    """The box around the level in the picture, whose edges are at ±1."""
    xs, ys, depths = zip(*(view.project(p, ZERO, aspect) for p in outline(level)), strict=True)
    assert min(depths) > 0
    return min(xs), max(xs), min(ys), max(ys)


@pytest.mark.parametrize("aspect", [16 / 9, 1, 0.5])
@pytest.mark.parametrize("still", [overview, top_view])
def test_stills_frame_the_whole_level_tightly_and_centred(still, aspect):
    level = simulation_of(*DOG_LEG, heading=20).level
    left, right, bottom, top = extent(level, still(level, aspect), aspect)
    assert max(right, top) == pytest.approx(0.9, abs=0.01)
    assert (left, bottom) == pytest.approx((-right, -top), abs=0.01)


def test_the_top_view_has_north_up_and_east_right():
    view = top_view(simulation_of(*DOG_LEG).level)
    assert (*view.up, *view.right) == pytest.approx((0, 1, 0, 1, 0, 0))


def test_the_fly_around_shows_everything_and_lands_behind_the_ball():
    simulation = simulation_of(*DOG_LEG, heading=170)
    visit = visit_to(simulation, fly_around=True)
    views = [frame.view for frame in until(visit, Phase.BEAT)]
    assert max(map(abs, extent(simulation.level, views[0], 16 / 9))) < 1
    assert views[-2].eye == pytest.approx(start_view(simulation.level).eye, abs=0.01)
    steps = [dist(a.eye, b.eye) for a, b in pairwise(views)]
    assert max(abs(a - b) for a, b in pairwise(steps)) < 0.1
    assert visit.state.tick == 0


def test_the_overview_leaves_from_the_view_of_play_and_can_be_steered():
    level = simulation_of(*DOG_LEG).level
    moment, leaving = start_moment(level), start_view(level)
    orbit = Orbit(level, leaving, 16 / 9, moment)
    assert orbit.advance(0).eye == pytest.approx(leaving.eye)
    for _ in range(30):
        orbit.advance(FRAME, (1, 1))
    whole = orbit.advance(5)
    assert (whole.yaw, whole.pitch) == pytest.approx((-55, -63))
    assert max(map(abs, extent(level, whole, 16 / 9))) < 1
    assert dist(orbit.advance(5, zoom=1).eye, moment.ball) == pytest.approx(9)


def test_the_goal_shot_circles_a_ball_that_stays_by_the_goal():
    visit = rolling_on(*LANE)
    until(visit, Phase.CLEARED, FORWARD)
    frames = play(visit, 4, FORWARD)
    assert all(f.view.sees(f.moment.ball, f.moment.ball, 1.0) for f in frames)
    assert frames[-1].view.yaw > 90
    assert dist(frames[-1].moment.ball, (0, 12, 3.7)) < 1.5


def test_the_fall_shot_stays_behind_and_watches_the_ball_go():
    visit = rolling_on(*LANE)
    until(visit, Phase.FALLEN, RIGHT)
    *frames, _ = until(visit, Phase.BEAT)
    assert all(f.view.sees(f.moment.ball, f.moment.ball, 1.0) for f in frames)
    assert dist(frames[-1].view.eye, frames[-1].moment.ball) > 15


def test_a_time_out_in_first_person_does_not_spin_the_view():
    simulation = simulation_of(*LANE, time_limit=1)
    visit = visit_to(simulation, options=CameraOptions(first_person=True))
    before = until(visit, Phase.FALLEN)[-1].view
    assert play(visit, 0.5)[-1].view[:3] == before[:3]
