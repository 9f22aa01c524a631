"""The palette and the easing that every screen shares."""

from math import exp

from game.render.canvas import Colour


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return (red / 255, green / 255, blue / 255, 1.0)


def faded(colour: Colour, opacity: float) -> Colour:
    return (colour[0], colour[1], colour[2], colour[3] * opacity)


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return (red, green, blue, alpha)


INK = _colour("15102e")  # panels
DUSK = _colour("2a2354")  # rows and cards at rest
SHADE = _colour("4b4384")  # empty tracks, and what is locked
MIST = _colour("b1abdc")  # quiet text
PAPER = _colour("fff8ee")  # text
PINK = _colour("ff2e6c")  # headings and warnings
GOLD = _colour("ffd23a")  # the focus, and prizes
MINT = _colour("35e8cf")  # gains and progress
AMBER = _colour("ffb02e")  # artifacts
BLUE = _colour("2f66f5")  # the ball
GLASS = faded(INK, 0.84)  # behind text that lies over the level

MEDAL_COLOURS = {"bronze": _colour("d98a52"), "silver": _colour("d5dcec"), "gold": GOLD}

TILT = -6.0  # degrees by which the logo and the banners are askew


def arrived(age: float, seconds: float = 0.25, delay: float = 0.0) -> float:
    """From 0 to 1, quickly at first."""
    left = 1 - min(max((age - delay) / seconds, 0.0), 1.0)
    return 1 - left * left * left


def approach(value: float, goal: float, seconds: float, time_constant: float = 0.05) -> float:
    """Eases toward `goal`, and lands on it exactly so that still things stay sharp."""
    gap = (value - goal) * exp(-seconds / time_constant)
    return goal + gap if abs(gap) > 0.002 else goal
