from types import SimpleNamespace
from typing import get_args

import pytest

from game.audio.ball import loop_gains
from game.audio.cues import Cue, cue_for, warning_for
from game.audio.library import EFFECTS, music_file
from game.camera.view import Moment
from game.level.built import Goal, Start, Surface, Switch
from game.sim.state import Event
from tests.audio.happenings import EVENT_KINDS, rolling

HERE = (0, 0, 0)
PLACE = {"part": 0, "rig": 0, "pose": None, "swept": None}


def test_everything_that_can_happen_has_a_file_and_no_file_is_spare():
    level = SimpleNamespace(
        elements=[Goal(**PLACE, leads_to="far"), Switch(**PLACE, checkpoint=Start(HERE, 0))]
    )
    events = [Event(kind, 0, HERE, None, speed) for kind in EVENT_KINDS for speed in (1, 8, 30)]
    events += [Event("goal", 0, HERE, 0), Event("switch", 0, HERE, 1)]
    names = {cue[0] for event in events if (cue := cue_for(event, level))}
    names |= {*get_args(Cue), warning_for(9.1, 8.9), warning_for(1.1, 0.9)}
    for surface in get_args(Surface):
        for speed in range(90):
            names |= loop_gains(rolling(speed, surface)).keys()
    assert names == {path.stem for path in EFFECTS.iterdir()}


@pytest.mark.parametrize("rate", [30, 144])
def test_the_warning_ticks_once_in_each_of_the_last_ten_seconds(rate):
    clock = [15 - frame / rate for frame in range(15 * rate + 1)]
    ticks = [tick for tick in map(warning_for, clock, clock[1:]) if tick]
    assert ticks == ["warning"] * 7 + ["warning_urgent"] * 3


def test_rewinding_or_skipping_through_a_replay_does_not_tick():
    assert warning_for(4.9, 5.1) is None
    assert warning_for(40, 5) is None


def test_a_fast_ball_in_the_air_is_only_wind():
    assert loop_gains(Moment(0, HERE, (0, 0, -80))) == {"wind-60": 1}


@pytest.mark.parametrize("theme", ["lava", "", "../sounds/goal", "夜", "a\0b"])
def test_an_unknown_theme_borrows_a_level_s_music(theme):
    assert music_file(theme) in map(music_file, ("skyscraper", "wireframe", "satellite", "slate"))
    assert music_file(theme).exists()
