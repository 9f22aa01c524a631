"""Standing Stones. A flat Lydian in five-four, for felt piano, clarinet and music box.

The middle turns the tune upside down and walks through keys a major third apart, which brings it
home without ever turning round.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.felt_piano, 0, pan=0.1, reverb=0.6, echo=0.12),
    "clarinet": Track(instruments.clarinet, -2, pan=-0.15, reverb=0.6, legato=0.95),
    "answer": Track(instruments.clarinet, -7, pan=-0.4, reverb=0.6, legato=0.97),
    "piano": Track(instruments.felt_piano, -4, pan=-0.15, spread=0.3, reverb=0.5),
    "box": Track(instruments.music_box, -9, spread=0.75, reverb=0.7, echo=0.35, octave=1),
    "fog": Track(instruments.strings, -12, reverb=1.2, legato=0.95),
    "bass": Track(instruments.round_bass, -3.5, reverb=0.1),
    "kick": Track(drums.soft_kick, -10),
    "blocks": Track(drums.wood_block, -15, spread=0.6, reverb=0.6, echo=0.3),
    "brush": Track(drums.brush, -17, pan=0.35, reverb=0.3),
}

WALK = {
    "piano": "a:1 c? d?:2 X? r:1 b? X?:2 | a:1 c? d?:2 X?:3 d?:1 c? b?",
    "bass": "R!:3 5?:3 R:4 | R!:6 8?:2 5:2",
    "brush": "-..o..-.o-",
}
STRIDE = WALK | {
    "kick": "x.....o... | x..-..o...",
    "blocks": "r:3 Eb6:1 r:4 Ab5:1 Ab5? | r:3 Eb6:1 r Eb6? r:2 Ab5:1 r",
    "brush": "o--x--o-x-",
    "fog": "X:10",
}

SECTIONS = (
    Section(
        "opening",
        "Abmaj7 | Bb/Ab",
        WALK | {"box": "r:3 e:1 f g h:4 | r:3 h:1 g f e:4"},
        force=0.95,
    ),
    Section(
        "tune",
        "Abmaj7 | Bb/Ab | Abmaj7 | Bb/Ab | Fm9 | Cm7 | Dbmaj7 | Eb69",
        WALK
        | {
            "tune": """
                Eb5:3 G5! C5:4 | D5:3 F5 Bb4:4 | Eb5:3 G5 C6!:2 Bb5:1 G5 | F5:6 D5?:4
              | Ab5!:3 G5 C5:4 | Eb5:3 G5 Bb4:4 | C5:3 F5 Ab5!:2 F5 | G5:8 r:2""",
            "box": "r:10 | r:7 f?:1 g? h",
            "kick": "o.........",
        },
        force=0.92,
    ),
    Section(
        "elsewhere",
        "Emaj7 | F#/E | Cmaj7 | D/C | Am9 | Fmaj7 | Dbmaj7 | Eb9sus",
        STRIDE
        | {
            "clarinet": """
                B4:3 G#4 D#5!:4 | C#5:3 A#4 F#5!:4 | G5:3 E5 B4:2 C5:1 E5 | F#5:6 D5:2 r
              | E5:3 C5 G5!:4 | A5!:3 E5 C5:4 | F5:3 C5 Ab4:2 C5 | Bb4:8 r:2""",
            "piano": "X?:3 X?:3 X:4",
            "box": "e:1 c? d? f d? e? g f? e d?",
        },
    ),
    Section(
        "return",
        "Abmaj7 | Bb/Ab | Gm7 | Cm7 | Fm9 | Dbm6 | Abmaj7/Eb | Eb9sus",
        STRIDE
        | {
            "tune": """
                Eb5:2 F5:1 G5!:3 C5:2 Eb5 | D5:2 Eb5:1 F5:3 Bb5!:4
              | Bb5:2 C6:1 D6!:3 F5:2 Bb5 | G5:6 Eb5?:4
              | Ab5:2 Bb5:1 C6!:3 G5:2 F5 | Fb5:3 Ab5 Bb5:4
              | C6:3 G5 Eb5:2 C5? | Bb4?:8 r:2""",
            "answer": """
                Eb4:6 G4:4 | F4:10 | D4:6 F4:4 | Eb4:6 Bb4:4
              | Ab4:10 | Ab4:6 Fb4:4 | Eb4:10 | Db4:8 r:2""",
            "box": "r:10 | r:6 e?:1 f? g h?",
        },
        force=0.96,
    ),
)

SCORE = Score(108, TRACKS, SECTIONS, beat_steps=2, bar_steps=10, reverb_seconds=3.4)
