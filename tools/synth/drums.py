"""Percussion. These take an instrument's arguments, though most need only the force."""

import numpy as np

from tools.synth.waves import Signal, clock, decay, gate, glide, hiss, sine, struck, whoosh

_METAL_RATIOS = (1, 1.19, 1.47, 1.62, 1.93, 2.28, 2.71)


def kick(hz: float, held: float, force: float) -> Signal:
    time = clock(0.3)
    body = np.tanh(1.6 * sine(time, glide(time, 190, 50, 0.022)) * decay(time, 0.085))
    beater = 0.12 * force * hiss(time, 1500, 6000) * decay(time, 0.005)
    return np.asarray((body + beater) * gate(time, 0.0007, 0.1))


def soft_kick(hz: float, held: float, force: float) -> Signal:
    time = clock(0.35)
    return sine(time, glide(time, 135, 52, 0.025)) * decay(time, 0.1) * gate(time, 0.002, 0.1)


def snare(hz: float, held: float, force: float) -> Signal:
    time = clock(0.28)
    head = struck(time, 190, [(1, 1, 0.045), (1.74, 0.5, 0.03)])
    wires = 0.45 * hiss(time, 1000, 8500, "snare") * decay(time, 0.03 + 0.03 * force)
    return np.tanh(head + wires) * gate(time, 0.0007, 0.1)


def clap(hz: float, held: float, force: float) -> Signal:
    time = clock(0.35)
    hands = sum(
        (time >= start) * decay(np.abs(time - start), ring)
        for start, ring in ((0, 0.004), (0.009, 0.004), (0.019, 0.06))
    )
    sides = [hiss(time, 800, 5000, side) * hands * gate(time, 0.0007, 0.1) for side in "LR"]
    return np.column_stack([sides[0] + 0.5 * sides[1], sides[1] + 0.5 * sides[0]])


def rim(hz: float, held: float, force: float) -> Signal:
    time = clock(0.12)
    wood = struck(time, 440, [(1, 1, 0.016), (2.3, 0.6, 0.014), (3.9, 0.6, 0.01)])
    return (wood + 0.25 * hiss(time, 1500, 7000) * decay(time, 0.01)) * gate(time, 0.0005, 0.04)


def wood_block(hz: float, held: float, force: float) -> Signal:
    time = clock(0.15)
    return struck(time, hz, [(1, 1, 0.025), (2.6, 0.4, 0.012)]) * gate(time, 0.0007, 0.05)


def tom(hz: float, held: float, force: float) -> Signal:
    time = clock(0.5)
    head = sine(time, hz * glide(time, 1.5, 1, 0.03)) * decay(time, 0.12)
    return (head + 0.1 * hiss(time, 400, 3000) * decay(time, 0.015)) * gate(time, 0.001, 0.2)


def anvil(hz: float, held: float, force: float) -> Signal:
    time = clock(0.6)
    iron = struck(time, 988, [(1, 1, 0.14), (2.41, 0.8, 0.11), (3.87, 0.6, 0.07), (5.9, 0.4, 0.04)])
    return (iron + 0.6 * hiss(time, 2000, 9000) * decay(time, 0.006)) * gate(time, 0.0005, 0.2)


def hat(hz: float, held: float, force: float) -> Signal:
    return _cymbal(0.012 + 0.012 * force, 6500, "hat")


def open_hat(hz: float, held: float, force: float) -> Signal:
    return _cymbal(0.07, 5500, "open hat")


def crash(hz: float, held: float, force: float) -> Signal:
    return np.column_stack([_cymbal(0.5, 3200, side) for side in "LR"])


def shaker(hz: float, held: float, force: float) -> Signal:
    time = clock(0.11)
    return hiss(time, 4200, 10000, f"shaker {force}") * decay(time, 0.03) * gate(time, 0.018, 0.05)


def brush(hz: float, held: float, force: float) -> Signal:
    time = clock(0.3)
    return hiss(time, 1600, 7500, f"brush {force}") * decay(time, 0.07) * gate(time, 0.02, 0.1)


def riser(hz: float, held: float, force: float) -> Signal:
    """Swells for as long as it is held, to lead into a section."""
    time = clock(held)
    swell = (time / held) ** 2 * gate(time, 0.01, 0.04)
    return np.column_stack([whoosh(time, 500, 7000, side) * swell for side in "LR"])


def _cymbal(ring: float, lowest_hz: float, seed: str) -> Signal:
    time = clock(5 * ring)
    metal = struck(time, lowest_hz, [(ratio, 0.2, ring) for ratio in _METAL_RATIOS])
    wash = hiss(time, lowest_hz, 12000, seed) * decay(time, ring)
    return (metal + wash) * gate(time, 0.0007, ring)
