import json

import numpy as np
import pytest
from PIL import Image

from game.paths import LEVELS
from game.render.geometry.scenery import scenery_mesh
from game.render.theme import ThemeError, load_theme
from tests.render.scenes import FAR_AWAY, box, from_above, level, own_theme, pixels

SPECK = box((0, 0, 0), (1, 1, 0.5))
GROUND = {"kind": "plain", "drop": 50, "near": "#000000", "far": "#000000", "picture": "red.png"}


def test_an_author_s_theme_is_drawn_with_its_own_picture(studio, home):
    path = own_theme(home, "Mars", "satellite", ground=GROUND)
    (path.parent / "pictures").mkdir()
    Image.new("RGB", (4, 4), "red").save(path.parent / "pictures" / "red.png")
    studio.load(level(SPECK, theme="mars"))
    red, green, blue = pixels(studio, FAR_AWAY, from_above((9, 0, 0), 5))[90, 160]
    assert red > 200 and green < 30 and blue < 30


def test_a_missing_picture_is_named_and_the_last_level_stays(studio, home):
    own_theme(home, "mars", "satellite", ground=GROUND)
    studio.load(level(SPECK))
    before = studio.portrait("start")
    with pytest.raises(ThemeError, match=r"red\.png"):
        studio.load(level(SPECK), "mars")
    assert studio.portrait("start") == before


def test_a_bad_theme_lists_each_fault(home):
    own_theme(home, "bad", "slate", sheen="orange", glos=1, ground=GROUND | {"picture": "../a.png"})
    with pytest.raises(ThemeError) as caught:
        load_theme("bad")
    lines = str(caught.value).splitlines()
    assert sorted(line.split(": ")[1] for line in lines) == ["glos", "ground.picture", "sheen"]


def test_a_theme_needs_no_scenery(studio, home):
    own_theme(home, "bare", "slate", scenery=[])
    studio.load(level(SPECK), "bare")
    assert studio.portrait("start").getextrema()[0][1] > 200


def test_an_unknown_theme_lists_the_known_ones():
    with pytest.raises(ThemeError, match="magma, satellite, skyscraper, slate, wireframe"):
        load_theme("slat")


def test_a_changed_file_is_read_again(home):
    own_theme(home, "mine", "slate", gloss=0.1)
    assert load_theme("mine") is load_theme("MINE")
    own_theme(home, "mine", "slate", gloss=0.2)
    assert load_theme("mine").gloss == 0.2


def test_the_manual_s_scenery_is_drawn(studio, home):
    manual = (LEVELS.parent / "docs" / "themes.md").read_text(encoding="utf-8")
    pictures = []
    for scenery in ([], [json.loads(manual.split("```json")[1].split("```")[0])]):
        own_theme(home, "coast", "slate", scenery=scenery)
        studio.load(level(SPECK), "coast")
        pictures.append(studio.portrait("start"))
    assert pictures[0] != pictures[1]


def scenery_of(home, **entry):
    own_theme(home, "mine", "slate", scenery=[{"distance": [100, 100], **entry}])
    return scenery_mesh(load_theme("mine"))


@pytest.mark.parametrize(
    ("more", "low", "high"),
    [({"step": [3, 0, 0]}, (-1, 9, 0), (10, 11, 2)), ({}, (-11, -11, 0), (11, 11, 2))],
)
def test_a_block_repeats_in_a_row_or_a_ring(home, more, low, high):
    block = {"size": [2, 2, 2], "at": [0, 10, 0], "colour": "#ffffff", "repeat": 4, **more}
    points = scenery_of(home, blocks=[block]).faces.vertices[:, :3]
    assert (*points.min(axis=0), *points.max(axis=0)) == pytest.approx((*low, *high), abs=1e-4)


def test_what_rises_starts_again_from_the_bottom(home):
    drift = scenery_of(home, height=[-20, 10], rise=3).drift
    heights = np.array([drift.poses(second)[1, 2] for second in range(11)])
    assert heights.min() >= -20 and heights.max() <= 10
    assert sorted(np.diff(heights)) == pytest.approx([-27] + [3] * 9, abs=1e-4)
