from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest

from game.level.catalogue import proof_path
from game.level.load import load_level
from game.options import GROUPS, OPTIONS
from game.screens.ending import EndingPage
from game.screens.title import Title
from game.screens.viewer import Viewer
from game.store.replay_file import load_replay
from game.store.settings import SettingsStore
from tests.screens.player import post
from tests.virtual_pad import VirtualPad

PAGES = ["Courses", "Practice", "Replays", "Achievements", "Options", "Credits"]
KEYS = ["up", "down", "down", "left", "right", "return", "return", "escape", "q", "e", "r", "v"]
BUTTONS = ["a", "a", "b", "x", "y", "start", "dpad_down", "dpad_right", "right_shoulder"]


def click_on(player, label):
    box = player.screen.menu.widgets[player.labels().index(label)].box
    player.click(box.centre, box.middle)


def open_options(player, group):
    player.choose("Options")
    player.key(*["e"] * list(GROUPS).index(group))


def way_home(player):
    """Backing out always leads to the title, in a few presses."""
    for _each in range(12):
        if isinstance(player.screen, Title):
            return
        if "Leave" in (player.labels() if hasattr(player.screen, "menu") else ()):
            player.choose("Leave")
        else:
            player.key("escape")
    pytest.fail(f"a dead end: {player.app.screens}")


@pytest.mark.parametrize("seed", [1, 2])
def test_mashing_every_device_meets_no_crash_and_no_dead_end(player, seed):
    app, chance, visited = player.app, Random(seed), set()
    player.screen.menu.widgets[-1].action = None  # Quit would end it early
    window = app.window
    window.set_mode = lambda mode: setattr(window, "mode", mode)  # 4K would be slow to draw
    with VirtualPad() as pad:
        for step in range(900):
            move = chance.random()
            if move < 0.5:
                player.key(chance.choice(KEYS))
            elif move < 0.7:
                player.tap(pad, chance.choice(BUTTONS))
            elif move < 0.92:
                button = chance.choice([1, 1, 1, 1, 2, 3])
                player.click(chance.uniform(0, 900), chance.uniform(0, 720), button)
            elif move < 0.97:
                post(pygame.MOUSEWHEEL, x=0, y=chance.choice([-3, -1, 1]))
            else:
                player.frames(5, 0.1)
            if type(player.screen) not in visited or step % 50 == 0:
                app.change(quality="low")
                player.picture()
            visited.add(type(player.screen))
            if step % 45 == 44:
                way_home(player)
    assert len(visited) >= 10


def test_every_page_opens_and_closes_by_controller_alone_and_by_mouse_alone(player):
    with VirtualPad() as pad:
        player.frames()
        for label in PAGES:
            player.tap(pad, "dpad_down", "a")
            assert player.screen.heading == label
            player.tap(pad, "b")
    for label in PAGES:
        click_on(player, label)
        assert player.screen.heading == label
        player.click(600, 10, pygame.BUTTON_RIGHT)
        assert isinstance(player.screen, Title)


def test_prompts_name_the_device_in_use(player):
    def confirm():
        return player.app.controls.prompt(player.screen.prompts()[0].action)

    player.key("down")
    assert confirm() == "Enter"
    player.point(900, 300)
    assert confirm() == "Left click"
    with VirtualPad() as pad:
        player.frames()
        player.tap(pad, "dpad_up")
        assert confirm() == "A"


def test_every_option_can_be_changed_by_keys_and_is_saved(game):
    changed = {}
    with game() as player:
        window = player.app.window
        window.set_mode = lambda mode: setattr(window, "mode", mode)
        for option in (each for each in OPTIONS.values() if each.group in GROUPS):
            open_options(player, option.group)
            player.focus(option.label)
            before = getattr(player.app.settings, option.name)
            player.key("left" if before == option.high else "right")
            changed[option.name] = getattr(player.app.settings, option.name)
            assert changed[option.name] != before, option.name
            player.key("escape")
    saved = SettingsStore().current
    assert {name: getattr(saved, name) for name in changed} == changed


def test_a_slider_follows_the_mouse_and_the_paused_view_changes_at_once(player):
    player.choose("Play")
    player.start_rolling()
    visit = player.screen.visit
    player.key("escape")
    open_options(player, "display")
    track = player.screen.menu.widgets[player.labels().index("Field of view")].track
    player.click(track.right, track.middle)
    assert visit.frame.view.field_of_view == pytest.approx(OPTIONS["field_of_view"].high)


def test_prompts_offer_only_what_works_where_the_focus_is(player):
    def offered():
        return [prompt.label for prompt in player.screen.prompts()]

    open_options(player, "controls")
    assert offered() == ["Select", "Next tab", "Back"]
    player.focus("Dead zone")
    assert offered() == ["Change", "Next tab", "Back"]
    player.choose("Rebind…", "Retry")
    assert offered() == ["Cancel"]


def test_rebinding_names_the_buttons_of_the_pad_in_hand(player):
    open_options(player, "controls")
    with VirtualPad("PS5 Controller") as pad:
        player.frames()
        player.tap(pad, "a")
        assert player.screen.help().endswith("Options always pauses.")


def test_a_rebound_key_does_its_new_job(player):
    open_options(player, "controls")
    player.choose("Rebind…", "Retry")
    player.key("t", "escape", "escape")
    player.choose("Play")
    player.start_rolling()
    player.frames(5)
    player.key("r")
    assert player.screen.visit.attempts == 1
    player.key("t")
    assert player.screen.visit.attempts == 2


def test_the_options_export_what_was_recorded_and_delete_it(player, home, opened):
    player.choose("Play")
    player.start_rolling()
    player.key("r", "escape")
    open_options(player, "playtest")
    player.choose("Export for the designer")
    (exported,) = [file for file in home.rglob("*.jsonl") if str(file) in player.screen.text]
    assert "simple/one" in exported.read_text(encoding="utf-8")
    player.choose("Open the folder")
    assert opened == [exported.parent.resolve()]
    player.choose("Delete what is recorded", "Delete it", "Export for the designer")
    assert player.app.toasts.waiting[-1].text == "Nothing has been recorded yet."


def test_the_viewer_pauses_scrubs_and_changes_speed(player, campaign):
    path = campaign.levels[0].path
    viewer = Viewer(player.app, load_level(path), load_replay(proof_path(path, "artifact")))
    player.app.push(viewer)

    def played_in(frames):
        before = viewer.playback.time
        player.frames(frames)
        return viewer.playback.time - before

    assert played_in(30) == pytest.approx(0.5)
    player.key("down")
    assert played_in(30) == pytest.approx(0.25)
    player.key("return")
    assert played_in(10) == 0
    player.hold("left")
    assert played_in(10) < 0
    player.release("left")
    player.click(viewer.track.centre, viewer.track.middle)
    assert viewer.playback.time == pytest.approx(viewer.playback.seconds / 2)


def test_a_course_that_is_not_open_yet_says_why_and_cannot_be_played(game, campaign, monkeypatch):
    later = replace(campaign, id="later", name="Later", opens_after="simple")
    monkeypatch.setattr("game.screens.courses.shipped_courses", lambda: (campaign, later))
    with game() as player:
        player.choose("Courses", "Later")
        player.look()
        assert player.labels() == ["Simple", "Later"]
        assert "Later" in [toast.heading for toast in player.app.toasts.waiting]


def test_a_level_can_be_rated_only_while_the_rating_would_be_kept(player):
    player.choose("Play")
    player.key("escape")
    for recording in (False, True):
        open_options(player, "playtest")
        player.choose("Record how I play")
        player.key("escape")
        assert ("Rate level" in player.labels()) == recording
        assert player.screen.menu.focused.label == "Options"


@pytest.mark.parametrize("comeback", [pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED])
def test_a_minimised_game_draws_nothing_until_it_is_back(player, comeback):
    flips = []
    player.app.window.flip = lambda: flips.append(True)
    player.draws = True
    post(pygame.WINDOWMINIMIZED)
    player.frames(3)
    assert not flips
    post(comeback)
    player.frames()
    assert flips


def test_the_endings_confetti_falls_clear_of_its_words_and_button(player, campaign):
    player.app.push(EndingPage(player.app, campaign))
    player.frames(50, 0.1)
    before = np.asarray(player.look(), int)
    moved = np.abs(np.asarray(player.look(), int) - before).max(axis=2) > 10
    assert moved[:100].any()
    assert not moved[108:235, 65:415].any()
