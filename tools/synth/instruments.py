"""Pitched instruments. Each takes Hz, the seconds held, and a force that brightens it."""

import numpy as np

from tools.synth.waves import (
    PULSE,
    SAW,
    SQUARE,
    Curve,
    Signal,
    bump,
    chance,
    clock,
    decay,
    gate,
    glide,
    hiss,
    oscillator,
    sine,
    struck,
    vibrato,
)


def electric_piano(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.14)
    bark = force * glide(time, 3.0, 1.1, 0.3) * sine(time, hz)
    tine = struck(time, hz, [(7.02, 0.14 * force, 0.07), (13.9, 0.05 * force, 0.03)])
    tone = (sine(time, hz, bark) * decay(time, 1.5) + tine) * gate(time, 0.002, 0.14)
    sway = 0.25 * sine(time, 3.2)
    return np.column_stack([tone * (1 + sway), tone * (1 - sway)])


def felt_piano(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.6)
    partials = [
        (n * (1 + 0.0002 * n * n), force ** (n / 5) / n**1.25, 1.7 / n**0.8) for n in range(1, 12)
    ]
    left, right = (struck(time, hz * detune, partials) for detune in (0.9994, 1.0006))
    hammer = 0.04 * hiss(time, 120, 1400) * decay(time, 0.012)
    strings = np.column_stack([left + 0.4 * right + hammer, right + 0.4 * left + hammer])
    return strings * gate(time, 0.004, 0.6)[:, None]


def vibraphone(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.35)
    bar = struck(time, hz, [(1, 1, 1.4), (2, 0.15, 0.6), (4, 0.5 * force, 0.4), (10, 0.1, 0.05)])
    return bar * (1 + 0.18 * sine(time, 4.8)) * gate(time, 0.0015, 0.35)


def marimba(hz: float, held: float, force: float) -> Signal:
    time = clock(0.55)
    bar = struck(time, hz, [(1, 1, 0.16), (3.98, 0.5 * force, 0.045), (9.2, 0.18 * force, 0.015)])
    return bar * gate(time, 0.001, 0.2)


def music_box(hz: float, held: float, force: float) -> Signal:
    time = clock(1.4)
    tine = struck(time, hz, [(1, 1, 0.45), (2, 0.12, 0.25), (6.27, 0.3 * force, 0.07)])
    return tine * gate(time, 0.001, 0.5)


def glass_bell(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.9)
    partials = [(1, 1, 0.8), (2.003, 0.4, 0.5), (3.01, 0.3 * force, 0.25), (5.43, 0.15, 0.1)]
    return struck(time, hz, partials) * gate(time, 0.002, 0.8)


def flute(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.08)
    tone = oscillator(time, SAW**1.7, hz * vibrato(time, 16), glide(time, hz, 5 * hz * force, 0.03))
    breath = hiss(time, 2 * hz, 7000) * glide(time, 0.1, 0.02, 0.04)
    return (tone + breath) * glide(time, 1, 0.8, 0.3) * gate(time, 0.022, 0.08)


def clarinet(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.15)
    swell = gate(time, 0.07, 0.15) * (0.8 + 0.2 * np.sin(np.pi * time / time[-1]))
    reed = oscillator(time, SQUARE + 0.08 * SAW, hz * vibrato(time, 6), 600 + 1900 * force * swell)
    return np.asarray((reed + 0.012 * hiss(time, 1200, 5000)) * swell)


def theremin(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.22)
    scoop = glide(time, 0.965, 1, 0.035)
    tone = oscillator(time, SAW**1.55, hz * scoop * vibrato(time, 24, 5.6, 0.5), 4500 * force)
    return tone * gate(time, 0.06, 0.22)


def bright_lead(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.07)
    pitch = hz * glide(time, 0.98, 1, 0.012) * vibrato(time, 18, 5.8)
    tone = oscillator(time, PULSE, pitch, force * glide(time, 6500, 2800, 0.12), 1.0)
    return tone * glide(time, 1, 0.7, 0.15) * gate(time, 0.005, 0.07)


def saw_lead(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.1)
    saws = _ensemble(time, SAW, hz * vibrato(time, 14), force * glide(time, 7000, 3300, 0.2), 7)
    centre = oscillator(time, SQUARE, hz / 2, 1800)
    return (saws + 0.6 * centre[:, None]) * gate(time, 0.006, 0.1)[:, None]


def brass(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.07)
    blown = 500 + 4500 * force * (1 - decay(time, 0.02)) * glide(time, 1, 0.4, 0.15)
    return _ensemble(time, SAW, hz, blown, 8) * gate(time, 0.008, 0.07)[:, None]


def organ(hz: float, held: float, force: float) -> Signal:
    """Ranks of pipes at octaves and fifths, each of which speaks with a puff of air."""
    time = clock(held + 0.12)
    ranks = ((1, 1), (2, 0.7), (3, 0.35 * force), (4, 0.4 * force), (6, 0.15 * force), (8, 0.1))
    pipes = sum(level * sine(time, hz * rank * (1 + 0.0004 * rank)) for rank, level in ranks)
    chiff = 0.12 * hiss(time, 2 * hz, 6000) * decay(time, 0.02)
    return np.asarray((pipes + chiff) * gate(time, 0.012, 0.12))


def pluck(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.12)
    tone = oscillator(time, PULSE, hz, glide(time, 8000 * force**2, 1.5 * hz, 0.06), 2.0)
    return tone * decay(time, 0.16) * gate(time, 0.002, 0.1)


def strings(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.6)
    return _ensemble(time, SAW, hz, 3000 * force, 11) * gate(time, 0.3, 0.6)[:, None]


def choir(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 1.2)
    heard = hz * np.arange(1, len(SAW) + 1, dtype=np.float64)
    vowel = 0.3 + bump(heard, 700, 0.25) + 0.8 * bump(heard, 1150, 0.2) + bump(heard, 2900, 0.2)
    voices = _ensemble(time, SAW * vowel, hz * vibrato(time, 7, 4.3), 3600 * force, 13)
    return voices * gate(time, 0.7, 1.2)[:, None]


def round_bass(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.05)
    tone = oscillator(time, SAW**1.3, hz, glide(time, 1100 * force, 300, 0.12))
    return tone * decay(time, 0.9) * gate(time, 0.005, 0.05)


def funk_bass(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.03)
    tone = oscillator(time, SAW, hz, glide(time, 3200 * force**2, 420, 0.05), 1.6)
    return (tone + 0.4 * sine(time, hz)) * glide(time, 1, 0.6, 0.1) * gate(time, 0.003, 0.03)


def acid_bass(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.025)
    tone = oscillator(time, SAW, hz, glide(time, 2600 * force**2, 260, 0.06), 3.0)
    return (tone + 0.5 * sine(time, hz)) * gate(time, 0.003, 0.025)


def deep_bass(hz: float, held: float, force: float) -> Signal:
    time = clock(held + 0.12)
    tone = oscillator(time, SAW, hz, glide(time, 620 * force, 210, 0.35), 1.3)
    return (tone + 0.4 * sine(time, hz)) * glide(time, 1, 0.65, 0.4) * gate(time, 0.012, 0.12)


def _ensemble(time: Signal, harmonics: Signal, hz: Curve, cutoff: Curve, cents: float) -> Signal:
    """Four players a little out of tune with each other, two to a side."""
    phases = chance(f"ensemble {np.max(hz):.0f}").random(4)
    one, two, three, four = (
        oscillator(time, harmonics, hz * 2 ** (share * cents / 1200), cutoff, phase=phase)
        for share, phase in zip((-1, 0.35, -0.3, 0.95), phases, strict=True)
    )
    return np.column_stack([0.6 * one + two + 0.4 * three, 0.6 * four + three + 0.4 * two])
