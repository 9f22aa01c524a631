from itertools import pairwise

import pytest

from tools.synth.harmony import ScoreError, chord, pitch
from tools.synth.instruments import marimba
from tools.synth.score import Score, Section, Track, harmony_by_step, notes_by_track
from tools.synth.scores import SCORES


def played(chords, line):
    score = Score(120, {"it": Track(marimba, 0)}, [Section("only", chords, {"it": line})], 2, 4)
    return [(note.step, note.steps, note.pitch) for note in notes_by_track(score)["it"]]


def test_notes_rests_and_ties():
    assert played("C | C", "A4:1 r C#5:2 | ~:1 Bb3:3") == [(0, 1, 69), (2, 3, 73), (5, 3, 58)]


def test_a_bass_line_follows_the_chords_and_repeats():
    assert [note[2] for note in played("C | F/A", "R:1 8 5 >")] == [36, 48, 43, 32, 33, 45, 36, 35]


def test_a_held_chord_changes_with_the_harmony():
    notes = played("Dm7 G7", "X:4")
    assert {pitch % 12 for step, _, pitch in notes if step == 0} == {2, 5, 9, 0}
    assert {pitch % 12 for step, _, pitch in notes if step == 2} == {7, 11, 2, 5}


@pytest.mark.parametrize(
    ("chords", "line", "cause"),
    [
        ("C | C", "C4:4 | C4:3", "only, it: bar 2 has 3 steps, not 4"),
        ("C", "H4:4", "'H4' is not a note"),
        ("Cwhat", "C4:4", "'Cwhat' is not a chord"),
        ("C | C | C", "x... | x...", "2 bars do not fill a section of 3"),
    ],
)
def test_a_slip_in_a_score_is_named(chords, line, cause):
    with pytest.raises(ScoreError, match=cause):
        played(chords, line)


def test_names_are_as_musicians_use_them():
    assert pitch("C4") == 60
    assert chord("F#m7").tones == (6, 9, 1, 4)


@pytest.mark.parametrize("name", SCORES)
def test_no_note_of_a_beat_or_more_grinds_a_semitone_above_its_chord(name):
    score = SCORES[name]
    harmony = harmony_by_step(score)
    for track, notes in notes_by_track(score).items():
        if score.tracks[track].instrument.__module__.endswith("drums"):
            continue
        for note in (note for note in notes if note.steps >= score.beat_steps):
            for step in range(note.step, note.step + note.steps):
                tones = harmony[step].chord.tones
                assert note.pitch % 12 in tones or (note.pitch - 1) % 12 not in tones, (track, note)


@pytest.mark.parametrize("name", SCORES)
def test_no_inner_voice_leaps_more_than_a_fifth(name):
    for before, after in pairwise(step.voicing for step in harmony_by_step(SCORES[name])):
        assert max(abs(new - old) for old, new in zip(before, after, strict=True)) <= 7
