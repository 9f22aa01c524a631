"""The shipped files, as the game decodes them."""

import numpy as np
import pygame
import pytest
import soundfile

from game.audio.decoding import read_effect, stream
from game.audio.library import EFFECTS, LOOP_OVERLAP, MUSIC, MUSIC_PEAK, SAMPLE_RATE, is_loop
from tools.synth.mastering import loudness
from tools.synth.scores import SCORES


@pytest.fixture(autouse=True)
def mixer():
    pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def samples(sound):
    return pygame.sndarray.array(sound) / 32768


def clicks(sound, join):
    """Whether the wave bends more sharply at the join than it does anywhere just before."""
    bends = abs(np.diff(sound[join - 4000 : join + 2], 2, axis=0))
    return bends[-2:].max() > bends[:-2].max()


@pytest.mark.parametrize("name", SCORES)
def test_music_is_as_long_as_its_score_as_loud_as_the_rest_and_seamless(name):
    path = MUSIC / f"{name}.ogg"
    length = soundfile.info(path).frames - LOOP_OVERLAP
    assert length == round(SCORES[name].seconds * SAMPLE_RATE) >= 60 * SAMPLE_RATE
    once_round = samples(next(stream(path, length + 1)))[: length + SAMPLE_RATE]
    assert not clicks(once_round, length)
    assert abs(once_round).max() <= MUSIC_PEAK
    assert loudness(once_round) == pytest.approx(-16, abs=0.5)


def test_loops_do_not_click_and_cues_die_away():
    for path in EFFECTS.iterdir():
        sound = samples(read_effect(path)[0])
        if is_loop(path):
            assert not clicks(np.vstack([sound, sound]), len(sound)), path.name
        else:
            assert abs(sound[-8:]).max() < 0.002 < abs(sound).max(), path.name
