"""Every theme, at every tier, shows what a player needs to see."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from game.camera.stills import overview
from game.camera.view import Moment
from game.level.built import Firing
from game.level.space import EAST, about
from game.render import darkroom
from game.render.quality import QUALITIES, Graphics
from tests.render.scenes import (
    ASPECT,
    FAR_AWAY,
    THEMES,
    apart,
    box,
    colour_at,
    coverage,
    from_above,
    level,
    looking_at,
    own_theme,
    patch,
    pixels,
    spot,
)

AT_REST = Moment(0.0, (0.0, 0.0, 0.5))
FLOOR = box((0, 0, 0), (12, 12, 0.5))
every_theme = pytest.mark.parametrize("theme", THEMES)


@every_theme
@pytest.mark.parametrize("quality", QUALITIES)
def test_the_ball_stands_out_and_fog_grows_with_distance(studio, theme, quality):
    studio.renderer.configure(Graphics(quality))
    marks = [(x * 0.5 * y, y, 0.0) for x, y in ((-1, 12), (-0.4, 60), (0.4, 240))]
    slabs = [
        box((x, y, y / 8), (y / 6, y / 20, y / 6), surface="dead", trim=True) for x, y, _ in marks
    ]
    studio.load(level(FLOOR, *slabs, theme=theme))
    view = looking_at(AT_REST.ball, pitch=-12)
    picture = pixels(studio, AT_REST, view)
    assert studio.renderer.ctx.error == "GL_NO_ERROR"

    beside = colour_at(picture, spot(AT_REST, view, (1.5, 0, 0)), 6)
    assert np.median(apart(patch(picture, (90, 160), 12), beside)) > 70

    fog = np.array(studio.renderer.theme.fog.colour) * 255
    faces = [spot(AT_REST, view, (x, y - y / 40, y / 20)) for x, y, _ in marks]
    near, middle, far = (np.linalg.norm(colour_at(picture, each, 2) - fog) for each in faces)
    assert near > middle > far


@every_theme
def test_a_round_thing_is_shaded_in_a_few_bands(studio, home, theme):
    grey = ["#c0c0c0", "#c0c0c0"]
    own_theme(home, "grey", theme, surfaces={"dead": grey}, neon=0)
    studio.load(level({"type": "sphere", "radius": 2, "surface": "dead"}), "grey")
    view = from_above((0, 0, 0), 9)
    shades = pixels(studio, FAR_AWAY, view)[coverage(studio, FAR_AWAY, view)].mean(axis=1)
    counts = np.sort(np.histogram(shades, np.linspace(*np.percentile(shades, (4, 100)), 13))[0])
    assert np.ptp(np.percentile(shades, (10, 90))) > 30
    assert counts[-6:].sum() > 0.9 * counts.sum()
    assert counts[1] < 0.01 * counts.sum()


@every_theme
def test_each_surface_has_its_own_colour_and_pattern(studio, theme):
    looks = []
    for more in (
        *({"surface": each} for each in ("normal", "ice", "grip", "rough", "dead")),
        {"trim": True},
        {"motion": {"type": "slide", "by": [1, 0, 0], "period": 4}},
    ):
        studio.load(level(box((0, 0, 0), (20, 20, 0.5), **more), theme=theme))
        picture = pixels(studio, FAR_AWAY, from_above((0, 0, 0), 4))
        looks.append((picture.mean(axis=(0, 1)), picture.mean(axis=2).ravel()))
    for (one, _), (other, _) in combinations(looks, 2):
        assert apart(one, other) > 12
    for (_, one), (_, other) in combinations(looks[:5], 2):
        assert abs(np.corrcoef(one, other)[0, 1]) < 0.3


def test_the_chequer_lies_in_its_part_s_own_frame(studio):
    pictures = []
    for heading in (0, 30):
        studio.load(level(box((0, 0, 0), (20, 20, 0.5), heading=heading)))
        pictures.append(pixels(studio, FAR_AWAY, looking_at((0, 0, 0), heading, -90, 4)))
    assert apart(*pictures).mean() < 2


def test_the_chequer_runs_on_across_a_join(studio):
    pictures = []
    for parts in ([FLOOR], [box((0, -2.8, 0), (12, 6.4, 0.5)), box((0, 3.2, 0), (12, 5.6, 0.5))]):
        studio.load(level(*parts))
        pictures.append(pixels(studio, FAR_AWAY, from_above((0, 0, 0), 4)))
    assert apart(*pictures).mean() < 1


def test_a_far_floor_does_not_shimmer(studio):
    studio.load(level(box((0, 0, 0), (400, 400, 0.5))))
    first, second = (
        pixels(studio, FAR_AWAY, looking_at((0, y, 0), pitch=-8, distance=20)) for y in (0, 0.5)
    )
    far = spot(FAR_AWAY, looking_at((0, 0, 0), pitch=-8, distance=20), (0, 60, 0))[0]
    assert apart(first, second)[far].max() < 6
    assert apart(first, second)[140:].max() > 25


@every_theme
def test_the_ball_s_spin_shows(studio, theme):
    studio.load(level(FLOOR, theme=theme))
    view = looking_at(AT_REST.ball)
    turns = [AT_REST._replace(ball_turn=about(EAST, angle)) for angle in range(0, 360, 45)]
    for one, other in pairwise(
        [patch(pixels(studio, each, view), (90, 160), 13) for each in turns]
    ):
        assert (apart(one, other) > 40).mean() > 0.1


@pytest.mark.parametrize("theme", ["skyscraper", "satellite", "slate", "magma"])
def test_a_wall_casts_a_shadow_and_the_ball_s_falls_straight_down(studio, theme):
    view, airborne = looking_at((0, 0, 0), pitch=-50, distance=9), Moment(0.0, (0.5, 0.5, 3.0))
    studio.load(level(FLOOR, theme=theme))
    bare = pixels(studio, FAR_AWAY, view)
    beneath = spot(airborne, view, (0.5, 0.5, 0))
    assert pixels(studio, airborne, view)[beneath].sum() < 0.75 * bare[beneath].sum()

    studio.load(level(FLOOR, box((0, 0, 3), (1, 1, 3), trim=True), theme=theme))
    darkened = pixels(studio, FAR_AWAY, view).sum(axis=2) < 0.85 * bare.sum(axis=2)
    light = studio.renderer.theme.light
    reach = -2 / np.tan(np.radians(light.height))
    lee = (reach * np.sin(np.radians(light.bearing)), reach * np.cos(np.radians(light.bearing)), 0)
    assert darkened[spot(FAR_AWAY, view, lee)]
    assert not darkened[spot(FAR_AWAY, view, (-lee[0], -lee[1], 0))]


@pytest.mark.parametrize("theme", ["wireframe", "slate"])
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_glossy_floor_mirrors_the_ball(studio, theme, quality):
    studio.renderer.configure(Graphics(quality))
    studio.load(level(FLOOR, theme=theme))
    view = looking_at(AT_REST.ball, follows_ball=True)
    image = spot(AT_REST, view, (0, 0, -0.5))
    turned = AT_REST._replace(ball_turn=about(EAST, 180))
    one, other = (patch(pixels(studio, each, view), image, 6) for each in (AT_REST, turned))
    assert apart(one, other).max() > 15


@every_theme
def test_elements_differ_in_shape_and_a_fired_switch_from_an_unfired_one(studio, theme):
    view = looking_at((0, 0, 1), pitch=-25, distance=7)
    outlines = []
    for element, moment in (
        ({"type": "goal"}, FAR_AWAY),
        ({"type": "goal", "leads_to": "other"}, FAR_AWAY),
        ({"type": "artifact"}, FAR_AWAY),
        ({"type": "bumper"}, FAR_AWAY),
        ({"type": "dash_pad", "speed": 10}, FAR_AWAY),
        ({"type": "switch", "checkpoint": True}, FAR_AWAY),
        ({"type": "switch", "checkpoint": True}, FAR_AWAY._replace(fired=(Firing(0, None),))),
    ):
        studio.load(level(box((0, -30, 0), (1, 1, 1)), element, theme=theme))
        outlines.append(coverage(studio, moment, view))
    for one, other in combinations(outlines, 2):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


@every_theme
@pytest.mark.parametrize("size", [10, 500])
def test_a_level_of_any_size_is_clear_in_its_overview(studio, theme, size):
    square = level(box((0, 0, 0), (size, size, 0.5), surface="grip"), theme=theme)
    studio.load(square)
    view = overview(square, ASPECT)
    far_corner = spot(AT_REST, view, (0, size * 0.4, 0))
    red, green, blue = colour_at(pixels(studio, AT_REST, view), far_corner, 2)
    assert green > red + 40 and green > blue + 10


def test_the_picked_part_alone_is_highlighted(studio):
    studio.load(level(box((-2, 0, 0), (4, 4, 0.5)), box((2, 0, 0), (4, 4, 0.5))))
    view = from_above((0, 0, 0), 8)
    before = pixels(studio, FAR_AWAY, view)
    studio.renderer.picked = 1
    change = apart(pixels(studio, FAR_AWAY, view), before)
    assert change[spot(FAR_AWAY, view, (2.5, 0.5, 0))] > 40
    assert change[:, :158].max() == 0


def test_a_shadow_s_edge_is_straighter_at_high(studio):
    wall = box((0, 0, 2), (12, 0.2, 2), trim=True, heading=8)
    studio.load(level(box((0, 0, 0), (40, 40, 0.5), trim=True), wall))
    view, wobbles = from_above((0.4, 1.45, 0), 0.7), []
    for quality in ("medium", "high"):
        studio.renderer.configure(Graphics(quality, fringing=False))
        red = pixels(studio, FAR_AWAY, view)[:, 60:260, 0]
        edge = (red > (red.min() + red.max()) / 2).sum(axis=0)
        assert 0 < edge.min() <= edge.max() < len(red)
        wobbles.append(np.polyfit(np.arange(len(edge)), edge, 1, full=True)[1][0])
    assert wobbles[1] < 0.7 * wobbles[0]


def test_high_is_multisampled_on_a_gpu(studio, monkeypatch):
    monkeypatch.setattr(darkroom, "in_software", lambda _: False)
    studio.load(level(FLOOR))
    pictures = []
    for quality in ("medium", "high"):
        studio.renderer.configure(Graphics(quality))
        pictures.append(pixels(studio, FAR_AWAY, looking_at((0, 0, 0), distance=14)))
    assert apart(*pictures).mean() < 4
    assert (apart(*pictures) > 15).sum() > 100
