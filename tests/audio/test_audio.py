"""What comes out of the real mixer."""

import itertools
from typing import get_args

import numpy as np
import pygame
import pytest

from game.audio import library
from game.audio.audio import Audio
from game.audio.cues import Cue
from game.audio.library import MENU_MUSIC, SAMPLE_RATE
from game.camera.view import Moment
from game.level.built import Surface
from game.sim.state import Event, Footing
from tests.audio.happenings import EVENT_KINDS, rolling
from tools.synth.mastering import save_ogg

HERE = (0, 0, 0)
TONES = {"low": 220, "high": 350}


@pytest.fixture
def tones(tmp_path, monkeypatch):
    """Music that is one pure tone, in which any click stands out."""
    folder = tmp_path / "music"
    monkeypatch.setattr(library, "MUSIC", folder)
    time = np.arange(round(3.3 * SAMPLE_RATE)) / SAMPLE_RATE
    for name, hz in TONES.items():
        save_ogg(folder / f"{name}.ogg", 0.8 * np.cos(2 * np.pi * hz * time))


def strength(mix, hz):
    window = np.hanning(len(mix))
    turn = np.exp(2j * np.pi * hz * np.arange(len(mix)) / SAMPLE_RATE)
    return 2 * abs((mix[:, 0] * window) @ turn) / window.sum()


def centre_hz(mix):
    power = abs(np.fft.rfft(mix[:, 0])) ** 2
    return power @ np.fft.rfftfreq(len(mix), 1 / SAMPLE_RATE) / power.sum()


def test_the_worst_pile_up_does_not_clip(studio):
    audio = studio.audio
    audio.play_music("wireframe")
    studio.run(1.5)
    audio.play_music("skyscraper")
    events = [Event(kind, 0, HERE, None, speed) for kind in EVENT_KINDS for speed in (4, 12, 80)]
    surfaces, frames = itertools.cycle(get_args(Surface)), itertools.count()

    def everything_at_once():
        audio.update(0.01, rolling(80, next(surfaces)))
        if next(frames) % 20 == 0:
            audio.react(events)
            for cue in get_args(Cue):
                audio.cue(cue)

    mix = studio.run(2.5, rolling(80), each_frame=everything_at_once)
    assert 0.2 < abs(mix).max() < 0.99


def test_music_loops_with_no_click_gap_or_change_of_volume(tones, studio):
    studio.audio.play_music("low")
    studio.run(2)
    mix = studio.run(6)[:, 0]  # two loop points, and the joins between stretches
    turn = 2 * np.pi * TONES["low"] / SAMPLE_RATE
    surprise = mix[2:] - 2 * np.cos(turn) * mix[1:-1] + mix[:-2]  # 0 for an unbroken tone
    assert abs(surprise).max() < 0.001
    assert abs(mix).reshape(60, -1).max(axis=1) == pytest.approx(0.4, abs=0.02)


def test_a_new_theme_cross_fades_and_the_same_theme_carries_on(tones, studio):
    studio.audio.play_music("low")
    studio.run(1.6)
    studio.audio.play_music("low")
    assert strength(studio.run(0.2), 220) == pytest.approx(0.4, abs=0.02)
    studio.audio.play_music("high")
    during = studio.run(1.2)
    assert min(strength(during, 220), strength(during, 350)) > 0.1
    studio.run(0.8)
    after = studio.run(0.3)
    assert strength(after, 220) < 0.001
    assert strength(after, 350) == pytest.approx(0.4, abs=0.02)
    studio.audio.play_music(None)
    studio.run(2)
    assert not studio.run(0.2).any()


def test_pause_hushes_the_ball_and_lowers_the_music_until_it_ends(tones, studio):
    studio.audio.set_paused(True)
    assert not studio.run(0.3, rolling(20)).any()
    studio.audio.play_music("low")
    studio.run(1.6)
    assert 0.05 < strength(studio.run(0.2), 220) < 0.2
    studio.audio.set_paused(False)
    studio.run(1)
    assert strength(studio.run(0.2), 220) == pytest.approx(0.4, abs=0.02)


@pytest.mark.parametrize(
    ("volumes", "music", "effects"),
    [((0, 1, 1), False, False), ((1, 0, 1), False, True), ((1, 1, 0), True, False)],
)
def test_each_volume_silences_its_own_share(tones, studio, volumes, music, effects):
    studio.audio.set_volumes(*volumes)
    studio.audio.cue("refuse")
    assert studio.run(0.6, rolling(20)).any() == effects
    studio.run(0.8)
    studio.audio.play_music("low")
    assert studio.run(1).any() == music


def test_rolling_rises_in_pitch_and_volume_with_speed(studio):
    mixes = [studio.run(0.9, rolling(speed))[SAMPLE_RATE // 4 :] for speed in (1, 7, 22)]
    assert mixes[0].std() < mixes[1].std() < mixes[2].std()
    assert centre_hz(mixes[0]) < centre_hz(mixes[1]) < centre_hz(mixes[2])


def test_ice_sounds_brighter_than_a_dead_floor(studio):
    ice, dead = (studio.run(0.8, rolling(7, each))[SAMPLE_RATE // 2 :] for each in ("ice", "dead"))
    assert centre_hz(ice) > 4 * centre_hz(dead)


def test_a_ball_carried_by_a_platform_is_silent(studio):
    floor = Footing(0, 1, HERE, (0, 0, 1), (0, 6, 0), "normal")
    assert not studio.run(0.3, Moment(0, HERE, (0, 6, 0), floor=floor)).any()


def test_a_harder_landing_is_louder(studio):
    peaks = []
    for speed in (0.2, 2, 8, 25):
        studio.audio.react([Event("landing", 0, HERE, None, speed)])
        peaks.append(abs(studio.run(0.5)).max())
    assert 0 == peaks[0] < peaks[1] < peaks[2] < peaks[3]


def test_the_clock_is_heard_only_in_its_last_ten_seconds(studio):
    heard = [studio.run(0.3, time_left=left).any() for left in (11.01, 10.99, 10.01, 9.99)]
    assert heard == [False, False, False, True]


def test_with_no_sound_device_the_game_plays_on(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    with Audio() as audio:
        audio.set_volumes(1, 1, 1)
        audio.play_music(MENU_MUSIC)
        audio.cue("confirm")
        audio.react([Event("goal", 0, HERE)])
        audio.update(0.016, rolling(9), 5)
        assert pygame.mixer.get_init() is None
