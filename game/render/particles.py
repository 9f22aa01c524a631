"""Short-lived quads, each written once: the shaders work out how it ages."""

import moderngl
import numpy as np

from game.render.geometry.arrays import quad_indices
from game.render.geometry.mesh import Buffers
from game.render.gpu import Batch
from game.render.packing import attributes


class Pool(Batch):
    """When it is full, new quads replace the oldest."""

    def __init__(self, ctx: moderngl.Context, layout: str, capacity: int) -> None:
        width = sum(attribute.columns for attribute in attributes(layout))
        super().__init__(
            ctx, Buffers(layout, np.zeros((capacity * 4, width)), quad_indices(capacity))
        )
        self._capacity = capacity
        self._quad_bytes = width * 4 * 4
        self.empty()

    def empty(self) -> None:
        self._next = self._filled = 0
        self._alive_until = 0.0

    def add(self, vertices: bytes, dies: float) -> None:
        count = len(vertices) // self._quad_bytes
        if self._next + count > self._capacity:
            self._next = 0
        self.vertices.write(vertices, offset=self._next * self._quad_bytes)
        self._next += count
        self._filled = max(self._filled, self._next)
        self._alive_until = max(self._alive_until, dies)

    def draw_living(self, program: moderngl.Program, clock: float) -> None:
        if clock > self._alive_until:
            self._next = self._filled = 0
        else:
            self.draw(program, self._filled * 6)
