"""Cinder Keep. B minor with a flattened second, in a limping 7/8: two, two and three.

The brass's call (B, F sharp, B, D) is tolled on bells in the vault, and climbs in the siege.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.brass, -1, reverb=0.45, echo=0.12),
    "pipes": Track(instruments.organ, -2.5, reverb=0.6, echo=0.15),
    "bells": Track(instruments.glass_bell, -3, spread=0.3, reverb=0.7, echo=0.3),
    "organ": Track(instruments.organ, -8, spread=0.6, reverb=0.45, legato=0.75),
    "choir": Track(instruments.choir, -7, reverb=0.6, legato=1),
    "bass": Track(instruments.funk_bass, -3, pump=0.3, legato=0.8),
    "drone": Track(instruments.deep_bass, -4, legato=1),
    "kick": Track(drums.kick, -4),
    "war drums": Track(drums.tom, -4.5, spread=0.5, reverb=0.45),
    "snare": Track(drums.snare, -9, reverb=0.5),
    "anvil": Track(drums.anvil, -14, pan=0.35, reverb=0.5),
    "shaker": Track(drums.shaker, -16, pan=-0.35),
    "crash": Track(drums.crash, -15, reverb=0.4),
    "riser": Track(drums.riser, -15, reverb=0.4, legato=1),
}

TREAD = "B2!:2 B2? F#2 B2? B2! F#3?:1 F#3? D3:2"
ROLL = "B2!:2 F#3:1 F#3 D3:2 D3:1 D3 B2 B2 B2! F#2 F#2!:2"
MARCH = {
    "organ": "a!:2 c b d a! c? b",
    "bass": "R!:2 R?:1 R? R:2 R?:1 R? 8!:2 R 5",
    "kick": "x...x...x.....",
    "war drums": f"{TREAD} |" * 7 + ROLL,
    "anvil": "........x..... | ........x...o.",
    "shaker": "o.-.o.-.o.-.-.",
}
CHARGE = MARCH | {
    "organ": "e!:1 c? d b? e c? d b? f! d? e c? d b?",
    "choir": "X:14",
    "kick": "x..ox...x...o.",
    "snare": "....x.....x..-",
    "shaker": "o-o-o-o-o-o-o-",
    "crash": "C4:14" + "| r" * 7,
}

SECTIONS = (
    Section(
        "gate",
        "Bm | Bm | C/B | Bm",
        {name: MARCH[name] for name in ("organ", "anvil", "shaker")}
        | {"drone": "R:8 R?:6", "war drums": f"{TREAD} |" * 3 + ROLL},
        force=0.88,
    ),
    Section(
        "march",
        "Bm | Bm | C | Bm | Em | G | F#7sus | F#7",
        MARCH
        | {
            "tune": """
                B4!:4 F#4:2 B4 D5:4 C#5:2 | B4:8 F#4:6 | C5!:4 G4:2 C5 E5:4 D5:2 | B4:10 r:4
              | E5!:4 B4:2 E5 G5:4 F#5:2 | D5:4 G5 B5!:6 | B5:4 F#5 E5:6 | A#5!:4 F#5 C#5 r:2"""
        },
        force=0.9,
    ),
    Section(
        "answer",
        "Bm | D | C | Em | G | C | F#7b9 | Bm",
        MARCH
        | {
            "tune": """
                B4!:2 D5 F#5:4 B5! A5:2 | F#5:4 D5 A5:6 | G5!:4 E5:2 G5 C6!:4 B5:2 | G5:8 E5:6
              | D5:2 G5 B5:4 D6!:6 | C6:4 G5 E5:2 G5 E5 | G5!:4 F#5:2 E5 C#5:4 A#4:2 | B4:10 r:4""",
            "choir": "X?:14",
            "snare": "..........o... | ....-.....o..-",
        },
        force=0.94,
    ),
    Section(
        "vault",
        "Bm | Bm | Cmaj7 | Cmaj7 | Em | Gmaj7 | F#7sus | F#7",
        {
            "bells": """
                B5:8 F#5:6 | B5:4 D6:10 | C6:8 G5:6 | B5:4 E6:10
              | E6:8 B5:6 | D6:4 B5 F#6:6 | E6:8 B5:6 | C#6:8 A#5!:6""",
            "choir": "X:14",
            "drone": "R:8 R?:6",
            "war drums": "B2:8 F#2?:4 F#2?:2 |" * 6 + f"{TREAD} | {ROLL}",
            "anvil": "........o..... | ..............",
            "riser": "r:14 |" * 6 + "C4 | ~",
        },
        force=0.88,
    ),
    Section(
        "siege",
        "G | A | F#m | Bm | G | A | C | F#7",
        CHARGE
        | {
            "pipes": """
                G5!:4 D5:2 G5 B5:4 A5:2 | A5!:4 E5:2 A5 C#6:4 B5:2 | A5:4 F#5 C#6:6
              | D6!:4 C#6:2 B5 F#5:6 | B5!:2 A5 G5 B5 D6:6 | C#6!:2 B5 A5 C#6 E6:6
              | E6!:4 C6 G5:2 C6 E6 | F#6!:8 E6:2 C#6 A#5"""
        },
        force=0.96,
    ),
    Section(
        "summit",
        "Bm | Bm | C | Bm | Em | C | F#7b9 | Bm",
        CHARGE
        | {
            "tune": """
                B5!:4 F#5:2 B5 D6:4 C#6:2 | B5:6 A5:1 G5 F#5:6 | C6!:4 G5:2 C6 E6:4 D6:2
              | B5:8 D5:2 F#5 A5 | G5!:4 E5:2 G5 B5:4 E6:2 | E6!:4 C6 G5:6
              | G5!:2 A#5 C#6:4 E6 A#5:2 | B5!:14""",
            "pipes": """
                D5?:8 F#5?:6 | D5?:14 | E5?:8 G5?:6 | F#5?:8 D5?:6
              | B4?:8 E5?:6 | G5?:8 E5?:6 | E5?:8 C#5?:6 | D5?:14""",
        },
    ),
    Section(
        "embers",
        "Em/B | Bm | C/B | F#7",
        {
            "bells": "G5:8 E5:6 | F#5:4 D5 B4:6 | E5:8 G5:6 | F#5:8 A#4:6",
            "organ": MARCH["organ"],
            "drone": "R:8 R?:6",
            "war drums": TREAD,
            "shaker": MARCH["shaker"],
        },
        force=0.88,
    ),
)

SCORE = Score(140, TRACKS, SECTIONS, bar_steps=14, reverb_seconds=2.8, echo_steps=4)
