"""The pose of everything that moves, in a texture, so that one call draws it all."""

import moderngl
import numpy as np

from game.render.geometry.arrays import Floats
from game.render.gpu import Holder, Unit

SLOTS_IN_A_ROW = 256  # as in place.glsl


class PoseTable(Holder):
    """A slot is a position, a size and a rotation. A size of 0 hides what is in it."""

    def __init__(self, ctx: moderngl.Context, count: int) -> None:
        super().__init__(ctx)
        rows = -(-count // SLOTS_IN_A_ROW)
        across = min(count, SLOTS_IN_A_ROW)
        self._slots = np.zeros((rows * across, 8), np.float32)
        self._texture = self.hold(ctx.texture((across * 2, rows), 4, dtype="f4"))
        self._texture.filter = moderngl.NEAREST, moderngl.NEAREST

    def upload(self, slots: Floats) -> None:
        self._slots[: len(slots)] = slots
        self._texture.write(self._slots)

    def use(self) -> None:
        self._texture.use(Unit.poses)
