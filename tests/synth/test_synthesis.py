import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from game.audio.library import SAMPLE_RATE
from game.paths import ASSETS
from tools.commands.sounds import commands
from tools.synth.instruments import glass_bell
from tools.synth.mastering import limited, loudness
from tools.synth.mixdown import render
from tools.synth.recipes import recipes
from tools.synth.score import Score, Section, Track
from tools.synth.waves import SAW, clock, glide, oscillator, sine


def test_a_high_sawtooth_has_its_harmonics_and_no_aliases():
    spectrum = abs(np.fft.rfft(oscillator(clock(1), SAW, 2500.0))) * 2 / SAMPLE_RATE
    assert spectrum[[2500, 5000, 7500]] == pytest.approx([1, 1 / 2, 1 / 3], rel=0.03)
    spectrum[::2500] = 0
    assert spectrum.max() < 1e-4


def test_a_closing_filter_dulls_the_tone():
    time = clock(1)
    tone = oscillator(time, SAW, 100.0, glide(time, 8000, 200, 0.1))
    assert np.diff(tone[:4410]).std() > 4 * np.diff(tone[-4410:]).std()


def test_a_full_scale_tone_on_both_speakers_is_about_zero_lufs():
    assert loudness(sine(clock(2), 997.0)) == pytest.approx(0, abs=0.7)


def test_the_limiter_holds_a_peak_and_leaves_the_rest_alone():
    loop = np.full((SAMPLE_RATE, 2), 0.3)
    loop[10] = 2
    held = limited(loop, 0.8)
    assert held.max() == pytest.approx(0.8)
    assert held[5000:-5000] == pytest.approx(loop[5000:-5000])


def test_the_last_note_rings_on_into_the_start_and_alike_each_time():
    tracks = {"bell": Track(glass_bell, 0, spread=0.5, reverb=0.5, echo=0.5)}
    score = Score(120, tracks, [Section("only", "C", {"bell": "r:15 C5:1"})])
    loop = render(score)
    assert loop[:4410].std() > 0.5 * loop[-4410:].std()
    assert abs(loop[0] - loop[-1]).max() < abs(np.diff(loop[-400:], axis=0)).max() * 1.2
    assert np.array_equal(loop, render(score))


def test_the_shipped_files_are_those_that_the_synthesiser_makes():
    shipped = {path.relative_to(ASSETS) for path in ASSETS.glob("*/*.ogg")}
    assert shipped == recipes().keys()


def test_the_command_remakes_a_shipped_sound_and_then_leaves_it_alone(tmp_path):
    arguments = ["goal", "roll-ice-9", "-o", str(tmp_path)]
    assert CliRunner().invoke(commands, arguments).output.count("written") == 2
    assert CliRunner().invoke(commands, arguments).output.count("unchanged") == 2
    for name in ("sounds/goal.ogg", "sounds/roll-ice-9.ogg"):
        made, shipped = (soundfile.read(folder / name)[0] for folder in (tmp_path, ASSETS))
        assert (made - shipped).std() < 0.2 * shipped.std()  # encoders differ between platforms


def test_an_unknown_name_is_a_wrong_call_and_writes_nothing(tmp_path):
    result = CliRunner().invoke(commands, ["goal", "kazoo", "-o", str(tmp_path)])
    assert result.exit_code == 2
    assert "kazoo" in result.output
    assert not list(tmp_path.rglob("*.ogg"))
