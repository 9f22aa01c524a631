"""The typeface: measuring, wrapping and rasterising lines of text."""

from enum import Enum
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.paths import ASSETS

CAP_HEIGHT = 0.65  # of the type's size
_MEASURING_SIZE = 200  # pixels; large, so that hinting does not bend the widths
# In characters: a stranger's level may have a name, or a list of faults, of any length.
_LONGEST_LINE, _LONGEST_TEXT = 400, 1200


class Face(Enum):
    DISPLAY = "Kanit-ExtraBoldItalic.ttf"
    LABEL = "Kanit-SemiBoldItalic.ttf"
    BODY = "Kanit-Regular.ttf"


class Mask(NamedTuple):
    """Coverage, and the place of its top left corner from its origin, in pixels."""

    image: Image.Image
    left: int = 0
    top: int = 0


@lru_cache(maxsize=96)
def _font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ASSETS / "fonts" / face.value, pixels)


@lru_cache(maxsize=4096)
def width_of(line: str, face: Face) -> float:
    """In units of the type's size."""
    return _font(face, _MEASURING_SIZE).getlength(line) / _MEASURING_SIZE


@cache
def _cell(glyph: str) -> float:
    """Of a figure. The italic's digits overhang and interlock."""
    if glyph.isdigit():
        return max(width_of(digit, Face.DISPLAY) for digit in "0123456789") * 0.92
    return width_of(glyph, Face.DISPLAY)


@lru_cache(maxsize=256)
def figure_cells(figure: str) -> tuple[list[float], float]:
    """Where each glyph's cell starts, and their whole width. All digits have cells of one width."""
    *starts, width = accumulate(map(_cell, figure), initial=0.0)
    return starts, width


@lru_cache(maxsize=256)
def inset(glyph: str, place: int) -> float:
    """Of a glyph in its cell. A leading 1 keeps close to the rest."""
    spare = _cell(glyph) - width_of(glyph, Face.DISPLAY)
    return spare / 2 if place else spare


def rasterise(line: str, face: Face, pixels: int) -> Mask:
    """The origin is the left end of the baseline."""
    font = _font(face, pixels)
    left, top, right, bottom = map(int, font.getbbox(line, anchor="ls"))
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), line, 255, font, anchor="ls")
    return Mask(image, left, top)


@lru_cache(maxsize=4096)
def one_line(text: str) -> str:
    return " ".join(text[:_LONGEST_LINE].split())


@lru_cache(maxsize=512)
def shortened(line: str, face: Face, room: float) -> str:
    """`line`, cut with an ellipsis to `room` in units of the type's size."""
    if width_of(line, face) <= room:
        return line
    return line[: _fitting(line, face, room - width_of("…", face))].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, room: float) -> tuple[str, ...]:
    """Lines no wider than `room`. A word too long for one, such as a path, is broken."""
    lines = []
    for paragraph in text[:_LONGEST_TEXT].splitlines():
        rest = paragraph.strip()
        while (count := max(_fitting(rest, face, room), 1)) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


def _fitting(line: str, face: Face, room: float) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(line), _LONGEST_LINE)
    middle = high  # most lines fit whole
    while low < high:
        if width_of(line[:middle], face) <= room:
            low = middle
        else:
            high = middle - 1
        middle = (low + high + 1) // 2
    return low
