"""Level Ground. F major, lazily swung, for vibraphone and electric piano.

The tune climbs, overshoots and tips back, as the goal's fanfare does.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.vibraphone, -0.5, pan=0.1, reverb=0.4, echo=0.18),
    "flute": Track(instruments.flute, -1.5, pan=-0.1, reverb=0.4, echo=0.15),
    "answer": Track(instruments.flute, -8, pan=-0.4, reverb=0.5),
    "keys": Track(instruments.electric_piano, -2.5, pan=-0.15, spread=0.3, reverb=0.25),
    "strings": Track(instruments.strings, -10, reverb=0.6, legato=1),
    "bass": Track(instruments.round_bass, -2.5),
    "kick": Track(drums.soft_kick, -6.5),
    "rim": Track(drums.rim, -12, pan=-0.1, reverb=0.35),
    "hat": Track(drums.hat, -16, pan=0.35, reverb=0.1),
    "shaker": Track(drums.shaker, -18, pan=-0.5, reverb=0.2),
}

GROOVE = {
    "keys": "X:5 r:1 X?:2 r:2 X:6 | X:3 X?:3 r:2 X:5 c?:1 d?:2",
    "bass": "R!:5 r:1 R:2 r:2 5:3 8?:1 5:2 | R!:3 R?:1 r:2 5:2 R:4 r:2 5?:1 >:1",
    "kick": "x.....o...o..... | x..-....o.o.....",
    "rim": "....x.......x... | ....x.......x..-",
    "hat": "o.-.o.--o.-.o.--",
}
SHAKER = "o--o" * 4

SECTIONS = (
    Section(
        "opening",
        "Fmaj9 | Dm9 | Gm9 | C9sus",
        {
            "keys": "X:6 b?:2 c d f? e? | X:6 X?:4 g?:2 f? d?",
            "strings": "X:16",
            "bass": "R:10 5?:6 | R:12 5?:2 >:2",
            "shaker": SHAKER,
            "rim": "................ | ................ | ............o... | ....o.......o.-o",
        },
    ),
    Section(
        "tune",
        "Fmaj9 | Am7 | Bbmaj9 | Bbm6 | Am7 | Dm9 | Gm9 | C9sus",
        GROOVE
        | {
            "tune": """
                r:2 A4 C5 D5:1 G5!:5 F5:2 E5 | E5:6 C5:6 r:4
              | r:2 Bb4 D5 F5:1 A5!:5 G5:2 F5 | G5:6 F5:2 Db5:6 r:2
              | r:2 C5 E5 G5:1 A5!:5 G5:2 E5 | F5:3 E5 D5:2 A4:6 r:2
              | Bb4:2 D5 F5 A5!:4 G5:2 F5 D5 | G5:10 r:6"""
        },
        force=0.92,
    ),
    Section(
        "middle",
        "Bbmaj9 | C9 | Am7 | D7b9 | Gm9 | Bbm6 | Am7 Dm9 | Gm9 C9",
        GROOVE
        | {
            "flute": """
                D5:3 F5 C6!:6 A5:2 F5 | G5:3 A5 G5:2 E5:6 r:2
              | C5:3 E5 C6!:6 A5:2 G5 | F#5:3 A5 F#5:2 Eb5:4 D5
              | Bb4:3 D5 A5!:6 Bb5:2 D6 | Db6!:6 Bb5:2 G5:4 F5
              | E5:3 G5 C6:2 A5:3 F5 E5:2 | D5:6 F5:2 E5:4 r""",
            "keys": "X:3 X?:3 r:2 X:3 X?:3 r:2",
            "bass": "R!:3 R?:3 5:2 R:3 8?:3 5:2 | R!:3 5:3 8?:2 R:4 5?:2 >:2",
            "strings": "X:16",
            "shaker": SHAKER,
        },
    ),
    Section(
        "tune again",
        "Fmaj9 | Cm7 F9 | Bbmaj9 | Eb9 | Am7 | Dm9 | Gm9 C9sus | F69",
        GROOVE
        | {
            "tune": """
                r:2 A4 C5 D5:1 G5!:5 A5:2 C6 | Bb5!:6 G5:2 A5:3 G5 Eb5:2
              | D5:4 F5:2 A5:1 C6!:5 A5:2 F5 | G5:6 F5:2 Db5:6 r:2
              | r:2 C5 E5 G5:1 C6!:5 A5:2 G5 | A5:3 F5 E5:2 D5:6 r:2
              | Bb4:2 D5 F5 A5 G5!:4 D5:2 G5 | F5:12 r:4""",
            "answer": """
                r:16 | Eb5:8 C5 | Bb4:8 A4 | G4:8 Bb4
              | A4:8 E5 | C5:8 A4:4 F4 | G4:8 Bb4 | A4:6 C5:2 D5 C5:6""",
            "shaker": SHAKER,
        },
    ),
)

SCORE = Score(96, TRACKS, SECTIONS, swing=0.24, reverb_seconds=1.9)
