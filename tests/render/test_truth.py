"""The picture agrees with the simulation."""

import numpy as np
import pytest

from game.camera.view import Moment
from game.level.built import Firing
from game.level.space import along
from game.sim.simulation import Simulation
from game.sim.tilt import lean, target_toward
from tests.render.scenes import (
    ASPECT,
    FAR_AWAY,
    SIZE,
    apart,
    box,
    coverage,
    from_above,
    level,
    looking_at,
    pixels,
    spot,
)

LOPSIDED = {
    "type": "group",
    "at": [0, 10, 0],
    "motion": {"type": "spin", "axis": [0.3, 0.1, 1], "speed": 40},
    "parts": [box((2.5, 0, 0), (7, 1.5, 0.5)), box((5, 2, 0), (2, 4, 0.5))],
}


@pytest.mark.parametrize(("time", "tilt"), [(0.0, (0, 0)), (1.3, (0, 0)), (5.2, (15, -9))])
def test_what_is_drawn_is_what_collides(studio, time, tilt):
    spinning = level(LOPSIDED)
    studio.load(spinning)
    moment = Moment(time, (0.0, -30.0, 0.5), tilt=tilt)
    view = looking_at((0, 10, 0), 20, -65, 26, lean=lean(tilt, 0.2))
    drawn = coverage(studio, moment, view)

    rows, columns = np.mgrid[1 : SIZE[1] : 3, 1 : SIZE[0] : 3]
    solid = np.zeros(rows.shape, bool)
    with Simulation(spinning) as simulation:
        for index in np.ndindex(rows.shape):
            x, y = (columns[index] + 0.5) / SIZE[0] * 2 - 1, 1 - (rows[index] + 0.5) / SIZE[1] * 2
            origin, direction = view.ray(x, y, moment.ball, ASPECT)
            solid[index] = (
                simulation.clear_share(origin, along(origin, direction, 60), time, ()) < 1
            )
    assert solid.sum() > 40
    assert (solid != drawn[rows, columns]).sum() <= 0.04 * solid.sum()


@pytest.mark.parametrize("east", [-1, 1])
def test_the_level_is_drawn_leaning_the_way_that_the_ball_rolls(studio, east):
    plank = level(box((0, 0, 0), (12, 1, 0.2)))
    with Simulation(plank) as simulation:
        state = simulation.spawn()
        for _ in range(60):
            state, _ = simulation.step(state, target_toward(east, 0))
    studio.load(plank)
    view = looking_at(state.position, pitch=-5, distance=8, lean=lean(state.tilt, 0.6))
    drawn = coverage(studio, Moment(0.0, state.position, tilt=state.tilt), view)

    left, right = (np.flatnonzero(drawn[:, column]).mean() for column in (80, 240))
    assert state.velocity[0] * east > 1
    # Rows count downward, and the camera faces north.
    assert (right - left) / 160 == pytest.approx(east * np.tan(np.radians(23 * 0.6)), abs=0.03)


def test_a_part_that_a_switch_hides_is_not_drawn(studio):
    switch = {"type": "switch", "at": [0, 0, 0], "hide": ["door"]}
    studio.load(
        level(box((0, 0, 0), (4, 4, 0.5)), box((6, 0, 0), (2, 2, 0.5), name="door"), switch)
    )
    view = from_above((3, 0, 0), 14)
    door = spot(FAR_AWAY, view, (6, 0, 0))
    assert coverage(studio, FAR_AWAY, view)[door]
    assert not coverage(studio, FAR_AWAY._replace(fired=(Firing(0, None),)), view)[door]


@pytest.mark.parametrize("distance", [5, 40, 300])
def test_movers_in_one_plane_do_not_flicker(studio, distance):
    def disc(speed, surface):
        motion = {"type": "spin", "axis": [0, 0, 1], "speed": speed}
        return {"type": "disc", "radius": distance, "motion": motion, "surface": surface}

    studio.load(level(disc(11, "rough"), disc(-17, "dead")))
    for step in range(6):
        view = looking_at((0, 0, 0), step * 37, -20, distance * 0.8)
        middle = pixels(studio, Moment(step * 0.37, (0.0, 0.0, -50.0)), view)[80:130, 100:220]
        # Only the violet one shows, never the sandy one.
        assert (middle[..., 2] > middle[..., 1]).all()


def test_far_movers_keep_up_among_hundreds(studio):
    motion = {"type": "slide", "by": [0, 0, 3], "period": 4}
    crowd = level(
        *(box((i % 15 * 3, i // 15 * 3, 0), (2, 2, 0.5), motion=motion) for i in range(150))
    )
    view = looking_at((21, 14, 0), pitch=-30, distance=45)
    studio.load(crowd)
    for frame in range(60):
        studio.renderer.advance(Moment(frame / 60, (0.0, 0.0, 9.0)), view, 0.0)
    moment = Moment(1.0, (0.0, 0.0, 9.0))
    stepped = coverage(studio, moment, view)
    studio.load(crowd)
    assert (stepped != coverage(studio, moment, view)).sum() < 0.02 * stepped.sum()


def test_scenery_never_hides_the_course(studio):
    studio.load(level(box((0, 0, 0), (30, 30, 0.5))))
    for yaw in range(0, 360, 30):
        # From among the towers, well outside the clearing.
        view = looking_at((0, 0, 0), yaw, 8, 500, field_of_view=5)
        assert coverage(studio, FAR_AWAY, view)[90, 160]


def test_a_wall_that_hides_the_ball_is_cut_away_and_the_floor_is_not(studio):
    floor = box((0, 0, 0), (12, 12, 0.5))
    moment = Moment(0.0, (0.0, 0.0, 0.5))
    view = looking_at(moment.ball, follows_ball=True)
    studio.load(level(floor))
    in_the_open = pixels(studio, moment, view)[90, 160]
    studio.load(level(floor, box((0, -1.3, 3), (8, 1.2, 3))))
    assert apart(pixels(studio, moment, view)[90, 160], in_the_open) > 60
    cut = view._replace(ball_hidden=True)
    assert apart(pixels(studio, moment, cut)[90, 160], in_the_open) < 4
    assert coverage(studio, moment, cut)[spot(moment, cut, (0, -0.6, 0))]
    # Where the wall stands there is no floor, but neither must there seem to be a pit.
    assert coverage(studio, moment, cut)[90:130, 160].all()


def test_a_panel_slides_the_picture_aside_without_bending_it(studio):
    studio.load(level(LOPSIDED, box((-9, 10, 0), (2, 2, 1))))
    view, slide = looking_at((0, 10, 0), 20, -65, 12), SIZE[0] // 4
    centred = pixels(studio, FAR_AWAY, view)
    studio.renderer.draw(studio.target, FAR_AWAY, view, 0.0, covered=0.5)
    aside = np.frombuffer(studio.target.read(), np.uint8).reshape(centred.shape)[::-1]
    assert (apart(aside[:, slide:], centred[:, :-slide]) > 12).mean() < 0.002
