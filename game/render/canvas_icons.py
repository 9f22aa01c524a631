"""Small drawings made of polygons, rasterised at whatever size they are shown."""

from math import cos, radians, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.render.text import Mask

Point = tuple[float, float]
_OVERSAMPLING = 4


class Stroke(NamedTuple):
    """A polygon within -1 to 1, with +y down. One that `erases` cuts a hole."""

    points: tuple[Point, ...]
    erases: bool = False


class Icon:
    def __init__(self, *strokes: Stroke) -> None:
        self._strokes = strokes

    def rasterise(self, pixels: int) -> Mask:
        """The origin is the middle."""
        half = pixels * _OVERSAMPLING / 2
        image = Image.new("L", (pixels * _OVERSAMPLING,) * 2)
        draw = ImageDraw.Draw(image)
        for stroke in self._strokes:
            points = [((x + 1) * half - 0.5, (y + 1) * half - 0.5) for x, y in stroke.points]
            draw.polygon(points, 0 if stroke.erases else 255)
        return Mask(image.reduce(_OVERSAMPLING), -(pixels // 2), -(pixels // 2))


def polygon(*coordinates: float, erases: bool = False) -> Stroke:
    """From x, y, x, y, ..."""
    return Stroke(tuple(zip(coordinates[::2], coordinates[1::2], strict=True)), erases)


def block(left: float, top: float, right: float, bottom: float, erases: bool = False) -> Stroke:
    return polygon(left, top, right, top, right, bottom, left, bottom, erases=erases)


def circle(radius: float, x: float = 0.0, y: float = 0.0, erases: bool = False) -> Stroke:
    angles = map(radians, range(0, 360, 4))
    return Stroke(tuple((x + radius * cos(a), y + radius * sin(a)) for a in angles), erases)


def star(points: int, outer: float, inner: float, erases: bool = False) -> Stroke:
    corners = [
        (radians(index * 180 / points), inner if index % 2 else outer)
        for index in range(points * 2)
    ]
    return Stroke(tuple((reach * sin(a), -reach * cos(a)) for a, reach in corners), erases)
