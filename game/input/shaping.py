"""From where a stick is to the tilt that it asks for."""

from math import atan2, copysign, cos, degrees, hypot, radians, sin

from game.input.actions import CENTRE, Stick
from game.options import Settings

FULL_PUSH = 0.95  # few sticks reach 1 in every direction
SNAP_FADE = 3  # the snap has no effect beyond this many times its own angle


def clamped(stick: Stick) -> Stick:
    size = hypot(*stick)
    return stick if size <= 1 else (stick[0] / size, stick[1] / size)


def shaped(raw: Stick, settings: Settings) -> Stick:
    """A controller's stick. The dead zone is round, and the tilt grows from nothing at its rim."""
    size = hypot(*raw)
    if size <= settings.dead_zone:
        return CENTRE
    share = (size - settings.dead_zone) / (FULL_PUSH - settings.dead_zone)
    strength = min(1.0, share * settings.stick_sensitivity) ** settings.curve
    return snapped((raw[0] / size * strength, raw[1] / size * strength), settings.snap)


def snapped(stick: Stick, within: float) -> Stick:
    """Exactly ahead or astern when `within` degrees of it.

    The angles just beyond are stretched to close the gap, so every direction can still be had.
    """
    x, y = stick
    astray = degrees(atan2(abs(x), abs(y)))
    if astray >= within * SNAP_FADE:
        return stick
    angle = radians(max(0.0, astray - within) * SNAP_FADE / (SNAP_FADE - 1))
    size = hypot(x, y)
    return (copysign(size * sin(angle), x), copysign(size * cos(angle), y))
