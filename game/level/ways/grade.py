"""Slopes that change gradually, so that a climb has no crease."""

from typing import NamedTuple

import numpy as np

from game.level.frame import Points


class Grade(NamedTuple):
    """A slope that runs straight from each knot to the next."""

    knots: tuple[float, ...]  # metres along, rising from 0
    slopes: tuple[float, ...]

    @classmethod
    def climbing(
        cls, length: float, rise: float, fillet: float, first: float | None, last: float | None
    ) -> "Grade":
        """Gains exactly `rise`, between two slopes. An end that is None has no fillet."""
        ends = (first is not None) + (last is not None)
        fillet = min(fillet, length / max(ends, 1))
        if not fillet or not ends:
            return cls((0.0, length), (rise / length,) * 2)
        middle = (rise - fillet * ((first or 0.0) + (last or 0.0)) / 2) / (
            length - fillet * ends / 2
        )
        knots = {0.0: middle, length: middle}
        if first is not None:
            knots |= {0.0: first, fillet: middle}
        if last is not None:
            knots |= {length - fillet: middle, length: last}
        return cls(tuple(sorted(knots)), tuple(knots[knot] for knot in sorted(knots)))

    def slope(self, distances: Points) -> Points:
        return np.interp(distances, self.knots, self.slopes)

    def height(self, distances: Points) -> Points:
        knots, slopes = np.array(self.knots), np.array(self.slopes)
        gained = np.concatenate([[0.0], np.cumsum(np.diff(knots) * (slopes[1:] + slopes[:-1]) / 2)])
        span = np.maximum(np.searchsorted(knots, distances, side="right") - 1, 0)
        past = distances - knots[span]
        heights: Points = gained[span] + past * (slopes[span] + self.slope(distances)) / 2
        return heights
