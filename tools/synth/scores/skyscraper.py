"""Top Floor. D major with a raised fourth: sunny funk for marimba, brass and a bright lead.

The hook's rhythm is 3 + 3 + 4. The bridge stretches it, in F, and the chorus lifts it a fourth.
"""

from tools.synth import drums, instruments
from tools.synth.score import Score, Section, Track

TRACKS = {
    "tune": Track(instruments.bright_lead, -1, reverb=0.3, echo=0.22),
    "flute": Track(instruments.flute, -1.5, pan=0.1, reverb=0.4, echo=0.2),
    "under": Track(instruments.brass, -7, pan=-0.2, reverb=0.3, octave=-1),
    "marimba": Track(instruments.marimba, -6, pan=0.3, spread=0.35, reverb=0.25),
    "keys": Track(instruments.electric_piano, -5, pan=-0.35, reverb=0.2, legato=0.8),
    "brass": Track(instruments.brass, -5.5, spread=0.5, reverb=0.3, legato=0.75),
    "strings": Track(instruments.strings, -8, reverb=0.5, pump=0.3, legato=1),
    "bass": Track(instruments.funk_bass, -2, legato=0.8),
    "kick": Track(drums.kick, -4.5),
    "snare": Track(drums.snare, -7, reverb=0.25),
    "hat": Track(drums.hat, -15.5, pan=0.3),
    "open hat": Track(drums.open_hat, -15, pan=0.3, reverb=0.1),
    "shaker": Track(drums.shaker, -17, pan=-0.55),
    "crash": Track(drums.crash, -15, reverb=0.3),
}

HOME = "Dmaj9 | E7/D | Gmaj9 | A9sus"
BACKBEAT = "....x.......x... | ....x..-....x.-. | ....x.......x... |"
GROOVE = {
    "marimba": "a!:2 c:1 e!:2 c?:1 d:2 f!:2 d?:1 e:2 c:1 d? b",
    "keys": "r:2 X:2 r:2 X?:1 r:2 X:3 r:2 X?:2",
    "bass": "R!:3 R:1 r:2 8!:1 r R:2 r:1 R? 5:2 8 | R!:3 R:1 r:2 8!:1 R? r:2 5 8!:1 5? >:2",
    "kick": "x..o....x.o..... | x..o....x.....-.",
    "snare": BACKBEAT + "....x..-..-.x.oo",
    "hat": "o.x-o.x-o.x-o.x-",
}
CRASH = "C4:16" + "| r" * 7

SECTIONS = (
    Section(
        "opening",
        HOME,
        {
            "marimba": GROOVE["marimba"],
            "keys": "X:6 X?:10",
            "bass": "R:3 R?:3 r:8 8?:2 | R:3 R?:3 r:6 5:2 >",
            "kick": "o.......o.......",
            "shaker": "o-x-" * 4,
            "snare": "r:16 | r | r | r:10 C4?:1 C4? C4:2 C4:1 C4!",
        },
    ),
    Section(
        "verse",
        HOME + "| F#m7 | Bm7 | Em9 | A9sus",
        GROOVE
        | {
            "tune": """
                F#5!:3 A5 E5:4 D5:2 E5 F#5 | G#5!:3 B5 E5:6 r:4
              | F#5!:3 A5 D5:4 B4:2 D5 F#5 | E5:10 r:2 D5 E5
              | F#5:3 A5 C#6!:4 B5:2 A5 F#5 | A5:3 F#5 D5:4 r:2 B4 D5
              | G5!:3 F#5 E5:2 D5:4 B4:2 D5 | E5:8 r""",
            "brass": "r:16 | r | r | r | r | r | r | r:8 X:2 r:1 X:2 r:1 X!:2",
        },
        force=0.92,
    ),
    Section(
        "second verse",
        HOME + "| F#m7 | B7 | Em9 A9 | D69",
        GROOVE
        | {
            "tune": """
                F#5!:3 A5 E5:4 D5:1 E5 F#5:2 A5 | G#5:3 B5 E6!:4 D6:2 B5 G#5
              | A5:3 B5 F#5:4 D5:2 F#5 A5 | B5!:6 A5:4 r:2 F#5 G5
              | A5:3 C#6 E6!:4 C#6:2 B5 A5 | B5:3 A5 F#5:2 D#5:4 F#5:2 A5
              | G5!:3 F#5 E5:2 C#5:3 E5 A5:2 | F#5:2 E5 D5:8 r:4""",
            "brass": "X:2 r:14 | r:10 X:1 r X!:3 r:1",
            "shaker": "o-x-" * 4,
            "crash": CRASH,
        },
        force=0.96,
    ),
    Section(
        "bridge",
        "Bbmaj9 | C69 | Am7 | Dm9 | Gm9 | Bbmaj9 | A9sus | A9",
        {
            "flute": """
                D5:6 F5 C5:4 | D5:4 E5 G5:8 | E5:6 G5 C5:4 | D5:4 E5 A5:8
              | F5:6 A5 D5:4 | F5:4 A5 C6!:8 | B5!:6 A5 G5:4 | A5:8 r:2 E5 F#5 A5!""",
            "marimba": "a:2 c e d? f e? c d?",
            "strings": "X:16",
            "bass": "R:6 R?:4 5:2 8:4 | R:6 5:6 R?:2 >",
            "kick": "x.....o.........",
            "snare": "........o....... |" * 6 + "....o.......o... | o.-.o.-.o-o-xoxx",
            "hat": "o.-.o.-.o.-.o.--",
        },
        force=0.88,
    ),
    Section(
        "chorus",
        "Gmaj9 | A/G | F#m7 | Bm7 | Em9 | F#m7 | Gmaj9 Gm6 | A9sus",
        GROOVE
        | {
            "tune": """
                B5!:3 D6 A5:4 G5:2 A5 B5 | C#6!:3 E6 A5:6 G5:2 E5
              | A5!:3 C#6 F#5:4 E5:2 F#5 A5 | D6!:3 C#6 B5:6 F#5:2 A5
              | B5!:3 D6 G5:4 F#5:2 G5 B5 | C#6!:3 E6 A5:4 A5:2 B5 C#6
              | D6!:6 B5:2 Bb5:3 D6 E6:2 | E6!:8 D6:4 B5""",
            "under": """
                G5:3 B5 F#5:10 | A5:3 C#6 E5:10 | F#5:3 A5 C#5:10 | B5:3 A5 F#5:10
              | G5:3 B5 E5:10 | A5:3 C#6 F#5:10 | B5:8 G5 | B5:8 G5""",
            "strings": "X:16",
            "bass": "R!:2 8:1 R? R:2 8 R! 8:1 R? 5:2 8",
            "kick": "x...x...x...x...",
            "hat": "o-.-o-.-o-.-o-.-",
            "open hat": "..o...o...o...o.",
            "crash": CRASH,
        },
    ),
    Section(
        "close",
        "D69 | E7/D | Gmaj9 | Gm6",
        GROOVE
        | {
            "tune": "D6!:12 r:4 | r:16 | r | r",
            "flute": "r:16 | G#5:3 B5 E5:10 | F#5:3 A5 D5:10 | E5:3 G5 Bb4:6 r:4",
            "brass": "X!:3 X X:2 r:8 | r:16",
            "crash": "C4:16 | r | r | r",
        },
        force=0.92,
    ),
)

SCORE = Score(132, TRACKS, SECTIONS, swing=0.08, reverb_seconds=1.6)
