"""Keeps hundreds of movers moving for the price of a few dozen."""

import numpy as np

from game.level.space import Bounds, Vec3
from game.render.geometry.arrays import Floats, dots, units

MOVERS_A_FRAME = 32  # the nearest; as many again of the rest take turns
LARGEST_EXACT = 2 * MOVERS_A_FRAME  # so many are no crowd


class Crowd:
    """The movers near the ball are posed in every frame. Between their turns, the rest coast."""

    def __init__(self, rigs: list[int], reaches: list[Bounds]) -> None:
        self._rigs = np.array(rigs)
        self._lows, self._highs = np.array(reaches).transpose(1, 2, 0).copy()  # an axis to a row
        self._poses, self._rates = np.zeros((2, len(rigs), 8))
        self._posed_at = np.zeros(len(rigs))
        self._due = np.arange(len(rigs))
        self._turn = 0

    def restart(self, slots: Floats, time: float) -> None:
        """After every mover has been posed."""
        self._poses[:], self._rates[:], self._posed_at[:] = slots[self._rigs], 0, time

    def due(self, ball: Vec3) -> list[int]:
        point = np.array(ball)[:, None]
        gaps = np.maximum(self._lows - point, point - self._highs).max(axis=0)
        self._turn += MOVERS_A_FRAME
        gaps.put(range(self._turn, self._turn + MOVERS_A_FRAME), -np.inf, mode="wrap")
        self._due = gaps.argpartition(LARGEST_EXACT)[:LARGEST_EXACT]
        rigs: list[int] = self._rigs[self._due].tolist()
        return rigs

    def coast(self, slots: Floats, time: float) -> None:
        """After those that were due have been posed."""
        due = self._due
        fresh, before = slots[self._rigs[due]], self._poses[due]
        # A quaternion and its negative are the same turn.
        before[:, 4:] *= np.sign(dots(fresh[:, 4:], before[:, 4:]))[:, None]
        self._rates[due] = (fresh - before) / (time - self._posed_at[due])[:, None]
        self._poses[due], self._posed_at[due] = fresh, time
        coasted = self._poses + self._rates * (time - self._posed_at)[:, None]
        coasted[:, 4:] = units(coasted[:, 4:])
        slots[self._rigs] = coasted
