"""What is done only for speed leaves the picture as it was."""

import numpy as np
import pytest

from game.render import plan
from game.render.brushes import Lighting, Pattern
from game.render.geometry.course import course_mesh
from game.render.geometry.relaying import relaid
from game.render.lens import Lens
from game.render.quality import Graphics
from game.render.theme import load_theme
from tests.render.scenes import FAR_AWAY, apart, box, level, looking_at, pixels

YARD = (
    {"type": "disc", "radius": 9},
    box((0, 15, 0), (6, 13, 0.5), surface="grip"),
    box((-2.8, 15, 1), (0.4, 12, 1), trim=True),
    box((-3, 2, 3), (1, 1, 3), trim=True, heading=30),
    box((0, 14, 4), (9, 0.6, 0.4), surface="ice", heading=70),
    {"type": "sphere", "at": [4, -2, 2], "radius": 1.2, "surface": "rough"},
    {"type": "goal", "at": [2, 4, 0]},
)
VIEWS = (
    looking_at((0, 0, 0), 40, -35, 11),
    looking_at((0, 14, 0), -150, -25, 7),
    looking_at((0, 6, 0), 0, -60, 40),
)


def views_of(studio, yard):
    studio.load(yard)
    return np.array([pixels(studio, FAR_AWAY, view) for view in VIEWS])


@pytest.mark.parametrize("theme", ["skyscraper", "slate"])
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_lean_shaders_draw_what_the_fullest_do(studio, monkeypatch, theme, quality):
    studio.renderer.configure(Graphics(quality))
    yard, choose = level(*YARD, theme=theme), plan.choose_brushes
    lean = views_of(studio, yard)

    def fullest(*arguments):
        return np.maximum(choose(*arguments) // len(Lighting), Pattern.WEAVE) * len(Lighting)

    monkeypatch.setattr(plan, "choose_brushes", fullest)
    monkeypatch.setattr(plan, "relaid", lambda faces: faces)
    assert (apart(lean, views_of(studio, yard)) > 12).mean() < 0.002


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_draft_gives_the_picture_that_its_finished_plan_does(studio, quality):
    renderer, yard = studio.renderer, level(*YARD, theme="skyscraper")
    renderer.configure(Graphics(quality))
    fresh = views_of(studio, yard)
    renderer.load(yard, draft=True)
    drafted = np.array([pixels(studio, FAR_AWAY, view) for view in VIEWS])
    renderer.refine(plan.Plan(level(YARD[0], theme="skyscraper"), renderer.theme))  # too late
    renderer.refine(plan.Plan(yard, renderer.theme))
    assert (apart(fresh, drafted) > 12).mean() < 0.002
    assert np.array_equal(fresh, [pixels(studio, FAR_AWAY, view) for view in VIEWS])


def test_most_of_an_open_floor_never_reads_the_shadow_map():
    made = plan.Plan(level(*YARD), load_theme("skyscraper"))
    areas, lightings = upward_areas(made.faces), made.brushes % len(Lighting)
    reading = areas[np.isin(lightings, (Lighting.PATCH, Lighting.SHADED))].sum()
    assert 10 < reading < 0.4 * areas[lightings != Lighting.PATCH].sum()


@pytest.mark.parametrize("more", [[], [box((3, 1, 1), (2, 2, 1))], [box((9, 0, 0), (6, 3, 0.5))]])
def test_a_relaid_disc_has_the_same_area_and_far_shorter_edges(more):
    before = course_mesh(level({"type": "disc", "radius": 8}, *more), load_theme("slate")).faces
    after = relaid(before)
    assert upward_areas(after).sum() == pytest.approx(upward_areas(before).sum(), rel=1e-5)
    assert edge_length(after) < 0.8 * edge_length(before)


@pytest.mark.parametrize("yaw", [0, 180])
def test_a_long_edge_keeps_its_ink_when_one_end_is_out_of_sight(studio, monkeypatch, yaw):
    beam, view = level(box((0, 0, 0), (2, 120, 0.5))), looking_at((0, 0, 0), yaw, -30, 5)
    studio.load(beam)
    culled = pixels(studio, FAR_AWAY, view)
    monkeypatch.setattr(Lens, "sees", lambda lens, centres, radii, aspect: radii > 0)
    assert (apart(culled, pixels(studio, FAR_AWAY, view)) > 40).sum() == 0


def corners(faces):
    return faces.vertices[faces.indices, :3].reshape(-1, 3, 3).astype(float)


def upward_areas(faces):
    a, b, c = corners(faces).transpose(1, 0, 2)
    return np.maximum(np.cross(b - a, c - a)[:, 2], 0) / 2


def edge_length(faces):
    return np.linalg.norm(corners(faces) - np.roll(corners(faces), 1, axis=1), axis=2).sum()
