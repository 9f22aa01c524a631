"""Low Orbit. E Dorian in twelve-eight: a sequencer, a choir and one far voice.

Each phrase of the tune leaves by a rising fifth and drifts down. The sequencer turns in fours
against the beat's threes.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.theremin, -2, reverb=0.6, echo=0.3, legato=0.9),
    "stars": Track(instruments.glass_bell, -9, spread=0.8, reverb=0.9, echo=0.5, octave=1),
    "sequencer": Track(instruments.pluck, -4, spread=0.6, reverb=0.35, echo=0.5),
    "choir": Track(instruments.choir, -4.5, reverb=0.8, pump=0.2, legato=0.9),
    "strings": Track(instruments.strings, -11, reverb=0.8, octave=1, legato=0.95),
    "bass": Track(instruments.deep_bass, -2, pump=0.3),
    "kick": Track(drums.soft_kick, -4.5),
    "snare": Track(drums.snare, -10, reverb=1.0),
    "toms": Track(drums.tom, -9, spread=0.6, reverb=0.6),
    "hat": Track(drums.hat, -17, spread=0.5, echo=0.3),
    "crash": Track(drums.crash, -17, reverb=0.8),
    "riser": Track(drums.riser, -17, reverb=0.8, legato=1),
}

DRIFT = {
    "sequencer": "a!:1 c e? d b! d? f e? a! c g d?",
    "choir": "X:12",
    "bass": "R!:5 R?:1 R:3 5:2 8?:1",
    "kick": "x....-...o.. | x....-..o...",
    "hat": "o.-o.-o.-o--",
}
THRUST = DRIFT | {
    "bass": "R!:2 R?:1 R:2 R?:1 8:2 R?:1 5:2 R?:1",
    "snare": "......x..... | ......x....-",
    "hat": "x--o--x--o-o",
    "toms": "r:12 | r | r | r:8 B2?:1 B2 G2 E2!",
    "crash": "C4:12" + "| r" * 7,
}

SECTIONS = (
    Section(
        "opening",
        "Em9 | Em9 | A69/E | A69/E",
        {
            "sequencer": DRIFT["sequencer"],
            "choir": "X:12",
            "stars": "B4:3 F#5:9 | r:6 E5?:3 D5? | E5:3 B5:9 | r:6 F#5?:3 C#5?",
            "bass": "R:12",
            "kick": "o....-......",
        },
        force=0.88,
    ),
    Section(
        "tune",
        "Em9 | A69 | Em9 | A69 | Cmaj9 | Gmaj9 | Am9 | Bm7",
        DRIFT
        | {
            "tune": """
                B4:3 F#5!:6 E5:2 D5:1 | E5:6 C#5:3 r | B4:3 F#5!:6 G5:2 A5:1 | B5:6 F#5:3 r
              | E5:3 B5!:6 A5:2 G5:1 | A5:6 D5:3 F#5 | G5:3 E5 C5 B4:2 A4:1 | B4:9 r:3""",
            "stars": "r:12 | r:8 g?:2 h",
            "riser": "r:12 |" * 7 + "C4",
        },
        force=0.9,
    ),
    Section(
        "sunrise",
        "Cmaj9 | D69 | Bm7 | Em9 | Fmaj9 | Cmaj9 | Am9 | B7sus B7",
        THRUST
        | {
            "tune": """
                G5:2 E5:1 G5:2 B5:1 D6!:6 | B5:3 A5 F#5:6
              | F#5:2 D5:1 F#5:2 A5:1 D6!:3 B5 | B5:3 F#5 G5:6
              | A5:2 F5:1 A5:2 C6:1 E6!:6 | D6:3 B5 G5:6
              | E5:3 B5!:6 C6:3 | B5:6 F#5:3 D#5""",
            "strings": "X:12",
        },
    ),
    Section(
        "return",
        "Em9 | A69 | Gmaj9 | D69 | Cmaj9 | Am9 | Bm7 | Em9",
        THRUST
        | {
            "tune": """
                E5:3 B5!:6 A5:2 G5:1 | A5:3 F#5 E5 C#5 | D5:3 A5!:6 B5:2 D6:1 | E6:6 A5:3 r
              | G5:3 D6!:6 B5:2 G5:1 | B5:6 E5:3 G5 | F#5:3 D5 B4 D5:2 F#5:1 | E5:9 r:3""",
            "stars": "r:2 h? g? f? e?:4 | r:6 e?:2 f? h",
        },
        force=0.94,
    ),
)

SCORE = Score(88, TRACKS, SECTIONS, beat_steps=3, bar_steps=12, reverb_seconds=4.2, echo_steps=2)
