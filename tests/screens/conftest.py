import json
from contextlib import contextmanager
from itertools import chain, repeat

import pytest

from game.level import catalogue
from game.level.load import load_level
from game.render.offscreen import headless_context
from game.screens.language import use_language
from game.screens.startup import running_game
from game.screens.thumbnails import Thumbnails
from game.screens.title import Title
from game.sim.recording import record
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE
from game.sim.tilt import target_toward
from game.store.replay_file import save_replay
from tests.screens.player import Player, runway

SMALL = {"window_size": "480x270", "quality": "low", "vsync": False}


@pytest.fixture(scope="session")
def campaign_folder(tmp_path_factory):
    """One course of two runways and an Extra, with their proofs."""
    root = tmp_path_factory.mktemp("campaign")
    for file in ("simple/01-one", "simple/02-two", "simple-extra/01-bonus"):
        path = root / f"{file}.json"
        path.parent.mkdir(exist_ok=True)
        name = catalogue.slug(path)
        path.write_text(json.dumps(runway(name.title())), encoding="utf-8")
        with Simulation(load_level(path)) as simulation:
            for target, backing in ((None, 0), ("artifact", TICK_RATE * 2 // 3)):
                tilts = chain(repeat(target_toward(0, -1), backing), repeat(target_toward(0, 1)))
                proof = record(simulation, f"{path.parent.name}/{name}", tilts)
                assert proof.outcome == "goal"
                save_replay(catalogue.proof_path(path, target), proof)
    (root / "simple" / "course.json").write_text('{"name": "Simple"}', encoding="utf-8")
    return root


@pytest.fixture
def campaign(campaign_folder, monkeypatch):
    """It takes the place of the shipped levels."""
    monkeypatch.setattr(catalogue, "LEVELS", campaign_folder)
    return catalogue.shipped_courses()[0]


@pytest.fixture
def opened(monkeypatch):
    """The folders that the game has asked the system to show."""
    folders = []
    monkeypatch.setattr("game.screens.folders._show", folders.append)
    return folders


@pytest.fixture
def game(campaign, opened, monkeypatch):
    """Starts the game, as `with game() as player`."""
    monkeypatch.setattr(Thumbnails, "prepare", lambda self, levels: None)  # it starts a process

    @contextmanager
    def start(**settings):
        with running_game(SMALL | settings) as app:
            app.push(Title(app))
            player = Player(app)
            player.frames()
            yield player

    yield start
    use_language("en")
    headless_context.cache_clear()  # closing a window shuts down EGL, and that context with it


@pytest.fixture
def player(game):
    with game() as player:
        yield player
