"""Smooth changes that do not depend on the frame rate."""

from math import exp


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def closing(seconds: float, time_constant: float) -> float:
    """The share of a gap that closes in `seconds`."""
    return 1.0 - exp(-seconds / time_constant)


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low` and 1 from `high`, with an S-curve between."""
    share = (value - low) / (high - low)
    return 0.0 if share <= 0.0 else 1.0 if share >= 1.0 else share * share * (3.0 - 2.0 * share)


def wrap(degrees: float) -> float:
    """The same angle, between −180 and 180."""
    return 180.0 - (180.0 - degrees) % 360.0


def turn_toward(start: float, end: float, share: float) -> float:
    """A bearing between two others, by the shorter way round."""
    return wrap(start + wrap(end - start) * share)
