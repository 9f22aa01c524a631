import gc
import json
import os
import shutil
import subprocess
import sys
import time
import weakref
from contextlib import ExitStack
from queue import Empty, SimpleQueue
from threading import Thread

import numpy as np
import pygame
import pytest

from game.level.catalogue import find_level, proof_path
from game.paths import LEVELS
from game.play.phase import Phase
from game.play.track import Track
from game.screens.gauntlet_run import SKIP_OFFER, GauntletRun
from game.screens.pause import Pause
from game.screens.practice_run import PracticeRun
from game.screens.results import ResultsPage
from game.screens.style import MINT
from game.screens.viewer import Viewer
from game.store.progress import FAILURES_BEFORE_SKIP
from game.store.replay_file import load_replay
from tests.screens.player import FRAME, post, runway
from tests.virtual_pad import VirtualPad


def practise(player, folder, **additions):
    level = runway("Own")
    level["parts"] += additions.pop("parts", [])
    path = folder / "own.json"
    path.write_text(json.dumps(level | additions), encoding="utf-8")
    player.app.push(PracticeRun(player.app, find_level(str(path))))
    player.start_rolling()
    return player.screen.visit


def fall(player):
    player.start_rolling()
    player.hold("a")
    player.until(lambda: player.screen.visit.phase is Phase.FALLEN)
    player.release("a")
    player.frames()


def test_input_read_in_a_frame_changes_that_frames_picture(player):
    with VirtualPad() as pad:
        player.key("return")
        player.start_rolling()
        player.tap(pad, "right_stick")
        player.frames(30)

        def floor_changed_by_one_frame():
            before = np.asarray(player.picture(), float)
            player.frames()
            # The scenery drifts, so look only at the floor beside the ball.
            return np.abs(np.asarray(player.picture(), float) - before)[170:210, 192:208].mean()

        still = floor_changed_by_one_frame()
        pad.stick(1, 0)
        assert still < 0.2
        assert floor_changed_by_one_frame() > 2


def test_a_new_player_with_a_controller_is_rolling_in_two_presses_and_reaches_the_goal(player):
    with VirtualPad() as pad:
        player.frames()
        player.tap(pad, "a")
        player.tap(pad, "a")
        visit = player.screen.visit
        pad.stick(0, 1)
        player.until(lambda: visit.phase is Phase.ROLLING, seconds=0.5)
        player.draws = True
        player.until(lambda: visit.phase is Phase.CLEARED, seconds=3)
    assert visit.last_attempt.circumstances.device == "controller"
    assert player.app.career.progress.level("simple/one").cleared


def test_unplugging_the_controller_pauses(player):
    with VirtualPad() as pad:
        player.frames()
        player.tap(pad, "a")
        player.tap(pad, "a")
        pad.unplug()
        player.frames()
    assert isinstance(player.screen, Pause)
    assert player.app.toasts.waiting[-1].heading == "Controller unplugged"


def test_the_controls_are_named_until_a_first_goal_and_follow_rebinding(game):
    with game(bindings={"keyboard": {"tilt_up": "t"}}) as player:
        player.key("return")
        player.start_rolling()
        player.frames(50, 0.1)
        assert player.screen.prompts()[0].control == "T A S D"


def test_losing_focus_pauses_and_stops_the_clock(player):
    player.key("return")
    player.start_rolling()
    visit = player.screen.visit
    post(pygame.WINDOWFOCUSLOST)
    player.frames()
    stopped_at = visit.state.tick
    player.frames(20)
    assert isinstance(player.screen, Pause)
    assert visit.state.tick == stopped_at


def test_retry_puts_the_ball_back_within_one_frame(player):
    player.key("return")
    player.start_rolling()
    player.hold("w")
    player.frames(40)
    visit = player.screen.visit
    assert visit.frame.moment.ball[1] > 1
    player.hold("r")
    player.frames()
    assert visit.frame.moment.ball[1] == pytest.approx(0, abs=1e-3)


def test_the_next_level_starts_within_two_seconds_of_the_goal(player, campaign):
    player.key("return")
    player.follow(proof_path(campaign.levels[0].path))
    player.frames(round(2 / FRAME))
    assert player.screen.visit.level.name == "Two"


def test_after_many_falls_a_level_may_be_skipped_for_the_course_time(player, campaign):
    player.key("return")
    for _each in range(FAILURES_BEFORE_SKIP):
        assert SKIP_OFFER not in player.screen.prompts()
        fall(player)
    assert SKIP_OFFER in player.screen.prompts()
    player.start_rolling()
    player.key("escape")
    assert player.labels()[:2] == ["Resume", "Retry"]
    player.choose("Skip level")
    player.follow(proof_path(campaign.levels[1].path))
    player.until(lambda: isinstance(player.screen, ResultsPage))
    assert player.screen.result.seconds is None


def test_a_button_after_a_fall_replays_it_and_play_then_goes_on(player):
    player.key("return")
    fall(player)
    player.key("v")
    assert isinstance(player.screen, Viewer)
    assert player.screen.playback.track.replay.outcome == "fall"
    player.key("escape")
    assert isinstance(player.screen, GauntletRun)
    player.start_rolling()


def test_a_saved_fall_can_be_watched_but_is_no_time_to_race(player):
    player.key("return")
    fall(player)
    player.key("v", "e", "escape", "escape")
    player.choose("Leave", "Replays")
    player.key("return")
    assert "No goal" in player.screen.text
    assert player.labels() == ["Watch", "Open the folder"]


def test_a_run_from_a_fired_switch_is_said_not_to_count_until_retry_is_held(player, tmp_path):
    switch = {"type": "switch", "at": [0, 2, 0], "checkpoint": True}
    visit = practise(player, tmp_path, parts=[switch])
    player.hold("w")
    player.until(lambda: visit.state.fired)
    player.release("w")
    player.key("r")
    assert player.screen.hud.notice == "No record: hold R to start afresh"
    player.hold("r")
    player.frames(50)
    assert not visit.state.fired
    assert not player.screen.hud.notice


def test_slow_motion_is_for_practice_alone_and_sets_no_record(player, tmp_path):
    player.key("return")
    player.start_rolling()
    player.key("f")
    assert player.screen.visit.sets_records
    visit = practise(player, tmp_path)
    player.key("f")
    player.hold("w")
    player.until(lambda: visit.phase is Phase.CLEARED)
    assert "no record" in player.screen.hud.notice
    assert player.app.career.progress.level("file/own").best is None


def test_turning_hints_off_removes_the_one_on_screen(player, tmp_path):
    def hint_is_shown():
        foot = np.asarray(player.picture(), int)[215:245, 120:360]
        return (np.abs(foot - np.multiply(MINT[:3], 255)).sum(axis=2) < 20).any()

    practise(player, tmp_path, parts=[{"type": "hint", "at": [0, 0, 0], "text": "Roll north."}])
    player.frames(30)
    assert hint_is_shown()
    player.key("escape")
    player.choose("Options", "Hints")
    player.key("escape", "escape")
    player.frames(30)
    assert not hint_is_shown()


def test_the_boss_levels_display_is_freed_once_it_is_left(player):
    app = player.app
    app.push(PracticeRun(app, find_level(str(LEVELS / "trials" / "07-the-giant.json"))))
    player.start_rolling()
    player.picture()
    hud = weakref.ref(player.screen.hud)  # it holds the whole level
    app.pop()
    player.look()
    gc.collect()
    assert hud() is None


def test_the_best_run_is_raced_as_a_ghost(game, tmp_path):
    with game(ghost="best") as player:
        visit = practise(player, tmp_path)
        assert not player.screen.scene(0).ghosts
        player.hold("w")
        player.until(lambda: visit.phase is Phase.CLEARED)
        player.release("w")
        player.key("r")
        player.frames(55)
        (ghost,) = player.screen.scene(0).ghosts
        assert ghost.position[1] > visit.frame.moment.ball[1] + 1


def test_the_par_run_is_raced_as_a_ghost_from_the_first_attempt(game, campaign):
    with game(ghost="par") as player:
        player.key("return")
        player.start_rolling()
        player.frames(45)
        (ghost,) = player.screen.scene(0).ghosts
        proof = Track(load_replay(proof_path(campaign.levels[0].path)))
        assert ghost.position == proof.moment_at(player.screen.visit.frame.moment.time).ball


def test_the_minimap_shows_the_ball_moving_north(game, tmp_path):
    with game(minimap=True, window_size="960x540") as player:
        visit = practise(player, tmp_path)

        def marker_row():
            corner = np.asarray(player.picture(), int)[45:230, 860:945]
            rows, _columns = np.nonzero(np.abs(corner - (255, 210, 58)).sum(axis=2) < 20)
            return rows.mean()

        start = marker_row()
        player.hold("w")
        player.until(lambda: visit.state.position[1] > 3)
        assert marker_row() < start - 10


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs X tools")
def test_real_key_and_mouse_events_reach_a_goal_in_a_real_window(tmp_path):
    level = tmp_path / "runway.json"
    level.write_text(json.dumps(runway("Runway")), encoding="utf-8")
    settings = {"window_size": "480x270", "quality": "low", "frame_cap": 30}

    with ExitStack() as running:

        def launch(command, environment=None):
            process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        server = launch(["Xvfb", "-displayfd", "1", "-screen", "0", "480x270x24"])
        display = f":{server.stdout.readline().strip()}"
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        game = launch([sys.executable, "-c", PRACTISE, level, json.dumps(settings)], environment)
        lines = SimpleQueue()
        Thread(
            target=lambda: [lines.put(line.strip()) for line in game.stdout], daemon=True
        ).start()

        def xdotool(words):
            subprocess.run(["xdotool", *words.split()], env=environment, check=True, timeout=30)

        def repeat_until(expected, words):
            """The machine may be slow, so nothing counts on when an event arrives."""
            deadline = time.monotonic() + 60
            while time.monotonic() < deadline:
                xdotool(words)
                try:
                    if lines.get(timeout=0.2) == expected:
                        return
                except Empty:
                    continue
            pytest.fail(f"the game never printed {expected!r}")

        repeat_until("began", "mousemove 240 135 key space")
        repeat_until("goal keyboard", "keydown Up")
        xdotool("keyup Up click 3")
        repeat_until("goal mouse", "mousemove_relative -- 0 -80")


PRACTISE = """
import json, sys
from game.level.catalogue import find_level
from game.screens.practice_run import PracticeRun
from game.screens.startup import running_game

class Telling(PracticeRun):
    def attempt_began(self):
        print("began", flush=True)

    def attempt_ended(self, attempt):
        print(attempt.ending, attempt.circumstances.device, flush=True)

with running_game(json.loads(sys.argv[2])) as app:
    app.push(Telling(app, find_level(sys.argv[1])))
    app.run()
"""
