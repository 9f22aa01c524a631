from dataclasses import replace

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from game.errors import AskewError
from game.level.catalogue import proof_path
from game.store.replay_file import load_replay, save_replay
from tools.commands.askew import app

SMALL = ["--size", "96x54", "--fps", "4"]


def watch(*words):
    return CliRunner().invoke(app, ["watch", *map(str, words), *SMALL], catch_exceptions=False)


def test_a_replay_finds_its_level_and_becomes_an_animated_picture(campaign, tmp_path):
    proof = proof_path(campaign.levels[0].path)
    result = watch(proof, "-o", tmp_path / "run.gif")
    assert (result.exit_code, result.output) == (0, "")
    with Image.open(tmp_path / "run.gif") as film:
        assert film.size == (96, 54)
        assert film.n_frames >= 4 * load_replay(proof).seconds
        first = film.convert("RGB")
        film.seek(4)
        assert ImageChops.difference(first, film.convert("RGB")).getbbox()


def test_a_replay_of_another_version_of_the_level_says_so(campaign, tmp_path):
    path = campaign.levels[0].path
    old = replace(load_replay(proof_path(path)), level_id="gone/one", level_hash="0" * 16)
    save_replay(tmp_path / "old.replay", old)
    result = watch(tmp_path / "old.replay", path, "-o", tmp_path / "run.webp")
    assert (result.exit_code, result.stderr) == (0, "The level has changed since this run.\n")
    with pytest.raises(AskewError, match="'gone/one', which is not installed"):
        watch(tmp_path / "old.replay")


def test_an_output_that_cannot_move_is_a_wrong_call(campaign, tmp_path):
    assert watch(proof_path(campaign.levels[0].path), "-o", tmp_path / "run.jpg").exit_code == 2
