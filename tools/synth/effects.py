"""The short sounds: menus, elements, outcomes and hits."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tools.synth import drums
from tools.synth.harmony import pitch
from tools.synth.instruments import brass, glass_bell, marimba, music_box, pluck, vibraphone
from tools.synth.mastering import at_loudness, at_peak
from tools.synth.room import add_round, panned, reverb
from tools.synth.score import Instrument
from tools.synth.waves import (
    SAW,
    SQUARE,
    Signal,
    clock,
    decay,
    frames,
    gain,
    gate,
    glide,
    hertz,
    hiss,
    oscillator,
    sine,
    struck,
    whoosh,
)

HIGHEST_PEAK = 0.55
TAIL_FLOOR = gain(-42)  # of the peak; a quieter tail is lost under the music, so is not kept
Layer = tuple[float, float, Signal]  # start in seconds, peak, sound


def render_effect(name: str) -> Signal:
    make, lufs = EFFECTS[name]
    sound = at_loudness(panned(make(), 0), lufs)
    heard = np.abs(sound).max(axis=1)
    sound = sound[: np.flatnonzero(heard > heard.max() * TAIL_FLOOR)[-1] + frames(0.01)]
    time = clock(len(sound) / frames(1))
    sound = sound * gate(time, 0.0004, time[-1] / 5)[:, None]
    return at_peak(sound, min(HIGHEST_PEAK, heard.max()))


def _mix(*layers: Layer, room: float = 0.0) -> Signal:
    """With a room of that many seconds, if any."""
    length = max(frames(start) + len(sound) for start, _, sound in layers)
    mixed = np.zeros((length + frames(room + 0.05), 2))
    for start, peak, sound in layers:
        add_round(mixed, panned(at_peak(sound, peak), 0), frames(start))
    return mixed + 0.4 * reverb(mixed, room) if room else mixed


def _run(instrument: Instrument, notes: str, apart: float, last_held: float = 0.2) -> Signal:
    """Notes one after another from left to right, or a chord if they are 0 seconds apart."""
    names = notes.split()
    layers = []
    for index, name in enumerate(names):
        held = apart if apart and index < len(names) - 1 else last_held
        side = 0.8 * (index + 0.5) / len(names) - 0.4
        layers.append((index * apart, 1.0, panned(instrument(hertz(pitch(name)), held, 1), side)))
    return _mix(*layers)


def _blip(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.04)
    tone = oscillator(time, SQUARE, hz, glide(time, 6 * hz, 2 * hz, 0.03))
    return tone * glide(time, 1, 0.4, 0.05) * gate(time, 0.002, held / 2 + 0.04)


def _air(seconds: float, start_hz: float, end_hz: float, attack: float = 0.02) -> Signal:
    time = clock(seconds)
    shape = gate(time, attack, seconds - attack)
    return np.column_stack([whoosh(time, start_hz, end_hz, side) * shape for side in "LR"])


def _slide(seconds: float, start_hz: float, end_hz: float, harmonics: Signal) -> Signal:
    time = clock(seconds)
    hz = np.geomspace(start_hz, end_hz, len(time))
    return oscillator(time, harmonics, hz, 3 * hz) * gate(time, 0.01, seconds * 0.7)


def _hit(hz: float, weight: float, shell: float) -> Signal:
    """A hollow ball striking. Weight, from 0 to 1, adds thump; `shell` is how much it rings."""
    time = clock(0.16 + 0.3 * weight)
    thump = sine(time, hz * glide(time, 1.9, 1, 0.014)) * decay(time, 0.022 + 0.055 * weight)
    modes = [(1, 1, 0.022), (1.58, 0.7, 0.018), (2.41, 0.55, 0.012), (3.87, 0.35 * weight, 0.03)]
    crack = hiss(time, 600, 3000 + 4000 * weight) * decay(time, 0.004 + 0.012 * weight)
    sound = thump + shell * struck(time, 3.7 * hz, modes) + (0.1 + 0.2 * weight) * crack
    return np.tanh(sound) * gate(time, 0.0006, 0.08)


def _dash() -> Signal:
    return _mix(
        (0, 0.6, drums.soft_kick(0, 0, 1)),
        (0, 0.5, _slide(0.4, 170, 1500, SAW)),
        (0, 1.0, _air(0.65, 600, 6000)),
        room=0.6,
    )


def _bump() -> Signal:
    time = clock(0.38)
    spring = glide(time, 170, 400, 0.05) * (1 + 0.16 * sine(time, 24) * decay(time, 0.15))
    boing = oscillator(time, SQUARE, spring, glide(time, 3500, 600, 0.07), 2) * decay(time, 0.1)
    return _mix((0, 1, boing * gate(time, 0.002, 0.1)), (0, 0.7, _hit(150, 0.4, 0.6)), room=0.5)


def _switch(notes: str) -> Signal:
    return _mix(
        (0, 0.8, drums.rim(0, 0, 1)),
        (0.05, 0.8, _hit(110, 0.5, 0.5)),
        (0.09, 0.9, _run(pluck, notes, 0.075, 0.3)),
        room=0.9,
    )


def _artifact() -> Signal:
    return _mix(
        (0, 1, _run(music_box, "E5 B5 E6 F#6 G#6 B6 E7", 0.045)),
        (0, 0.5, _run(glass_bell, "E5 B5", 0, 0.3)),
        (0, 0.15, _air(0.8, 4000, 9000, 0.15)),
        room=1.3,
    )


def _fanfare(run: str, chord: str, apart: float, sparkle: str) -> Signal:
    lands = apart * len(run.split())
    return _mix(
        (0, 0.5, drums.kick(0, 0, 1)),
        (0, 0.7, _run(brass, run, apart, apart)),
        (0, 0.4, _run(marimba, run, apart)),
        (lands, 1.0, _run(brass, chord, 0, 0.55)),
        (lands, 0.4, _run(music_box, sparkle, 0.06)),
        (lands, 0.2, drums.crash(0, 0, 1)),
        room=1.3,
    )


def _fall() -> Signal:
    return _mix((0, 1, _slide(0.85, 880, 170, SAW**2)), (0, 0.5, _air(0.9, 2500, 250)), room=0.8)


def _crush() -> Signal:
    return _mix(
        (0, 1.0, _hit(65, 1, 0.8)),
        (0.02, 0.7, drums.clap(0, 0, 1)),
        (0.03, 0.5, _slide(0.35, 420, 60, SQUARE)),
        (0, 0.5, _air(0.4, 3000, 300, 0.003)),
        room=0.6,
    )


def _chime(instrument: Instrument, notes: str, apart: float, held: float, room: float) -> Signal:
    return _mix((0, 1, _run(instrument, notes, apart, held)), room=room)


def _go() -> Signal:
    return _mix((0, 1, _run(_blip, "A5 E6", 0, 0.3)), (0, 0.3, _air(0.35, 1200, 5000)), room=0.7)


def _rubble(seconds: float, low_hz: float, high_hz: float) -> Signal:
    """Stones or splinters: noise in ragged bursts that die away."""
    time = clock(seconds)
    ragged: Signal = np.abs(hiss(time, 8, 45, "rubble")) ** 2
    return hiss(time, low_hz, high_hz) * ragged * decay(time, seconds / 3) * gate(time, 0.002, 0.1)


def _sizzle(seconds: float, weight: float) -> Signal:
    return _mix(
        (0, 0.8, _hit(70, weight, 0.1)),
        (0, 0.5, _slide(0.12, 160, 420, SAW**2)),
        (0.02, 0.7, _air(seconds, 7000, 2500)),
        (0.03, 0.4, _rubble(seconds, 1500, 6000)),
    )


def _toss(hz: float) -> Signal:
    rising = _slide(0.22, hz, 3.5 * hz, SAW**2)
    return _mix((0, 1, _hit(hz * 0.7, 0.5, 0.1)), (0, 0.6, rising), (0, 0.4, _air(0.45, 400, 1800)))


def _breaking(hz: float, seconds: float, highest_hz: float) -> Signal:
    return _mix(
        (0, 0.8, _hit(hz, 0.8, 0.8)), (0.005, 1, _rubble(seconds, 2 * hz, highest_hz)), room=0.5
    )


def _blast() -> Signal:
    return _mix(
        (0, 1.0, _hit(48, 1, 0.3)),
        (0, 0.9, _air(0.9, 1800, 90, 0.003)),
        (0.04, 0.6, _rubble(0.9, 120, 2500)),
        room=1.1,
    )


def _growl(seconds: float, start_hz: float, end_hz: float) -> Signal:
    time = clock(seconds)
    hz = np.geomspace(start_hz, end_hz, len(time)) * (1 + 0.05 * hiss(time, 5, 30, "throat"))
    voice = oscillator(time, SAW, hz, 300 + 1100 * np.sin(np.pi * time / seconds), 3)
    voice = np.tanh(2 * voice * (1 + 0.6 * sine(time, 27))) * gate(time, 0.08, seconds / 2)
    return _mix((0, 1, voice), (0, 0.4, _air(seconds, 700, 300, 0.1)), room=1.2)


def _boss_hit() -> Signal:
    chord = _run(brass, "D4 A4 D5 F#5", 0.07, 0.5)
    return _mix(
        (0, 1, _growl(1.5, 150, 45)), (0.25, 0.7, chord), (0.2, 0.5, _rubble(1.3, 100, 1500))
    )


def _whirl() -> Signal:
    return _mix(*((0.21 * k, 1 - 0.09 * k, _air(0.2, 500, 1500, 0.1)) for k in range(8)))


def _clang() -> Signal:
    return _mix(
        (0, 1, drums.anvil(hertz(pitch("E5")), 0, 1)), (0, 0.8, _hit(140, 0.6, 1)), room=0.6
    )


def _dive() -> Signal:
    caught = _run(glass_bell, "B5 E6", 0.05, 0.05)
    return _mix(
        (0, 0.7, caught), (0.2, 0.7, _slide(0.3, 1300, 160, SAW)), (0.2, 1, _air(0.35, 5000, 500))
    )


# How each is made, and its loudness in LUFS. At full volume the music plays at -22.
# The menus keep to F major, as their music does.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "move": (partial(drums.wood_block, hertz(pitch("C6")), 0, 1), -29),
    "adjust": (partial(_blip, hertz(pitch("G5")), 0.005, 1), -29),
    "confirm": (partial(_chime, marimba, "C5 G5 C6", 0.04, 0, 0.4), -22),
    "back": (partial(_chime, marimba, "G5 C5", 0.06, 0, 0.4), -24),
    "refuse": (partial(_chime, _blip, "F#3 F3", 0.1, 0.1, 0), -23),
    "pause": (partial(_chime, vibraphone, "D6 A5 D5", 0.05, 0.05, 0.5), -24),
    "ready": (partial(_chime, _blip, "A4", 0, 0.11, 0.5), -24),
    "go": (_go, -21),
    "retry": (partial(_air, 0.22, 500, 3500, 0.1), -27),
    "hint": (partial(_chime, vibraphone, "A5 E6", 0.09, 0.1, 0.6), -26),
    "warning": (partial(_chime, _blip, "B5", 0, 0.06, 0.3), -22),
    "warning_urgent": (partial(_chime, _blip, "E6 E6", 0.12, 0.08, 0.3), -18),
    "achievement": (partial(_chime, glass_bell, "G5 C6 D6 G6", 0.1, 0.3, 1.2), -19),
    "record": (partial(_chime, music_box, "C6 E6 G6 C7 G6 C7 E7", 0.07, 0, 1.2), -19),
    "goal": (partial(_fanfare, "E4 G4 A4 D5", "C4 G4 C5 E5", 0.075, "C6 E6 G6 C7"), -17),
    "special_goal": (
        partial(_fanfare, "C4 D4 E4 F#4 A4 B4 D5 F#5", "C4 G4 E5 B5 D6", 0.05, "G6 D7 B6 G7 D7 E7"),
        -17,
    ),
    "course_clear": (
        partial(_fanfare, "A4 C5 D5 G5 F5 D5 F5 G5", "F3 C4 A4 F5 A5", 0.13, "F6 A6 C7 A6 C7 F7"),
        -17,
    ),
    "fall": (_fall, -21),
    "timeout": (partial(_chime, brass, "G4 F#4 F4 B3", 0.13, 0.45, 0.8), -19),
    "crush": (_crush, -18),
    "dash": (_dash, -18),
    "bump": (_bump, -19),
    "switch": (partial(_switch, "D5 A5"), -20),
    "checkpoint": (partial(_switch, "D5 F#5 A5 D6"), -19),
    "artifact": (_artifact, -18),
    "burn": (partial(_sizzle, 0.9, 0.9), -18),
    "spike": (partial(_breaking, 420, 0.4, 9000), -19),
    "crack": (partial(_rubble, 0.25, 500, 4000), -27),
    "collapse": (partial(_rubble, 0.6, 90, 900), -29),
    "smash": (partial(_breaking, 120, 0.55, 5000), -19),
    "lob": (partial(_toss, 130), -26),
    "splash": (partial(_sizzle, 0.4, 0.4), -26),
    "bomb": (partial(_toss, 230), -21),
    "blast": (_blast, -17),
    "rise": (partial(_chime, drums.wood_block, "E5 F5 " * 9, 0.06, 0, 0), -27),
    "whirl": (_whirl, -26),
    "alert": (partial(_chime, brass, "D4 G#4", 0.07, 0.14, 0.5), -23),
    "search": (partial(_chime, marimba, "A4 F4 B4", 0.12, 0, 0.4), -27),
    "wind_up": (partial(_slide, 0.5, 110, 440, SQUARE), -25),
    "shove": (partial(_air, 0.25, 2200, 500), -23),
    "clang": (_clang, -20),
    "rout": (partial(_chime, pluck, "A5 F5 D5 A4 D6", 0.06, 0.2, 0.7), -21),
    "ride": (partial(_air, 0.16, 3000, 4500, 0.05), -28),
    "dive": (_dive, -20),
    "roar": (partial(_growl, 1.5, 75, 52), -18),
    "gape": (partial(_growl, 0.7, 65, 130), -20),
    "boss_hit": (_boss_hit, -17),
    "landing-light": (partial(_hit, 135, 0.1, 0.45), -22),
    "landing-firm": (partial(_hit, 105, 0.5, 0.5), -20),
    "landing-heavy": (partial(_hit, 78, 1.0, 0.6), -18),
    "impact-light": (partial(_hit, 235, 0.1, 1.1), -22),
    "impact-firm": (partial(_hit, 200, 0.45, 1.2), -20),
    "impact-heavy": (partial(_hit, 160, 0.9, 1.3), -18),
}
