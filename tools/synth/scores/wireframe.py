"""Vector Night. C minor, four to the floor, all sawtooth and pulse.

The verse's call (G, C, D, E flat) returns slowed on bells, over a flattened second.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.saw_lead, -1, reverb=0.35, echo=0.3),
    "bells": Track(instruments.glass_bell, -3, spread=0.3, reverb=0.6, echo=0.4, octave=-1),
    "arpeggio": Track(instruments.pluck, -6, spread=0.7, reverb=0.2, echo=0.4, pump=0.3),
    "pad": Track(instruments.strings, -5.5, reverb=0.4, pump=0.75, legato=1),
    "stabs": Track(instruments.brass, -8, spread=0.6, reverb=0.3, echo=0.3, legato=0.7),
    "bass": Track(instruments.acid_bass, -2, pump=0.55, legato=0.78),
    "kick": Track(drums.kick, -2),
    "clap": Track(drums.clap, -9, reverb=0.6),
    "snare": Track(drums.snare, -9, reverb=0.5),
    "toms": Track(drums.tom, -7, spread=0.6, reverb=0.4),
    "hat": Track(drums.hat, -15, pan=-0.3),
    "open hat": Track(drums.open_hat, -14, pan=0.25),
    "crash": Track(drums.crash, -15, reverb=0.4),
    "riser": Track(drums.riser, -14, reverb=0.4, legato=1),
}

FOUR = "x...x...x...x..."
DRIVE = {
    "arpeggio": "e!:1 a? c f! b? d g! c? e f! b? d e! c? d b?",
    "pad": "X:16",
    "bass": "R?:1 R R! R R? R 8! R R? R R! R R? 8 R! 5",
    "kick": FOUR,
    "clap": "....x.......x...",
    "hat": "-.x--.x--.x--.xo",
    "toms": "r:16 |" * 7 + "r:10 G3:1 G3 D3:2 G2!",
}
PEAK = DRIVE | {
    "snare": "....x.......x...",
    "hat": "o-.-o-.-o-.-o-.-",
    "open hat": "..x...x...x...x.",
    "crash": "C4:16" + "| r" * 7,
}

SECTIONS = (
    Section(
        "opening",
        "Cm7 | Cm7 | Abmaj7 | Bb",
        {
            "arpeggio": DRIVE["arpeggio"],
            "pad": "X?:16",
            "bass": "r:2 R r R r R r R:1 R?",
            "kick": FOUR,
            "hat": "..o...o...o...o-",
            "riser": "r:16 | r | r | C4?",
        },
        force=0.9,
    ),
    Section(
        "verse",
        "Cm7 | Cm7 | Abmaj7 | Abmaj7 | Fm7 | Fm7 | G7sus | G7",
        DRIVE
        | {
            "tune": """
                G4:2 C5! r C5:1 D5 Eb5!:4 D5:2 C5 | G5!:6 F5:2 Eb5:4 r
              | Ab4:2 C5! r C5:1 D5 Eb5!:4 D5:2 C5 | G5!:6 Ab5:2 Eb5:4 r
              | F4:2 Ab4! r C5:1 Eb5 F5!:4 Eb5:2 C5 | Ab5!:6 G5:2 F5:4 Eb5
              | D5:6 C5:2 D5:4 F5 | D5:6 B4:2 G4:4 r"""
        },
        force=0.9,
    ),
    Section(
        "chorus",
        "Abmaj7 | Bb | Gm7 | Cm7 | Fm7 | Bb | Ebmaj7 | G7",
        PEAK
        | {
            "tune": """
                C5:2 Eb5 Ab5 G5!:6 Eb5:4 | F5:6 D5:2 Bb4:4 C5:2 D5
              | Bb4:2 D5 G5 Bb5!:6 F5:4 | G5:6 Eb5:2 C5:4 r
              | C5:2 F5 Ab5 C6!:6 Ab5:4 | Bb5:6 F5:2 D5:4 F5
              | G5:6 Bb5 D6!:4 | B5!:6 G5:2 F5:4 D5"""
        },
        force=0.96,
    ),
    Section(
        "break",
        "Cm7 | Dbmaj7 | Cm7 | Dbmaj7 | Fm7 | Abmaj7 | G7sus | G7",
        {
            "bells": """
                G5:4 C6:8 D6:2 Eb6 | F6:4 C6 Ab5:8 | G5:4 C6:8 Eb6:4 | F6:4 C6:12
              | Ab5:4 C6:8 Eb6:4 | G6!:8 Eb6 | D6:8 C6 | B5:8 D6!""",
            "arpeggio": "e:3 c? f d? g:2 e?",
            "pad": "X:16",
            "bass": "R:6 R? 8?:4 |" * 4 + "R:2 R? R R? R R? R 8 |" * 3 + DRIVE["bass"],
            "kick": "x............... |" * 4 + "x.......x....... |" * 2 + f"{FOUR}|{FOUR}",
            "hat": "..-...o...-...o.",
            "snare": "................ |" * 6 + "-...-...-.-.-.-. | -.-.o-o-ooooxxxx",
            "riser": "r:16 |" * 6 + "C4 | ~",
        },
        force=0.9,
    ),
    Section(
        "last chorus",
        "Abmaj7 | Bb | Gm7 | Cm7 | Fm7 | Abmaj7 | G7sus G7 | Cm7",
        PEAK
        | {
            "tune": """
                C5:2 Eb5 Ab5 G5!:4 Ab5:1 Bb5 C6:4 | Bb5!:6 F5:2 D5 F5 G5 Ab5
              | Bb5:2 G5 Bb5 D6!:6 Bb5:4 | C6:6 G5:2 Eb5:4 F5:2 G5
              | Ab5:2 F5 Ab5 C6!:4 D6:2 Eb6!:4 | Eb6!:6 C6:2 G5:4 Ab5:2 C6
              | D6!:6 C6:2 B5:4 G5:2 B5 | C6!:12 r:4""",
            "stabs": "r:2 X:1 r:2 X:1 r:2 X!:2 r:1 X?:1 r:2 X:2",
        },
    ),
)

SCORE = Score(120, TRACKS, SECTIONS, reverb_seconds=2.4)
