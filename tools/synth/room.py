"""Stereo, echo and reverb. Whatever rings past the end of a buffer comes round to its start."""

import numpy as np
from scipy import signal

from tools.synth.waves import Signal, clock, decay, filtered, frames, gate, hiss

ECHOES = 5
ECHO_FEEDBACK = 0.45
PRE_DELAY_SECONDS = 0.02
# Low and high Hz, share of the reverb time, level: air takes the treble first.
REVERB_BANDS = ((180, 900, 1.0, 1.0), (900, 3500, 0.8, 1.3), (3500, 10000, 0.45, 1.2))


def panned(sound: Signal, pan: float) -> Signal:
    """In stereo, from -1 (left) to 1 (right), at constant power."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray(sound.reshape(len(sound), -1) * [np.cos(angle), np.sin(angle)])


def add_round(loop: Signal, sound: Signal, start: int) -> None:
    while len(sound):
        start %= len(loop)
        fits = sound[: len(loop) - start]
        loop[start : start + len(fits)] += fits
        sound, start = sound[len(fits) :], 0


def filtered_round(loop: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Band-passed, with the filter already settled on the loop's end as it starts."""
    run_up = loop[-frames(0.5) :]
    passed = filtered(np.concatenate([run_up, loop]), "bandpass", low, high, order=order)
    return passed[len(run_up) :]


def echo(loop: Signal, seconds: float) -> Signal:
    """The repeats alone, from left and right in turn."""
    source = filtered_round(loop.mean(axis=1), 300, 4500)
    repeats = np.zeros_like(loop)
    for index in range(ECHOES):
        add_round(
            repeats[:, index % 2], source * ECHO_FEEDBACK**index, frames(seconds * (index + 1))
        )
    return repeats


def reverb(loop: Signal, seconds: float) -> Signal:
    """The room alone, which takes `seconds` to fall by 60 dB."""
    time = clock(seconds)
    wet = np.zeros_like(loop)
    for side in range(2):
        response = np.zeros_like(time)
        for low, high, share, level in REVERB_BANDS:
            band = hiss(time, low, high, f"room {side} {low}")
            response += level * band * decay(time, seconds * share / np.log(1000))
        response *= gate(time, 0.015, 0.05)
        response /= np.linalg.norm(response) * 2
        source = 0.7 * loop[:, side] + 0.3 * loop[:, 1 - side]
        add_round(wet[:, side], signal.oaconvolve(source, response), frames(PRE_DELAY_SECONDS))
    return wet
