import os
import subprocess
import sys

import pygame
import pytest

from game.level.catalogue import proof_path
from game.render import window as window_module
from game.screens.farewell import CrashError
from game.screens.thumbnails import Thumbnails
from game.store.career import Career
from game.store.settings import SettingsStore

PREPARE = Thumbnails.prepare


def run_game(environment):
    command = [sys.executable, "-c", "from game.cli import main; main()"]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so_in_a_sentence():
    shown_by = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    result = run_game({name: value for name, value in os.environ.items() if name not in shown_by})
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith("Askew needs a display to open its window on, and found none.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Mesa can pretend to be old")
def test_with_too_old_an_opengl_the_game_says_so_in_a_sentence():
    result = run_game(
        os.environ | {"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Askew needs OpenGL 3.3")
    assert "Traceback" not in result.stderr


def test_nothing_slow_is_imported_before_the_logo():
    slow = {"numpy", "pydantic", "pybullet", "manifold3d", "trimesh", "duckdb", "rich"}
    script = "import sys, game.cli, game.screens.startup; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert slow.isdisjoint(imported)


def test_a_saved_full_screen_mode_that_fails_falls_back_to_a_window(game, monkeypatch):
    class Refusing(pygame.Window):
        def set_fullscreen(self, desktop=False):
            raise pygame.error("no such mode")

    monkeypatch.setattr(window_module.pygame, "Window", Refusing)
    store = SettingsStore()
    store.change(fullscreen=True)
    store.close()
    with game() as player:
        assert "Full screen does not work" in player.app.toasts.waiting[0].text
        assert player.look().size == (480, 270)
    assert not SettingsStore().current.fullscreen


@pytest.mark.parametrize("size", ["640x270", "400x300", "320x480"])
def test_the_mouse_finds_the_menu_at_any_aspect(game, size):
    with game(window_size=size) as player:
        picture = player.look()
        assert "x".join(map(str, picture.size)) == size
        focus = [(x, y) for x in range(0, picture.width, 2) for y in range(0, picture.height, 2)]
        lit = [at for at in focus if picture.getpixel(at) == (255, 210, 58)]
        below_the_logo = max(lit, key=lambda at: (at[0] < picture.width / 4, at[1]))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=below_the_logo, button=pygame.BUTTON_LEFT))
        player.frames()
        assert player.screen.visit.level.name == "One"


def test_an_unexpected_error_saves_progress_and_says_where_the_log_is(game, campaign, home):
    with pytest.raises(CrashError) as crash, game() as player:
        player.choose("Play")
        player.follow(proof_path(campaign.levels[0].path))
        player.screen.cleared = lambda given: 1 / 0
        player.frames()
    (log,) = (home / "logs").iterdir()
    assert str(log) in str(crash.value)
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert Career().progress.level("simple/one").cleared


def test_practice_opens_without_its_pictures_and_another_process_draws_them(
    player, monkeypatch, home
):
    monkeypatch.setattr(Thumbnails, "prepare", PREPARE)
    player.choose("Practice")
    assert len(player.screen.menu.widgets) == 3
    assert not list(home.rglob("*.jpg"))
    player.screen.thumbnails.wait()
    assert len(list(home.rglob("*.jpg"))) == 1  # the rest are locked
