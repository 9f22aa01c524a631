"""Flat shapes, text and pictures, gathered over a frame and drawn in a few calls.

Positions are in units, +y down. The canvas is at least 1280 by 720 of them in any window.
"""

from array import array
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from math import cos, radians, sin
from struct import Struct
from typing import NamedTuple

import moderngl
from PIL import Image

from game.render import text as typeface
from game.render.canvas_atlas import Atlas, Sprite
from game.render.canvas_icons import Icon, Point
from game.render.programs import load_program, set_uniforms
from game.render.text import CAP_HEIGHT, Face, Mask

Colour = tuple[float, float, float, float]
Picture = moderngl.Texture

LEAST_SIZE = (1280, 720)
SLANT = 0.2  # sideways per unit of height, as the italic leans
LINE_SPACING = 1.35
_SMALL_TEXT = 24  # units; the larger text option lifts type up to this size
_MOST_SHRINK = 0.6  # text that still does not fit is cut short
_QUADS_A_CALL = 2048
_ATLAS_UNITS = 1440  # a side holds the longest line, and the whole the fullest screen
_MOST_READOUTS = 64
_ANY_DIGIT = str.maketrans("123456789", "0" * 9)
_QUAD = Struct("17f")
_SHAPE, _SPRITE, _PICTURE = 0.0, 1.0, 2.0
_WHOLE = (0.0, 0.0, 1.0, 1.0)
_OPAQUE = (1.0, 1.0, 1.0, 1.0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def holds(self, point: Point, slant: float = 0.0) -> bool:
        x, y = point
        return self.x <= x + slant * (y - self.middle) < self.right and self.y <= y < self.bottom

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def corners(self, slant: float = 0.0) -> tuple[Point, Point, Point, Point]:
        x, y, width, height = self
        lean, right, bottom = slant * height / 2, x + width, y + height
        return (x + lean, y), (right + lean, y), (right - lean, bottom), (x - lean, bottom)


# Takes units to pixels: a scaled cosine and sine, then a shift in x and y. Last, an opacity.
_Placing = tuple[float, float, float, float, float]
# A place where figures are drawn: where each cell starts, with the quads of the glyphs that it
# has shown, and their whole width.
_Readout = tuple[list[tuple[float, dict[str, bytes]]], float]


class _Moved:
    """Lends a canvas another placing. With `contextmanager` it takes several times as long."""

    def __init__(self, canvas: "Canvas", placing: _Placing) -> None:
        self._canvas, self._placing = canvas, placing

    def __enter__(self) -> None:
        self._before, self._canvas.placing = self._canvas.placing, self._placing

    def __exit__(self, *_: object) -> None:
        self._canvas.placing = self._before


def _atlas_side(scale: float) -> int:
    return min(round(_ATLAS_UNITS * max(scale, 1.0)), 4096)


class Canvas:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._program = load_program(ctx, "canvas.vert", "canvas.frag")
        self._vertices = ctx.buffer(reserve=_QUADS_A_CALL * 4 * _QUAD.size, dynamic=True)
        order = (4 * quad + each for quad in range(_QUADS_A_CALL) for each in (0, 1, 2, 0, 2, 3))
        self._indices = ctx.buffer(array("H", order).tobytes())
        layout = ("4f 4f 4f 4f 1f", "corners_01", "corners_23", "area", "colour", "kind")
        self._array = ctx.vertex_array(self._program, [(self._vertices, *layout)], self._indices, 2)
        self._atlas = Atlas(ctx, _atlas_side(1.0))
        self._sheet = self._atlas.texture
        self._quads: list[bytes] = []
        self._flushes = 0
        self._kept: dict[str, tuple[Hashable, list[bytes]]] = {}
        self._readouts: dict[Hashable, _Readout] = {}
        self._pixels = (0, 0)
        self.placing: _Placing = (1.0, 0.0, 0.0, 0.0, 1.0)
        self.scale = 1.0  # pixels a unit
        self.width, self.height = map(float, LEAST_SIZE)
        self.text_boost = 1.0
        self.cut_short: set[str] = set()  # lines that did not fit, for checking translations

    def begin(self, target: moderngl.Framebuffer) -> None:
        """Starts a frame's drawing over whatever `target` holds."""
        if (pixels := target.viewport[2:]) != self._pixels:
            self._resize(pixels)
        self._sheet = self._atlas.texture
        self.placing = (self.scale, 0.0, 0.0, 0.0, 1.0)
        target.use()

    def _resize(self, pixels: tuple[int, int]) -> None:
        self._pixels = pixels
        set_uniforms(self._program, pixels=pixels)
        scale = min(pixels[0] / LEAST_SIZE[0], pixels[1] / LEAST_SIZE[1])
        size = (pixels[0] / scale, pixels[1] / scale)
        if (scale, size) != (self.scale, (self.width, self.height)):
            self.scale, (self.width, self.height) = scale, size
            self._atlas.release()
            self._atlas = Atlas(self._ctx, _atlas_side(scale))
            self._forget()

    def flush(self) -> None:
        """Draws all that has been gathered."""
        if not self._quads:
            return
        self._flushes += 1
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA
        self._sheet.use(0)
        for first in range(0, len(self._quads), _QUADS_A_CALL):
            quads = self._quads[first : first + _QUADS_A_CALL]
            self._vertices.write(b"".join(quads))
            self._array.render(vertices=6 * len(quads))
        self._ctx.disable(moderngl.BLEND)
        self._quads.clear()

    def keep(self, name: str, state: Hashable, draw: Callable[[], object]) -> None:
        """Calls `draw`, or repeats what it drew under this name if `state` is still the same."""
        self._use(self._atlas.texture)
        state = (state, self.placing, self.text_boost)
        kept = self._kept.get(name)
        if kept and kept[0] == state:
            self._quads += kept[1]
            return
        first, flushes = len(self._quads), self._flushes
        draw()
        if flushes == self._flushes and self._sheet is self._atlas.texture:
            self._kept[name] = (state, self._quads[first:])

    def moved(
        self, x: float = 0, y: float = 0, *, turn: float = 0, zoom: float = 1, opacity: float = 1
    ) -> AbstractContextManager[None]:
        """Within it, the origin is at `x`, `y`, and all is turned clockwise by `turn` degrees."""
        a, b, left, top, faded = self.placing
        c, s = cos(radians(turn)) * zoom, sin(radians(turn)) * zoom
        left, top = left + a * x - b * y, top + b * x + a * y
        return _Moved(self, (a * c - b * s, a * s + b * c, left, top, faded * opacity))

    def quad(self, corners: Sequence[Point], colour: Colour) -> None:
        """Any convex four corners, clockwise."""
        self._add(corners, _WHOLE, colour, _SHAPE)

    def slab(self, box: Box, colour: Colour, slant: float = SLANT) -> None:
        if box.width > 0:
            self._add(box.corners(slant), _WHOLE, colour, _SHAPE)

    def icon(self, icon: Icon, x: float, y: float, size: float, colour: Colour) -> None:
        pixels = max(round(size * self.scale), 1)
        self._stamp((icon, pixels), lambda: icon.rasterise(pixels), x, y, colour)

    def measure(self, line: str, size: float, face: Face = Face.LABEL) -> float:
        return typeface.width_of(typeface.one_line(line), face) * self._boosted(size)

    def text(
        self,
        line: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        face: Face = Face.LABEL,
        *,
        align: float = 0.0,
        room: float | None = None,
    ) -> float:
        """One line, its capitals centred on `y`, shrunk to fit `room`. Returns its width.

        `align` is the share of it that lies left of `x`.
        """
        line, least, size = typeface.one_line(line), size * _MOST_SHRINK, self._boosted(size)
        room = self.width if room is None else max(room, 1.0)
        width = typeface.width_of(line, face)
        if width * size > room:
            if room / width < least:
                self.cut_short.add(line)
                line = typeface.shortened(line, face, room / least)
                width = typeface.width_of(line, face)
            size = min(size, room / width)
        self._write(line, x - width * size * align, y, size, colour, face)
        return width * size

    def figures(
        self, line: str, x: float, y: float, size: float, colour: Colour, *, align: float = 0.0
    ) -> float:
        """A number that keeps changing: glyph by glyph, every digit in a cell of one width."""
        size, pattern = self._boosted(size), line.translate(_ANY_DIGIT)
        # A running clock puts the same few digits in the same few places.
        key = (pattern, x, y, size, colour, align, self.placing)
        cells, width = self._readouts.get(key) or self._add_readout(key, pattern)
        self._use(self._atlas.texture)
        for index, glyph in enumerate(line):
            start, shown = cells[index]
            if glyph in shown:
                self._quads.append(shown[glyph])
                continue
            left = x - width * size * align + (start + typeface.inset(glyph, index)) * size
            self._write(glyph, left, y, size, colour, Face.DISPLAY)
            if self.placing[-1] > 0:
                shown[glyph] = self._quads[-1]
        return width * size

    def lines(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return typeface.wrapped(text, Face.BODY, room / self._boosted(size))

    def leading(self, size: float) -> float:
        return self._boosted(size) * LINE_SPACING

    def paragraph(
        self, text: str, box: Box, size: float, colour: Colour, *, align: float = 0.0
    ) -> float:
        """Wrapped text from the top of `box`, made smaller if it must be. Returns its height."""
        least = size * _MOST_SHRINK / self.text_boost
        while len(lines := self.lines(text, size, box.width)) * self.leading(size) > box.height:
            if size <= least:
                self.cut_short.add(text)
                lines = lines[: int(box.height / self.leading(size))]
                break
            size -= 1
        x, leading = box.x + box.width * align, self.leading(size)
        for index, line in enumerate(lines):
            self.text(
                line, x, box.y + (index + 0.5) * leading, size, colour, Face.BODY, align=align
            )
        return len(lines) * leading

    def upload(self, image: Image.Image) -> Picture:
        """The caller releases it."""
        picture = self._ctx.texture(image.size, 4, image.convert("RGBA").tobytes())
        picture.repeat_x = picture.repeat_y = False
        return picture

    def picture(
        self, picture: Picture, box: Box, slant: float = 0.0, colour: Colour = _OPAQUE
    ) -> None:
        """Fills the slanted box, cropping the picture to keep its proportions."""
        wider = (box.width + abs(slant) * box.height) / box.height * picture.height / picture.width
        across, down = min(wider, 1.0) / 2, min(1 / wider, 1.0) / 2
        self._use(picture)
        area = (0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down)
        self._add(box.corners(slant), area, colour, _PICTURE)

    def release(self) -> None:
        for owned in (self._array, self._vertices, self._indices, self._program, self._atlas):
            owned.release()

    def _boosted(self, size: float) -> float:
        return size * self.text_boost if size <= _SMALL_TEXT else size

    def _write(self, line: str, x: float, y: float, size: float, ink: Colour, face: Face) -> None:
        pixels = max(round(size * self.scale), 1)
        key = (line, face, pixels)
        self._stamp(key, lambda: typeface.rasterise(*key), x, y + size * CAP_HEIGHT / 2, ink)

    def _add_readout(self, key: Hashable, pattern: str) -> _Readout:
        if len(self._readouts) >= _MOST_READOUTS:
            self._readouts.clear()
        starts, width = typeface.figure_cells(pattern)
        self._readouts[key] = ([(start, {}) for start in starts], width)
        return self._readouts[key]

    def _forget(self) -> None:
        """What was kept points into the atlas."""
        self._kept.clear()
        for cells, _ in self._readouts.values():
            for _, shown in cells:
                shown.clear()

    def _stamp(
        self, key: Hashable, make: Callable[[], Mask], x: float, y: float, colour: Colour
    ) -> None:
        left, top, width, height, area = self._atlas.sprites.get(key) or self._pack(key, make())
        self._use(self._atlas.texture)
        scale, (cosine, sine, shift_x, shift_y, _) = self.scale, self.placing
        if cosine == scale and not sine:  # upright sprites sit on whole pixels
            x = (round(x * scale + shift_x) - shift_x) / scale
            y = (round(y * scale + shift_y) - shift_y) / scale
        x, y = x + left / scale, y + top / scale
        right, bottom = x + width / scale, y + height / scale
        self._add(((x, y), (right, y), (right, bottom), (x, bottom)), area, colour, _SPRITE)

    def _pack(self, key: Hashable, mask: Mask) -> Sprite:
        while not (sprite := self._atlas.add(key, mask)):
            self.flush()
            self._atlas.empty()
            self._forget()
        return sprite

    def _use(self, sheet: Picture) -> None:
        if sheet is not self._sheet:
            self.flush()
            self._sheet = sheet

    def _add(
        self, corners: Sequence[Point], area: Sequence[float], colour: Colour, kind: float
    ) -> None:
        a, b, left, top, opacity = self.placing
        if opacity <= 0:
            return
        placed = []
        for x, y in corners:
            placed += [left + a * x - b * y, top + b * x + a * y]
        red, green, blue, alpha = colour
        self._quads.append(_QUAD.pack(*placed, *area, red, green, blue, alpha * opacity, kind) * 4)
