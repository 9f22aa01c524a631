"""A score to a finished loop."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tools.synth.mastering import at_loudness, limited
from tools.synth.room import add_round, echo, filtered_round, panned, reverb
from tools.synth.score import Note, Score, Track, notes_by_track
from tools.synth.waves import Signal, chance, clock, frames, gate, hertz

LOUDNESS = -16.0  # LUFS, alike for every piece
CEILING = 0.78  # Ogg overshoots a little, and must stay under the game's MUSIC_PEAK
LOOSENESS_SECONDS = 0.004  # a note may be this late, so that chords are not struck as one
UNEVENNESS = 0.08  # and this much louder or softer
PUMP_SECONDS = 0.3
PRESENCE = 0.8  # lifts this band by 5 dB, so that small speakers carry the tune and the beat
PRESENCE_HZ = (2400, 11000)


def render(score: Score) -> Signal:
    notes = notes_by_track(score)
    mix, to_reverb, to_echo = np.zeros((3, frames(score.seconds), 2))
    dip = _dip(score, notes.get("kick", ()))
    for name, track in score.tracks.items():
        stem = _stem(score, name, track, notes[name])
        if track.pump:
            stem *= 1 - track.pump * dip
        stem = at_loudness(stem, track.level)
        mix += stem
        to_reverb += track.reverb * stem
        to_echo += track.echo * stem
    repeats = echo(to_echo, score.echo_steps * score.step_seconds)
    mix += repeats + reverb(to_reverb + 0.4 * repeats, score.reverb_seconds)
    mix += PRESENCE * filtered_round(mix, *PRESENCE_HZ, order=1)
    return limited(at_loudness(filtered_round(mix, 28, 17000), LOUDNESS), CEILING)


def _start(score: Score, step: int) -> float:
    return (step + score.swing * (step % 2)) * score.step_seconds


def _stem(score: Score, name: str, track: Track, notes: Sequence[Note]) -> Signal:
    stem = np.zeros((frames(score.seconds), 2))
    play, luck = cache(track.instrument), chance(name)
    for note in notes:
        held = note.steps * score.step_seconds * track.legato
        sound = play(hertz(note.pitch + 12 * track.octave), held, note.force)
        side, late, louder = luck.uniform((-1, 0, -1), 1)
        sound = panned(sound, track.pan + track.spread * side)
        sound *= note.force**1.5 * (1 + UNEVENNESS * louder)
        add_round(stem, sound, frames(_start(score, note.step) + LOOSENESS_SECONDS * late))
    return stem


def _dip(score: Score, kicks: Sequence[Note]) -> Signal:
    """1 just after each kick, easing back to 0."""
    dip = np.zeros(frames(score.seconds))
    shape = gate(clock(PUMP_SECONDS), 0.008, PUMP_SECONDS * 0.9)
    for kick in kicks:
        add_round(dip, shape, frames(_start(score, kick.step)))
    return np.minimum(dip, 1)[:, None]
