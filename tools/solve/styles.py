"""The variety in a search's tries."""

from collections.abc import Iterator
from math import cos, exp, sin, tau
from random import Random

from game.sim.state import TICK_RATE
from tools.solve.pilot import Style

Styles = Iterator[tuple[Style, int]]  # each held for so many ticks

_TO_THE_END = 1 << 30


def steady(pace: float) -> Styles:
    yield Style(pace=pace), _TO_THE_END


def varied(random: Random, pace: float, wildness: float) -> Styles:
    """A few departures from the guide, more and bolder as `wildness` nears 1, then the guide."""
    while True:
        for _ in range(1 + int(random.expovariate(1) * (0.5 + 2 * wildness))):
            seconds = random.uniform(0.2, 1.5)
            roll, angle = random.random(), random.uniform(0, tau)
            style = _tuned(random, pace, wildness)
            if roll < 0.3 * wildness:  # the stick held, whatever the guide says
                style, seconds = Style(lean=(cos(angle), sin(angle)), heed=0.0), seconds * 0.6
            elif roll < 0.15 + 0.4 * wildness:  # a line to one side
                size = random.uniform(0.05, 0.2 + 0.8 * wildness)
                style = style._replace(lean=(size * cos(angle), size * sin(angle)))
            elif roll < 0.25 + 0.4 * wildness:  # a wait
                style = Style(pace=0.0)
            elif roll < 0.3 + 0.5 * wildness:  # a charge, for a hill or a gap
                style, seconds = (
                    style._replace(pace=random.uniform(2, 5), foresight=0.35),
                    seconds * 2,
                )
            elif (
                roll < 0.3 + 0.58 * wildness
            ):  # swinging higher in a bowl, or keeping on round a loop
                lean = (0.1 * cos(angle), 0.1 * sin(angle))
                style, seconds = Style(lean=lean, pump=1.0), seconds * random.uniform(1, 5)
            yield style, int(seconds * TICK_RATE)
        yield _tuned(random, pace, wildness / 2), int(random.expovariate(1 / 6) * TICK_RATE)


def _tuned(random: Random, pace: float, wildness: float) -> Style:
    spread = 0.25 + 0.3 * wildness
    return Style(
        pace=pace * exp(random.gauss(-0.05, spread)),
        foresight=random.uniform(0.35, 0.7),
        dash=exp(random.gauss(0.02, spread / 2.5)),
    )
