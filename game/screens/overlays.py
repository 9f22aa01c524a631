"""What is drawn under and over whichever screen is on top: the panel, the wipe and toasts."""

from collections import deque
from math import ceil
from typing import NamedTuple

from game.render.canvas import SLANT, Box, Canvas
from game.render.canvas_icons import Icon
from game.render.text import Face
from game.screens.style import DUSK, GOLD, INK, PAPER, PINK, approach, arrived, mixed

_STRIPES = ((0.0, 14.0, PINK), (22.0, 5.0, GOLD))  # gap from the edge, width, colour
_WIPE_SECONDS = 0.35
_HEM, _HEM_SQUARE, _HEM_COLUMNS = mixed(INK, DUSK, 0.4), 45, 9


def _draw_curtain(canvas: Canvas, reach: float) -> None:
    """Covers the window up to a slanted edge, which crosses x = 0 half way down."""
    width = reach + canvas.height * SLANT
    canvas.slab(Box(-width, 0, width, canvas.height), INK)
    for gap, width, colour in _STRIPES:
        canvas.slab(Box(gap - 0.5, 0, width, canvas.height), colour)


def _draw_chequered_hem(canvas: Canvas) -> None:
    """A faint flag that shrinks away from the curtain's edge."""
    for row in range(ceil(canvas.height / _HEM_SQUARE)):
        top = row * _HEM_SQUARE
        edge = SLANT * (canvas.height - _HEM_SQUARE - 2 * top) / 2
        for column in range(row % 2, _HEM_COLUMNS, 2):
            square = Box(edge - (column + 1) * _HEM_SQUARE, top, _HEM_SQUARE, _HEM_SQUARE)
            canvas.slab(square.grown(-_HEM_SQUARE / 2 * column / _HEM_COLUMNS), _HEM)


class Panel:
    """The dark ground of the menus. It slides from one screen's width to the next's."""

    _AWAY = -200.0  # far enough left to take the stripes with it

    def __init__(self) -> None:
        self._edge = self._AWAY

    def cover(self, canvas: Canvas) -> None:
        self._edge = canvas.width - self._AWAY

    def share(self, canvas: Canvas) -> float:
        """Of the window's width that it hides."""
        return max(self._edge, 0.0) / canvas.width

    def covers(self, canvas: Canvas) -> bool:
        return self._edge > canvas.width + canvas.height * SLANT / 2

    def update(self, reach: float, seconds: float) -> None:
        self._edge = approach(self._edge, reach or self._AWAY, seconds, 0.06)

    def draw(self, canvas: Canvas) -> None:
        if self._edge > self._AWAY + 20:
            with canvas.moved(self._edge):
                _draw_curtain(canvas, self._edge)
                canvas.keep("panel", None, lambda: _draw_chequered_hem(canvas))


class Wipe:
    """Hides a cut, and sweeps away."""

    def __init__(self) -> None:
        self._age = _WIPE_SECONDS

    def start(self) -> None:
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += min(seconds, 1 / 30)  # the frame that loaded the level was a long one

    def draw(self, canvas: Canvas) -> None:
        if self._age < _WIPE_SECONDS:
            margin = canvas.height * SLANT
            left = 1 - arrived(self._age, _WIPE_SECONDS)
            edge = (canvas.width + 2 * margin) * left - margin
            with canvas.moved(edge):
                _draw_curtain(canvas, edge)


class Toast(NamedTuple):
    text: str
    heading: str
    icon: Icon | None

    @property
    def seconds(self) -> float:
        """Long enough to read."""
        return min(2.2 + len(self.text) / 30, 10.0)


class Toasts:
    """Short messages, one after another, that never stop play."""

    _WIDTH = 400

    def __init__(self) -> None:
        self.waiting: deque[Toast] = deque()
        self._age = 0.0

    def add(self, toast: Toast) -> None:
        if toast not in self.waiting:
            self.waiting.append(toast)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            if self._age > self.waiting[0].seconds:
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas, in_play: bool) -> None:
        """In play the minimap has the top right, and on a page the menu has the left."""
        if not self.waiting:
            return
        toast = self.waiting[0]
        shown = min(arrived(self._age), arrived(toast.seconds - self._age, 0.2))
        away = (self._WIDTH + 80) * (1 - shown)
        x, y = (-8 - away, 108) if in_play else (canvas.width - self._WIDTH - 20 + away, 24)
        with canvas.moved(x, y):
            canvas.keep("toast", toast, lambda: self._draw_toast(canvas, toast))

    def _draw_toast(self, canvas: Canvas, toast: Toast) -> None:
        left, top = 78 if toast.icon else 42, 36 if toast.heading else 12
        room = self._WIDTH - left
        lines = min(len(canvas.lines(toast.text, 17, room)), 8)
        text = Box(left, top, room, lines * canvas.leading(17) + 1)
        box = Box(0, 0, self._WIDTH + 30, text.bottom + 11)
        slant = min(SLANT, 24 / box.height)  # a tall one would lean into its text
        canvas.slab(box.shifted(5, 5), INK, slant)
        canvas.slab(box, GOLD if toast.icon else PAPER, slant)
        if toast.icon:
            canvas.icon(toast.icon, 44, box.middle, 40, PINK)
        canvas.text(toast.heading.upper(), left, 22, 20, INK, Face.DISPLAY, room=room)
        canvas.paragraph(toast.text, text, 17, INK)
