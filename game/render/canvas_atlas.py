"""One texture that holds the canvas's words, figures and icons at the size they are shown."""

from collections.abc import Hashable
from typing import NamedTuple

import moderngl
from PIL import ImageOps

from game.render.text import Mask

_SHELF_STEP = 8  # pixels; masks of nearly one height share a shelf


class Sprite(NamedTuple):
    left: int  # of its top left corner from its origin, in pixels
    top: int
    width: int
    height: int
    area: tuple[float, float, float, float]  # in the texture


class Atlas:
    def __init__(self, ctx: moderngl.Context, side: int) -> None:
        self.side = side
        self.texture = ctx.texture((side, side), 1)
        self.texture.swizzle = "111R"
        self.sprites: dict[Hashable, Sprite] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # by height: where the next mask goes
        self._bottom = 0

    def add(self, key: Hashable, mask: Mask) -> Sprite | None:
        """None if the atlas is full."""
        # The empty rim keeps a neighbour from bleeding in when the sprite is turned or scaled.
        image = ImageOps.expand(mask.image, 1)
        if max(image.size) > self.side:
            image = image.crop((0, 0, min(image.width, self.side), min(image.height, self.side)))
        width, height = image.size
        shelf = -(-height // _SHELF_STEP) * _SHELF_STEP
        x, y = self._shelves.get(shelf, (self.side, 0))
        if x + width > self.side:
            if self._bottom + shelf > self.side:
                return None
            x, y = 0, self._bottom
            self._bottom += shelf
        self._shelves[shelf] = (x + width, y)
        self.texture.write(image.tobytes(), (x, y, width, height))
        texel = 1 / self.side
        area = (x * texel, y * texel, (x + width) * texel, (y + height) * texel)
        sprite = self.sprites[key] = Sprite(mask.left - 1, mask.top - 1, width, height, area)
        return sprite

    def empty(self) -> None:
        self.sprites.clear()
        self._shelves.clear()
        self._bottom = 0

    def release(self) -> None:
        self.texture.release()
