import pytest

from game.camera.view import Moment
from game.render.bursts import BURSTS
from game.render.quality import Graphics
from game.render.renderer import Ghost
from game.sim.state import Event, Footing
from tests.render.scenes import apart, box, level, looking_at, pixels, spot

BALL = (0.0, 0.0, 0.5)
STILL = Moment(0.0, BALL)
VIEW = looking_at(BALL, pitch=-60, distance=7)
FLOOR = box((0, 0, 0), (60, 60, 0.5))


def roll(studio, speed, tilt):
    """North, for half a second, up to the origin. Gives the last moment."""
    for frame in range(31):
        y = speed * (frame - 30) / 60
        footing = Footing(0, 0, (0, y, 0), (0, 0, 1), (0, 0, 0), "normal")
        moment = Moment(frame / 60, (0, y, 0.5), (0, speed, 0), tilt=tilt, floor=footing)
        studio.renderer.advance(moment, VIEW, 1 / 60)
    return moment


@pytest.mark.parametrize("kind", BURSTS)
def test_each_event_makes_a_burst_that_then_clears(studio, kind):
    studio.load(level(FLOOR))
    before = pixels(studio, STILL, VIEW)
    studio.renderer.react([Event(kind, 0, BALL, None, 10.0)])
    studio.renderer.advance(STILL, VIEW, 0.0)
    assert (apart(pixels(studio, STILL, VIEW, 0.12), before) > 20).sum() > 25
    assert apart(pixels(studio, STILL, VIEW, 4.0), before).max() == 0


def test_the_comfort_switch_leaves_out_the_flash(studio):
    brightness = []
    for flashes in (True, False):
        studio.renderer.configure(Graphics(flashes=flashes))
        studio.load(level(FLOOR, theme="wireframe"))
        studio.renderer.react([Event("goal", 0, BALL)])
        brightness.append(pixels(studio, STILL, VIEW)[60:120, 130:190].mean())
    assert brightness[0] > brightness[1] + 10


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_fringing_grows_with_speed_unless_it_is_off(studio, quality):
    studio.load(level(box((0, 0, 0), (6, 6, 0.5))))

    def change(fringing):
        studio.renderer.configure(Graphics(quality, fringing=fringing))
        fast = STILL._replace(velocity=(0, 25, 0))
        return (apart(pixels(studio, STILL, VIEW), pixels(studio, fast, VIEW)) > 12).sum()

    assert change(True) > 50
    assert change(False) == 0


@pytest.mark.parametrize(
    ("speed", "tilt", "behind", "marked"),
    [
        (20, (0, 0), (0.3, -1.0, 0.5), True),  # a trail at speed
        (3, (0, 0), (0.3, -1.0, 0.5), False),
        (6, (0, -23), (0, -1.5, 0), True),  # a skid under the brake
        (6, (0, 23), (0, -1.5, 0), False),
    ],
)
def test_speed_leaves_a_trail_and_braking_a_skid(studio, speed, tilt, behind, marked):
    studio.load(level(FLOOR))
    bare = pixels(studio, STILL, VIEW)
    place = spot(STILL, VIEW, behind)
    assert (apart(pixels(studio, roll(studio, speed, tilt), VIEW), bare)[place] > 15) == marked
    # A retry wipes them away.
    assert apart(pixels(studio, STILL, VIEW), bare).max() == 0


def test_a_ghost_shows_and_the_floor_shows_through_it(studio):
    studio.load(level(FLOOR))
    bare = pixels(studio, STILL, VIEW)
    haunted = pixels(studio, STILL, VIEW, ghosts=[Ghost((2.0, 0.0, 0.5), colour=(0, 0, 1))])
    place = spot(STILL, VIEW, (2, 0, 0.5))
    assert apart(haunted, bare)[place] > 40
    assert haunted[place][0] > 60


def test_the_goals_sign_makes_way_for_the_winning_ball(studio):
    studio.load(level(FLOOR, *({"type": "goal", "at": [x, 4, 0]} for x in (4, 0))))
    view = looking_at((0, 4, 3.4), pitch=0, distance=8)
    sign, other_sign = (spot(STILL, view, (x, 4, 3.4)) for x in (0, 4))
    before = pixels(studio, STILL, view)
    won = pixels(studio, STILL._replace(outcome="goal"), view)
    assert apart(before, won)[sign] > 60
    assert apart(before, won)[other_sign] == 0
    assert apart(before, pixels(studio, STILL, view)).max() == 0


def test_a_taken_artifacts_shadow_goes_with_it(studio):
    yard, taken = (
        level(FLOOR, {"type": "artifact", "at": [2, 0, 0]}),
        STILL._replace(artifact_taken=True),
    )
    studio.load(yard)
    never_there = pixels(studio, taken, VIEW)
    studio.load(yard)
    pixels(studio, STILL, VIEW)
    studio.renderer.react([Event("artifact", 0, BALL, 0)])
    pixels(studio, taken, VIEW, 0.01)
    assert apart(pixels(studio, taken, VIEW, 5.0), never_there).max() < 8


@pytest.mark.parametrize(("surface", "mirrors"), [("normal", True), ("grip", False)])
def test_only_a_glossy_floor_mirrors_the_ball(studio, surface, mirrors):
    studio.load(level(FLOOR | {"surface": surface}, theme="slate"))
    view = looking_at(BALL, follows_ball=True)
    on = STILL._replace(floor=Footing(0, 0, (0, 0, 0), (0, 0, 1), (0, 0, 0), surface))
    image = spot(on, view, (0, 0, -0.6))
    change = apart(pixels(studio, on, view), pixels(studio, on, view._replace(follows_ball=False)))
    assert (change[image] > 10) == mirrors
