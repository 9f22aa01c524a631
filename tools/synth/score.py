"""What a score holds, and the notes that it stands for.

A line is bars between `|`, and repeats to fill its section. A bar is words such as `F#5:3`: what to
play, then for how many steps (left out: as before). `F#5!:3` is accented, and `F#5?:3` is soft.

    F#5      that note                 r        a rest
    R 5 8    the chord's bass, its     ~        the last note, held on
             fifth, its octave         X        the whole chord
    >        a semitone under the      a to h   the chord's four voices, rising,
             next chord's bass                  then the same an octave up

A drum's bar is a character a step: `x` hard, `o` medium, `-` soft, `.` nothing.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tools.synth.harmony import VOICES, Chord, ScoreError, Voicing, chord, pitch, voice_led
from tools.synth.waves import Signal

Instrument = Callable[[float, float, float], Signal]  # Hz, seconds held, force from 0 to 1

_FORCES = {"!": 1.0, "": 0.8, "?": 0.5}
_DRUM_WORDS = {"x": "C4!:1 ", "o": "C4:1 ", "-": "C4?:1 ", ".": "r:1 ", "|": "|", " ": ""}
_VOICE_LETTERS = tuple("abcdefgh")


@dataclass(frozen=True)
class Track:
    instrument: Instrument
    level: float  # loudness while it plays, in dB beside the others
    pan: float = 0.0
    spread: float = 0.0  # how far its notes stray to either side
    reverb: float = 0.0
    echo: float = 0.0
    pump: float = 0.0  # how far it dips at each beat of the track named "kick"
    octave: int = 0
    legato: float = 0.92  # share of its written length that a note is held


@dataclass(frozen=True)
class Section:
    name: str
    chords: str  # bars between `|`; the chords of one bar share it equally
    lines: Mapping[str, str]  # by track name
    force: float = 1.0


@dataclass(frozen=True)
class Score:
    tempo: float  # beats a minute
    tracks: Mapping[str, Track]
    sections: Sequence[Section]
    beat_steps: int = 4
    bar_steps: int = 16
    swing: float = 0.0  # share of a step by which every second step is late
    reverb_seconds: float = 2.0
    echo_steps: int = 3

    @property
    def step_seconds(self) -> float:
        return 60 / self.tempo / self.beat_steps

    @property
    def seconds(self) -> float:
        bars = sum(section.chords.count("|") + 1 for section in self.sections)
        return bars * self.bar_steps * self.step_seconds


class Note(NamedTuple):
    step: int
    steps: int
    pitch: int
    force: float


class Harmony(NamedTuple):
    """What holds at one step."""

    chord: Chord
    voicing: Voicing
    until: int  # the step of the next chord


def harmony_by_step(score: Score) -> list[Harmony]:
    bars = [bar.split() for section in score.sections for bar in section.chords.split("|")]
    chords = [chord(symbol) for bar in bars for symbol in bar]
    lengths = [score.bar_steps // len(bar) for bar in bars for _ in bar]
    steps: list[Harmony] = []
    for each, voicing, length in zip(chords, voice_led(chords), lengths, strict=True):
        steps += [Harmony(each, voicing, len(steps) + length)] * length
    return steps


def notes_by_track(score: Score) -> dict[str, list[Note]]:
    harmony = harmony_by_step(score)
    notes: dict[str, list[Note]] = {name: [] for name in score.tracks}
    start = 0
    for section in score.sections:
        bars = section.chords.count("|") + 1
        for name, line in section.lines.items():
            try:
                for word in _words(line, bars, score.bar_steps):
                    placed = word._replace(step=start + word.step, force=word.force * section.force)
                    notes[name] += _notes(placed, harmony)
            except ScoreError as error:
                raise ScoreError(f"{section.name}, {name}: {error}") from None
        start += bars * score.bar_steps
    return notes


class _Word(NamedTuple):
    step: int
    steps: int
    name: str
    force: float


def _words(line: str, bar_count: int, bar_steps: int) -> list[_Word]:
    if set(line) <= _DRUM_WORDS.keys():
        line = "".join(_DRUM_WORDS[mark] for mark in line)
    bars = line.split("|")
    if bar_count % len(bars):
        raise ScoreError(f"{len(bars)} bars do not fill a section of {bar_count}")
    words: list[_Word] = []
    step, steps = 0, 1
    for number, bar in enumerate(bars * (bar_count // len(bars)), 1):
        for text in bar.split():
            match = re.fullmatch(r"([^!?:]+)([!?]?)(?::(\d+))?", text)
            if not match or (match[1] == "~" and not words):
                raise ScoreError(f"cannot read {text!r} in bar {number}")
            steps = int(match[3] or steps)
            if match[1] == "~":
                words[-1] = words[-1]._replace(steps=words[-1].steps + steps)
            else:
                words.append(_Word(step, steps, match[1], _FORCES[match[2]]))
            step += steps
        if over := step - number * bar_steps:
            raise ScoreError(f"bar {number} has {bar_steps + over} steps, not {bar_steps}")
    return [word for word in words if word.name != "r"]


def _notes(word: _Word, harmony: Sequence[Harmony]) -> Iterator[Note]:
    """A word that follows the chords is struck again if they change under it."""
    if word.name[0] in "ABCDEFG":
        yield Note(word.step, word.steps, pitch(word.name), word.force)
        return
    step, end = word.step, word.step + word.steps
    while step < end:
        now = harmony[step]
        until = min(end, now.until)
        for each in _pitches(word.name, now, harmony[now.until % len(harmony)].chord):
            yield Note(step, until - step, each, word.force)
        step = until


def _pitches(name: str, now: Harmony, coming: Chord) -> Voicing:
    if name == "X":
        return now.voicing
    if name in _VOICE_LETTERS:
        octave, voice = divmod(_VOICE_LETTERS.index(name), VOICES)
        return (now.voicing[voice] + 12 * octave,)
    bass = now.chord.bass
    fifth = bass + (now.chord.tones[2] - bass) % 12
    low_notes = {"R": bass, "5": fifth, "8": bass + 12, ">": coming.bass - 1}
    if name not in low_notes:
        raise ScoreError(f"{name!r} is not a note")
    return (low_notes[name],)
