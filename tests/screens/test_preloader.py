import json
import threading

import pytest

from game.level.problems import LevelError
from game.render import renderer
from game.screens import preloader
from tests.screens.player import runway


@pytest.fixture
def builders(monkeypatch):
    """The thread on which each level, picture or landscape has been built since."""
    threads = []

    def noted(build):
        def noting(*arguments, **more):
            built = build(*arguments, **more)
            threads.append(threading.current_thread())
            return built

        return noting

    for module, name in ((preloader, "load_level"), (renderer, "Plan"), (renderer, "Landscape")):
        monkeypatch.setattr(module, name, noted(getattr(module, name)))
    return threads


def written(folder, name, **changes):
    path = folder / "level.json"
    path.write_text(json.dumps(runway(name) | changes), encoding="utf-8")
    return path


def expect_and_wait(app, path):
    app.preloader.expect(path)
    app.preloader._building.exception()


def test_an_expected_level_in_another_theme_leaves_the_frame_nothing_to_build(
    player, builders, tmp_path
):
    app, path = player.app, written(tmp_path, "Soon", theme="slate")
    app.preloader.expect(path)
    app.stage.load(app.preloader.take(path))
    assert app.stage.renderer.theme.name == "slate"
    assert builders
    assert threading.main_thread() not in builders


def test_two_large_levels_never_have_their_pictures_at_once(player, monkeypatch, tmp_path):
    monkeypatch.setattr(preloader, "MOST_TRIANGLES", 20)  # each has 12
    app, path = player.app, written(tmp_path, "Large")
    expect_and_wait(app, path)
    assert app.preloader.take(path).name == "Large"
    assert app.stage.renderer.prepared is None


def test_the_level_in_focus_on_the_practice_grid_is_built_before_it_is_chosen(player, builders):
    player.choose("Practice")
    player.frames(30)
    player.screen.menu.focused.action()
    assert player.screen.visit.level.name == "One"
    assert threading.main_thread() not in builders


def test_a_level_that_is_saved_after_it_was_expected_is_read_again(player, tmp_path):
    path = written(tmp_path, "Old")
    expect_and_wait(player.app, path)
    assert player.app.preloader.take(written(tmp_path, "New")).name == "New"


def test_a_broken_level_says_so_only_when_it_is_taken_and_only_while_it_is_broken(player, tmp_path):
    app, path = player.app, written(tmp_path, "Broken", parts=[])
    expect_and_wait(app, path)
    with pytest.raises(LevelError, match="no goal"):
        app.preloader.take(path)
    expect_and_wait(app, path)
    assert app.preloader.take(written(tmp_path, "Mended")).name == "Mended"


def test_the_level_on_show_is_drawn_again_after_the_next_fails_to_load(player, tmp_path):
    player.choose("Play")
    player.start_rolling()
    before = player.picture()
    with pytest.raises(LevelError):
        player.app.preloader.take(written(tmp_path, "Broken", parts=[]))
    floor = (before.width // 2, before.height * 3 // 4)
    assert player.picture().getpixel(floor) == before.getpixel(floor)
