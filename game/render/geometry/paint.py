"""What a face looks like: two colours, woven in a pattern."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.render.geometry.arrays import Floats, Ints

Rgb = tuple[float, float, float]
WHITE: Rgb = (1.0, 1.0, 1.0)
DUTY_COLUMNS = slice(8, 10)  # of `paint_rows`


def blend(a: Rgb, b: Rgb, share: float) -> Rgb:
    red, green, blue = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return (red, green, blue)


class Weave(NamedTuple):
    """Two sets of stripes, one each way. Every pattern in the game is a case of this."""

    period: tuple[float, float] = (2.0, 2.0)  # metres
    duty: tuple[float, float] = (0.5, 0.5)  # the share of a period that is stripe
    alternates: bool = False  # the second colour shows on just one stripe, not where two cross
    zigzag: float = 0.0  # periods
    diagonal: bool = False
    scatter: float = 0.0  # how much the second colour varies from cell to cell
    drift: float = 0.0  # periods a second


WEAVES = {
    "plain": Weave(duty=(0.0, 0.0)),
    "chequer": Weave(alternates=True),
    "bands": Weave(duty=(1.0, 0.5)),
    "ribs": Weave(duty=(0.5, 1.0)),
    "hazard": Weave(period=(0.45, 0.45), duty=(1.0, 0.5), diagonal=True),
    "diamonds": Weave(period=(3.0, 3.0), duty=(0.5, 0.12), alternates=True, diagonal=True),
    "studs": Weave(period=(0.36, 0.36), duty=(0.5, 0.5), diagonal=True),
    "zigzag": Weave(period=(0.6, 0.6), duty=(1.0, 0.5), zigzag=1.0),
    "quilt": Weave(period=(0.8, 0.8), duty=(0.86, 0.86), diagonal=True),
    "windows": Weave(duty=(0.72, 0.66), scatter=0.55),
    "panels": Weave(duty=(0.9, 0.9), scatter=0.25),
}


class Paint(NamedTuple):
    colour: Rgb
    second: Rgb = WHITE
    weave: Weave = WEAVES["plain"]
    glow: float = 0.0  # 1 ignores light and shade, and blooms
    second_glow: float = 0.0
    gloss: float = 0.0
    seams: float = 0.0  # the strength of the lines between the pattern's cells
    ink: Rgb | None = None  # of the outlines; None draws none


def paint_rows(paints: Sequence[Paint]) -> Floats:
    """The four vectors that the shaders take for each."""
    return np.array(
        [
            (
                *(*paint.colour, paint.glow),
                *(*paint.second, paint.second_glow),
                *(*paint.weave.duty, paint.weave.alternates, paint.weave.zigzag),
                *(paint.seams, paint.weave.scatter, paint.gloss, paint.weave.drift),
            )
            for paint in paints
        ],
        np.float32,
    )


def woven(paints: Sequence[Paint], chosen: Ints, metres: Floats) -> Floats:
    """Points on a surface, measured in the periods of each one's pattern."""
    weaves = np.array([(*paint.weave.period, paint.weave.diagonal) for paint in paints], np.float32)
    wide, long, diagonal = weaves.T.take(chosen, axis=1)
    (x, y), turned = metres.T, np.flatnonzero(diagonal)
    across, along = x.copy(), y.copy()
    across[turned], along[turned] = (x - y)[turned] * 0.5**0.5, (x + y)[turned] * 0.5**0.5
    return np.stack([across / wide, along / long], axis=1)
