"""The logo: the name on a chequered plank that is not level, and the ball rolling on it."""

from math import degrees

from PIL import Image

from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.style import GOLD, INK, PAPER, PINK, TILT

_NAME = "ASKEW"  # a name, never translated
_SIZE = 112
_SQUARE = 15
_SQUARES = 32  # along the plank
_BALL = 74


def draw_logo(canvas: Canvas, x: float, y: float, zoom: float = 1.0, sway: float = 0.0) -> None:
    """Centred on `x`, `y`. `sway`, from -1 to 1, rocks the plank, and the ball rolls with it."""
    left, floor = -_SQUARE * _SQUARES / 2 * zoom, 28 * zoom
    size, ball = _SIZE * zoom, _BALL * zoom
    with canvas.moved(x, y, turn=TILT + sway * 1.5):
        for shift, colour in ((5 * zoom, PINK), (0, PAPER)):
            canvas.text(
                _NAME, left + 8 * zoom + shift, shift - 22 * zoom, size, colour, Face.DISPLAY
            )
        draw_chequer(canvas, left, floor, _SQUARE * zoom, _SQUARES)
        rolled = sway * 9 * zoom
        centre = -left - ball / 2 - 6 * zoom + rolled
        with canvas.moved(centre, floor - ball / 2 - zoom, turn=25 + degrees(rolled / ball * 2)):
            canvas.icon(icons.DISC, 0, 0, ball - 1, PAPER)
            canvas.icon(icons.QUARTERS, 0, 0, ball, PINK)


def draw_chequer(canvas: Canvas, x: float, y: float, square: float, count: int) -> None:
    """Two rows of slanted squares."""
    for column in range(count):
        row = column % 2
        box = Box(x + (column - row * 0.2) * square, y + row * square, square, square)
        canvas.slab(box, GOLD)


def window_icon(pixels: int = 64) -> Image.Image:
    icon = Image.new("RGBA", (pixels, pixels))
    for shape, colour, inset in (
        (icons.DISC, INK, 0),
        (icons.DISC, PAPER, 3),
        (icons.QUARTERS, PINK, 3),
    ):
        mask = shape.rasterise(pixels - 2 * inset).image.rotate(-25, Image.Resampling.BICUBIC)
        icon.paste(tuple(round(255 * each) for each in colour), (inset, inset), mask)
    return icon
