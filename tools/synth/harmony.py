"""Note names, chord symbols, and voicings that move as little as they can."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.errors import AskewError

Voicing = tuple[int, ...]  # MIDI notes, rising

_NOTE = r"[A-G][#b]?"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {  # semitones above the root
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "m6": (0, 3, 7, 9),
    "69": (0, 4, 7, 9, 2),
    "7": (0, 4, 7, 10),
    "7b9": (0, 4, 7, 10, 1),
    "7sus": (0, 5, 7, 10),
    "9": (0, 4, 7, 10, 2),
    "9sus": (0, 5, 7, 10, 2),
    "m7": (0, 3, 7, 10),
    "m9": (0, 3, 7, 10, 2),
    "maj7": (0, 4, 7, 11),
    "maj9": (0, 4, 7, 11, 2),
}
VOICES = 4
VOICING_RANGE = range(52, 74)  # E3 to C#5: above the bass, under the tune
LOWEST_BASS = 33  # A1
_HOME_VOICING = (57, 60, 64, 67)


class ScoreError(AskewError):
    """A score that cannot be played as written."""


class Chord(NamedTuple):
    tones: tuple[int, ...]  # pitch classes, the root first
    bass: int  # MIDI note


def pitch(name: str) -> int:
    """The MIDI number of a note such as "F#4"."""
    if not re.fullmatch(_NOTE + r"\d", name):
        raise ScoreError(f"{name!r} is not a note")
    return _semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def chord(symbol: str) -> Chord:
    """From a symbol such as "Bbmaj9" or "E7/D"."""
    match = re.fullmatch(rf"({_NOTE})([^/]*)(?:/({_NOTE}))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ScoreError(f"{symbol!r} is not a chord")
    tones = tuple((_semitone(match[1]) + step) % 12 for step in QUALITIES[match[2]])
    return Chord(tones, LOWEST_BASS + (_semitone(match[3] or match[1]) - LOWEST_BASS) % 12)


def voice_led(chords: Sequence[Chord]) -> list[Voicing]:
    voicings: list[Voicing] = [_HOME_VOICING]
    for each in chords:
        voicings.append(min(_voicings(each), key=lambda voicing: _cost(voicings[-1], voicing)))
    return voicings[1:]


def _semitone(name: str) -> int:
    return _LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")


def _voicings(chord: Chord) -> list[Voicing]:
    tones = set(chord.tones[-VOICES:])  # a ninth chord leaves its root to the bass
    notes = [note for note in VOICING_RANGE if note % 12 in tones]
    return [each for each in combinations(notes, VOICES) if {note % 12 for note in each} == tones]


def _cost(before: Voicing, voicing: Voicing) -> float:
    movement = sum(abs(new - old) for new, old in zip(voicing, before, strict=True))
    drift = abs(sum(voicing) - sum(_HOME_VOICING)) / 3
    gaps = [upper - lower for lower, upper in pairwise(voicing)]
    rubs = 6 * gaps.count(1) + 20 * sum(b - a == 13 for a, b in combinations(voicing, 2))
    mud = 4 * (gaps[0] <= 2 and voicing[0] < 57)
    return movement + drift + rubs + mud + max(0, max(gaps) - 7)
