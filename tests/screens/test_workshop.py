import json
import time
from math import dist
from pathlib import Path

import pygame
import pytest

from game.level.catalogue import find_level
from game.level.load import LevelError
from game.play.phase import Phase
from game.screens.pause import Pause
from game.screens.workshop.inspector import Inspector
from game.screens.workshop.panels import timeline_box
from game.screens.workshop.watcher import Watcher
from game.screens.workshop.workshop import Workshop
from tests.play.stage import box, level_data, thing
from tests.screens.player import post

YARD = box((0, 0, 0), (12, 12, 1), name="yard")
FERRY = box((0, 10, 0), (4, 4, 1), motion={"type": "slide", "by": [8, 0, 0], "period": 60})
SWITCH = thing("switch", (0, 1.5, 0), checkpoint=True)
GOAL = thing("goal", (0, 5, 0))
SLAB_OBJ = "v -9 {0} -9\nv 9 {0} -9\nv 9 {0} 9\nv -9 {0} 9\nf 4 3 2 1\n"


@pytest.fixture
def save(tmp_path):
    """Writes the level, a part to a line from line 2."""

    def write(*parts, **more):
        text = json.dumps(level_data("PARTS", **more))
        lines = "\n" + ",\n".join(map(json.dumps, parts))
        (tmp_path / "draft.json").write_text(text.replace('"PARTS"', lines), encoding="utf-8")
        return tmp_path / "draft.json"

    return write


@pytest.fixture
def workshop(player, save):
    path = save(YARD, FERRY, SWITCH, GOAL)
    screen = Workshop(player.app, find_level(str(path)), Watcher(path))
    player.app.push(screen)
    player.start_rolling()
    player.picture()
    return screen


def roll(player, key, frames):
    player.hold(key)
    player.frames(frames)
    player.release(key)


def on_canvas(player, point):
    canvas, inspector = player.app.canvas, player.screen
    x, y, _ = inspector.camera.view.project(point, (0, 0, 0), player.app.window.aspect)
    return (x + 1) / 2 * canvas.width, (1 - y) / 2 * canvas.height


def test_each_attempt_prints_its_outcome_and_counts_as_practice(player, workshop, capsys):
    player.hold("up")
    player.until(lambda: workshop.visit.phase is Phase.CLEARED)
    assert workshop.visit.last_attempt.circumstances.mode == "practice"
    player.release("up")
    player.key("r")
    player.hold("left")
    player.until(lambda: workshop.visit.phase is Phase.FALLEN)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["goal", "fall"]
    assert player.app.career.progress.level("file/draft").cleared


def test_a_save_keeps_the_ball_its_clock_and_its_switches(player, workshop, save):
    roll(player, "up", 45)
    before = workshop.visit.state
    save(thing("artifact", (3, 3, 0)), YARD, GOAL, SWITCH, name="Second draft")
    player.frames()
    level, after = workshop.visit.level, workshop.visit.state
    assert level.name == "Second draft" and not workshop.visit.sets_records
    assert after[:3] == before[:3] and after.position[1] > 1
    assert [level.parts[level.elements[f.switch].part].kind for f in after.fired] == ["switch"]


def test_only_the_latest_save_has_its_picture_finished(player, workshop, save, monkeypatch):
    renderer, finished = player.app.stage.renderer, []
    refine = renderer.refine
    monkeypatch.setattr(renderer, "refine", lambda plan: finished.append(plan) or refine(plan))
    for name in ("Second draft", "Third draft"):
        save(YARD, GOAL, name=name)
        player.frames(2)
    player.until(lambda: time.sleep(0.001) or finished)
    assert [plan.level for plan in finished] == [workshop.visit.level]
    player.picture()


def test_a_floor_that_rises_lifts_the_ball(player, workshop, save):
    roll(player, "right", 20)
    save(YARD | {"at": [0, 0, 2], "size": [12, 12, 3]}, GOAL, start={"at": [0, 0, 2]})
    player.frames(40)
    assert workshop.visit.state.position[2] == pytest.approx(2.5, abs=0.01)
    assert workshop.visit.state.position[0] > 0.1


def test_a_broken_save_shows_its_error_over_the_last_good_version(player, workshop, save, capsys):
    good, before = workshop.visit.level, player.picture()
    save(YARD, {"type": "gaol", "at": [0, 5, 0]})
    player.frames(20)
    assert workshop.visit.level is good and workshop.visit.phase is Phase.ROLLING
    assert 'did you mean "goal"' in workshop.watcher.error
    assert "draft.json:3" in capsys.readouterr().err
    assert sum(player.picture().getpixel((3, 55))) < sum(before.getpixel((3, 55))) / 2
    save(YARD, GOAL)
    player.frames()
    assert workshop.watcher.error is None and workshop.visit.level is not good


@pytest.mark.parametrize("was_broken", [False, True])
def test_a_save_that_was_still_locked_is_read_again(save, monkeypatch, was_broken):
    def locked(*arguments):
        raise PermissionError(13, "in use")

    watcher = Watcher(save(YARD, GOAL))
    if was_broken:
        save(YARD)
        assert not any(map(watcher.poll, (0.0, 1.0))) and watcher.error
    save(YARD, GOAL, name="Second draft")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        assert watcher.poll(0.0) is None
    assert watcher.poll(1.0).name == "Second draft" and watcher.error is None
    assert watcher.poll(1.0) is None


def test_a_mending_save_caught_half_written_is_no_new_mistake(save):
    watcher = Watcher(save(YARD, GOAL))
    path = save(YARD, {"type": "gaol"})
    assert not any(map(watcher.poll, (0.0, 1.0)))
    path.write_bytes(b"")
    assert watcher.poll(0.01) is None and "gaol" in watcher.error
    save(YARD, GOAL)
    assert watcher.poll(0.01) and watcher.error is None


def test_it_reloads_while_paused_too(player, workshop, save):
    player.key("escape")
    save(YARD, GOAL, name="Paused draft")
    player.frames(2)
    assert isinstance(player.screen, Pause) and workshop.visit.level.name == "Paused draft"


def test_turning_to_the_editor_stops_the_clock_and_frees_the_mouse(player, workshop, save):
    post(pygame.WINDOWFOCUSLOST)
    player.frames()
    stopped = workshop.visit.state.tick
    save(YARD, GOAL, name="While away")
    player.frames(30)
    assert isinstance(player.screen, Inspector) and not player.app.controls.mouse_captured
    assert (workshop.visit.level.name, workshop.visit.state.tick) == ("While away", stopped)


def test_the_free_camera_flies_and_leaves_the_ball_alone(player, workshop):
    player.key("tab")
    inspector, before = player.screen, workshop.visit.state
    x, y, z = inspector.camera.view.eye
    roll(player, "w", 15)
    roll(player, "e", 15)
    player.frames(30)
    assert inspector.camera.view.eye == pytest.approx((x, y + 9 / 4, z + 9 / 4), abs=0.01)
    assert workshop.visit.state == before
    player.key("tab")
    assert player.screen is workshop


def test_a_click_finds_a_part_where_scrubbing_has_put_it(player, workshop, save):
    player.key("tab", "o")
    bar = timeline_box(player.app.canvas)
    player.click(bar.centre, bar.middle)
    assert player.screen.moment.time == pytest.approx(30)
    player.key("o")
    player.click(*on_canvas(player, (9, 10, 0)))
    chosen = player.screen.selection
    assert (chosen.part.place, chosen.part.line) == ("parts[1]", 3)
    assert chosen.point == pytest.approx((1, 10, 0), abs=0.01)
    assert player.app.stage.renderer.picked == chosen.number
    save(YARD, FERRY | {"at": [0, 11, 0]}, GOAL)
    player.frames()
    assert player.screen.selection.part.pose.position == (0, 11, 0)


def test_a_clicked_switch_can_be_fired(player, workshop):
    player.key("tab", "o")
    player.click(*on_canvas(player, (0, 1.5, 0)))
    player.key("t")
    assert player.screen.selection.part.kind == "switch" and player.screen.moment.fired
    player.picture()


def test_a_dropped_ball_retries_there_through_reloads_until_sent_home(player, workshop, save):
    player.key("tab", "o")
    player.point(*on_canvas(player, (4, -3, 0)))
    player.key("b")
    roll(player, "up", 40)
    save(YARD, GOAL)
    player.key("r")
    assert dist(workshop.visit.state.position, (4, -3, 0.5)) < 0.02
    player.key("home")
    assert dist(workshop.visit.state.position, (0, 0, 0.5)) < 0.02 and workshop.visit.sets_records


def test_saving_a_mesh_reloads_its_level(save, tmp_path):
    (tmp_path / "slab.obj").write_text(SLAB_OBJ.format(-3), encoding="utf-8")
    watcher = Watcher(save(YARD, GOAL, thing("mesh", (0, 0, 0), file="slab.obj")))
    assert watcher.poll(0.1) is None
    (tmp_path / "slab.obj").write_text(SLAB_OBJ.format(-30), encoding="utf-8")
    assert watcher.poll(0.1).bounds.low[2] <= -30
    assert watcher.poll(0.1) is None


def test_a_mesh_that_is_exported_after_it_is_named_mends_the_level(save, tmp_path):
    watcher = Watcher(save(YARD, GOAL))
    save(YARD, GOAL, thing("mesh", (0, 0, 0), file="art/slab.obj"))
    assert not any(watcher.poll(0.3) for _ in range(3)) and "slab.obj" in watcher.error
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "slab.obj").write_text(SLAB_OBJ.format(-3), encoding="utf-8")
    assert any(watcher.poll(0.3) for _ in range(3)) and watcher.error is None


def test_a_save_by_way_of_a_missing_or_empty_file_shows_no_error(save):
    path = save(YARD, GOAL)
    watcher = Watcher(path)
    for step in (path.unlink, path.touch, lambda: save(YARD, GOAL, name="Whole again")):
        step()
        watcher.poll(0.03)
        assert watcher.error is None
    assert watcher.level.name == "Whole again"


def test_a_level_that_is_broken_from_the_first_is_refused(save):
    with pytest.raises(LevelError, match="goal"):
        Watcher(save(YARD))
