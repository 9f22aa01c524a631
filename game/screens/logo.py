"""The logo: the name on a chequered plank that is not level, and the ball rolling along it."""

from math import degrees

from PIL import Image

from game.render.canvas import SLANT, Box, Canvas
from game.render.text import CAP_HEIGHT, Face
from game.screens import icons
from game.screens.style import BLUE, GOLD, PAPER, PINK, TILT

_NAME = "ASKEW"  # a name, never translated
_SIZE = 124
_SQUARE = 14
_SQUARES = 31  # along the plank
_BALL = 52
_BALL_TRACK = (30, 44)  # the middle of its run along the top of the letters, and its reach
_BALL_LAYERS = ((icons.DISC, PAPER, 1.0), (icons.DISC, BLUE, 0.84), (icons.SPARK, PAPER, 0.68))


def draw_logo(
    canvas: Canvas, x: float, y: float, zoom: float = 1.0, tilt: float = TILT, roll: float = 0.0
) -> None:
    """Centred on `x`, `y`. `roll`, from -1 to 1, is where the ball is."""
    size, ball = _SIZE * zoom, _BALL * zoom
    with canvas.moved(x, y, turn=tilt):
        for shift, colour in ((5 * zoom, PINK), (0, PAPER)):
            canvas.text(_NAME, shift, shift, size, colour, Face.DISPLAY, align=0.5)
        left = (-_SQUARE * _SQUARES / 2 - 10) * zoom
        draw_chequer(canvas, left, 54 * zoom, _SQUARE * zoom, _SQUARES)
        along = (_BALL_TRACK[0] + _BALL_TRACK[1] * roll) * zoom
        with canvas.moved(along, -(size * CAP_HEIGHT + ball) / 2, turn=degrees(along / ball * 2)):
            for icon, colour, share in _BALL_LAYERS:
                canvas.icon(icon, 0, 0, ball * share, colour)


def draw_chequer(
    canvas: Canvas, x: float, y: float, square: float, count: int, rows: int = 2
) -> None:
    """`x` is the left end of the top row."""
    for row in range(rows):
        for column in range(row % 2, count, 2):
            box = Box(x + (column - row * SLANT) * square, y + row * square, square, square)
            canvas.slab(box, GOLD)


def window_icon(pixels: int = 64) -> Image.Image:
    picture = Image.new("RGBA", (pixels, pixels))
    for icon, colour, share in _BALL_LAYERS:
        inset = round(pixels * (1 - share) / 2)
        mask = icon.rasterise(pixels - 2 * inset).image
        picture.paste(tuple(round(255 * each) for each in colour), (inset, inset), mask)
    return picture
