from itertools import pairwise
from math import cos, dist, radians, sin

import pytest

from game.camera.arm import SHORTEST
from game.camera.chase import Chase
from game.camera.options import USUAL, CameraOptions
from game.camera.sight import OpenAir
from game.camera.view import Moment
from game.level.space import ZERO
from game.play.frame import Frame
from game.sim.state import Footing
from tests.play.stage import FIELD, FRAME, box, play, rolling_on, simulation_of, thing, visit_to
from tools.measure.faults import check_camera

BALL = (0.0, 0.0, 0.5)
AT_REST = Moment(0.0, BALL)


def on_slope(climb):
    """The ball on a floor that climbs toward the north."""
    normal = (0.0, -sin(radians(climb)), cos(radians(climb)))
    return AT_REST._replace(floor=Footing(0, 0, ZERO, normal, ZERO, "normal"))


def settled(chase, moment, options=USUAL, yaw=0.0):
    return [chase.advance(moment, yaw, options, FRAME) for _ in range(240)][-1]


def wall_behind(gap, height=20, thickness=10):
    wall = box((0, -gap - thickness / 2, height), (40, thickness, height))
    return Chase(simulation_of(FIELD, wall))


def test_it_sits_four_metres_behind_and_looks_twenty_degrees_down():
    view = settled(Chase(OpenAir()), AT_REST, yaw=90)
    assert (dist(view.eye, BALL), view.pitch, view.field_of_view) == pytest.approx((4, -20, 60))
    assert view.eye[0] < -3 and view.eye[1] == pytest.approx(0)
    x, y, _ = view.project(BALL, BALL, 16 / 9)
    assert x == pytest.approx(0) and -0.4 < y < 0


def test_a_new_distance_shows_while_paused():
    chase = Chase(OpenAir())
    settled(chase, AT_REST)
    assert dist(chase.advance(AT_REST, 0, CameraOptions(8), 0.0).eye, BALL) == pytest.approx(8)


@pytest.mark.parametrize(("climb", "pitch"), [(-25, -45), (20, -8), (-50, -58), (50, -2)])
def test_pitch_follows_a_ramp_within_limits(climb, pitch):
    assert settled(Chase(OpenAir()), on_slope(climb)).pitch == pytest.approx(pitch, abs=0.1)


def test_a_slope_across_the_view_leaves_the_pitch_alone():
    assert settled(Chase(OpenAir()), on_slope(-25), yaw=90).pitch == pytest.approx(-20)


def test_pitch_holds_still_in_the_air():
    chase = Chase(OpenAir())
    assert settled(chase, on_slope(-25)).pitch == settled(chase, AT_REST).pitch


def test_pitch_holds_still_in_a_loop():
    chase = Chase(OpenAir())
    pitches = [chase.advance(on_slope(a), 0, USUAL, FRAME).pitch for a in range(0, 361, 4)]
    assert max(abs(pitch + 20) for pitch in pitches) < 1


def test_a_wall_shortens_the_arm_to_nine_tenths_of_the_clear_distance():
    view = settled(wall_behind(3), AT_REST)
    assert view.eye[1] == pytest.approx(-2.7, abs=0.02)
    assert not view.ball_hidden


def test_against_a_wall_the_arm_swings_up_rather_than_into_the_ball():
    view = settled(wall_behind(0.5), AT_REST)
    assert view.eye[1] > -0.5 and dist(view.eye, BALL) >= SHORTEST
    assert view.sees(BALL, BALL, 1.0)


def test_it_looks_over_a_low_wall_from_its_usual_distance():
    view = settled(wall_behind(0.5, height=1, thickness=0.5), AT_REST)
    assert dist(view.eye, BALL) == pytest.approx(4, abs=0.05)
    assert not view.ball_hidden


def test_backing_into_a_wall_never_puts_the_eye_inside_it():
    wall = box((0, -11, 20), (40, 10, 20))
    visit = rolling_on(FIELD, wall, script=[(0, -2300)] * 600)
    frames = play(visit, 2.5)
    assert min(frame.moment.ball[1] for frame in frames) < -5.4
    assert min(f.view.in_level(f.view.eye, f.moment.ball)[1] for f in frames) > -6


def test_the_arm_minds_the_wall_where_it_is_drawn_leaning():
    tipped_back = AT_REST._replace(tilt=(0.0, 23.0))
    view = settled(wall_behind(3), tipped_back, CameraOptions(drawn_tilt=1))
    assert view.in_level(view.eye, BALL)[1] == pytest.approx(-2.7, abs=0.02)
    assert dist(view.eye, BALL) == pytest.approx(2.7 / cos(radians(27.5 - 23)), abs=0.02)


def test_a_post_that_sweeps_past_is_seen_through_and_never_jerks_the_camera():
    post = box((0, -1, 6), (0.4, 0.4, 6))
    chase = Chase(simulation_of(FIELD, post))
    moments = [AT_REST._replace(ball=(x / 10, 0.0, 0.5)) for x in range(-20, 20)]
    views = [chase.advance(moment, 0, USUAL, FRAME) for moment in moments]
    assert any(view.ball_hidden for view in views)
    assert max(dist(a.eye, b.eye) for a, b in pairwise(views)) < 0.7


SLAB = box((0, -3.5, 6), (40, 3, 6))  # the usual eye is in the midst of it


@pytest.mark.parametrize(
    "beside_it",
    [
        box((0, -3.7, 6), (40, 2, 6), motion={"type": "slide", "by": [1, 0, 0], "period": 9}),
        box((0, -1.7495, 6), (40, 0.5, 6)),
        box((0, -1.5, 6), (40, 0.001, 6)),
    ],
    ids=["a mover within it", "a hair's gap before it", "a foil before it"],
)
def test_the_eye_stays_out_of_a_solid_that_comes_suddenly_behind_the_ball(beside_it):
    simulation = simulation_of(FIELD, SLAB, beside_it)
    chase = Chase(simulation)
    settled(chase, AT_REST._replace(ball=(0.0, 9.0, 0.5)))
    for _ in range(30):
        view = chase.advance(AT_REST, 0, USUAL, FRAME)
        assert not -5 < view.eye[1] < -2
        check_camera(simulation, Frame(AT_REST, view))


def test_the_drawn_level_leans_down_the_way_that_the_ball_rolls():
    visit = rolling_on(FIELD)
    frame = play(visit, 0.4, (0, 1))[-1]
    x, y, z = ball = frame.moment.ball
    drawn_ahead = frame.view.in_level((x, y + 1, z), ball)
    assert frame.moment.velocity[1] > 0
    assert drawn_ahead[2] - z == pytest.approx(sin(radians(0.6 * 23)), abs=1e-3)


def test_comfort_options_apply():
    options = CameraOptions(distance=7, field_of_view=80, drawn_tilt=0)
    view = settled(Chase(OpenAir()), AT_REST._replace(tilt=(23.0, 0.0)), options)
    assert (dist(view.eye, BALL), view.field_of_view) == pytest.approx((7, 80))
    assert view.lean == pytest.approx((0, 0, 0, 1))


def test_first_person_looks_out_from_inside_the_ball():
    view = settled(wall_behind(0.5), AT_REST, CameraOptions(first_person=True))
    assert dist(view.eye, BALL) < 0.5 and not view.shows_ball


def test_a_sight_line_passes_through_the_point_that_is_drawn_there():
    view = settled(Chase(OpenAir()), AT_REST._replace(tilt=(12.0, -9.0)), yaw=40)
    point = (3.0, 5.0, -1.0)
    x, y, _ = view.project(point, BALL, 1.5)
    origin, direction = view.ray(x, y, BALL, 1.5)
    reached = [o + d * dist(origin, point) for o, d in zip(origin, direction, strict=True)]
    assert reached == pytest.approx(point)


def test_the_view_stays_steady_and_clear_through_a_real_loop():
    steps = [16, {"loop": 360, "radius": 4, "shift": 4.5}, 40]
    loop = thing("track", (0, -2, 0), steps=steps, profile="railed", width=3)
    simulation = simulation_of(loop, thing("dash_pad", (0, 8, 0), speed=25))
    frames = play(visit_to(simulation), 3.4, (0, 0.7))
    assert max(frame.moment.ball[2] for frame in frames) > 7 and frames[-1].moment.ball[1] > 16
    for frame in frames:
        check_camera(simulation, frame)
        assert abs(frame.view.yaw) < 10 and abs(frame.view.pitch + 20) < 8
        assert dist(frame.view.eye, frame.moment.ball) > 1.3
