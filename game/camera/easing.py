"""Smooth changes that do not depend on the frame rate."""

from math import exp, sqrt

from game.level.space import Quat


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def closing(seconds: float, time_constant: float) -> float:
    """The share of a gap that closes in `seconds`."""
    return 1 - exp(-seconds / time_constant)


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low` and 1 from `high`, with an S-curve between."""
    share = clamp((value - low) / (high - low), 0.0, 1.0)
    return share * share * (3 - 2 * share)


def wrap(degrees: float) -> float:
    """The same angle, between −180 and 180."""
    return 180 - (180 - degrees) % 360


def turn_toward(start: float, end: float, share: float) -> float:
    """A bearing between two others, by the shorter way round."""
    return wrap(start + wrap(end - start) * share)


def blend_turns(start: Quat, end: Quat, share: float) -> Quat:
    """A rotation between two that are near each other."""
    x, y, z, w = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    size = sqrt(x * x + y * y + z * z + w * w)
    return (x / size, y / size, z / size, w / size)
