import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from game.errors import AskewError
from game.level.load import load_level
from game.render.offscreen import Studio
from game.sim.recording import record
from game.sim.simulation import Simulation
from game.store.replay_file import save_replay
from tests.tools.running import askew
from tools.shot import CAPTION_HEIGHT, GAP, replay_tiles

SLIDE = {"type": "slide", "by": [6, 0, 0], "period": 4}
LEVEL = {
    "format": 1,
    "name": "Café",
    "start": {"at": [0, 0, 0]},
    "parts": [
        {"type": "box", "at": [0, 6, 0], "size": [4, 16, 0.5]},
        {"type": "box", "at": [4, 6, 0], "size": [4, 4, 0.5], "motion": SLIDE},
        {"type": "goal", "at": [0, 12, 0]},
    ],
}


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "course" / "01-one.json"
    path.parent.mkdir()
    path.write_text(json.dumps(LEVEL), encoding="utf-8")
    return path


def shot(source, output, *more):
    return askew("shot", source, "-o", output, "--size", "160x90", *more)


def sheet_size(across, down):
    return (across * (160 + GAP) + GAP, down * (90 + CAPTION_HEIGHT + GAP) + GAP)


def test_it_needs_no_display_and_prints_nothing(level, tmp_path):
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key
    }
    words = ["shot", str(level), "-o", str(tmp_path / "a.png"), "--size", "90x160"]
    script = "from game.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script, *words], env=bare, capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
    assert Image.open(tmp_path / "a.png").size == (90, 160)


def test_each_option_changes_the_picture(level, tmp_path):
    pictures = set()
    for more in ([], ["--view", "Top"], ["--view", "start"], ["--time", "2"], ["--theme", "Slate"]):
        assert shot(level, tmp_path / "a.png", *more).exit_code == 0
        pictures.add(Image.open(tmp_path / "a.png").tobytes())
    assert len(pictures) == 5


def test_a_sheet_shows_the_levels_that_load_and_names_the_rest(level, tmp_path):
    level.with_name("02-broken.json").write_text("{", encoding="utf-8")
    result = shot(level.parent, tmp_path / "a.png")
    assert isinstance(result.exception, AskewError) and "02-broken" in str(result.exception)
    sheet = Image.open(tmp_path / "a.png")
    assert sheet.size == sheet_size(2, 1)
    assert np.asarray(sheet)[GAP:90, GAP:160].mean() > 150


def test_a_strip_follows_a_replay(level, tmp_path):
    with Simulation(load_level(level)) as simulation:
        save_replay(tmp_path / "a.replay", record(simulation, "one", [(0, 2300)] * 600))
    result = shot(level, tmp_path / "a.png", "--replay", tmp_path / "a.replay", "--frames", 4)
    assert result.exit_code == 0
    strip = Image.open(tmp_path / "a.png")
    assert strip.size == sheet_size(2, 2)


def test_a_strip_s_captions_give_the_time_and_place(level):
    loaded = load_level(level)
    with Simulation(loaded) as simulation:
        replay = record(simulation, "one", [(0, 2300)] * 240)
    with Studio((32, 18)) as studio:
        studio.load(loaded)
        tiles = replay_tiles(studio, loaded, replay, 3)
    assert [tile.caption[:5] for tile in tiles] == ["0.0 s", "0.5 s", "1.0 s"]
    assert tiles[-1].caption.endswith(f"at 0.0, {replay.keyframes[-1].position[1]:.1f}, 0.5")
    assert len({tile.picture.tobytes() for tile in tiles}) == 3


@pytest.mark.parametrize(
    "more",
    [["--size", "big"], ["--size", "0x9"], ["--time", "nan"], ["--view", "side"], ["-o", "a.txt"]],
)
def test_a_wrong_call_is_refused(level, tmp_path, more):
    assert shot(level, tmp_path / "a.png", *more).exit_code == 2


def test_an_unwritable_picture_is_a_plain_error(level):
    result = shot(level, level / "a.png")
    assert isinstance(result.exception, AskewError) and "cannot be written" in str(result.exception)
