"""The pause menu. The screen that opens it says what is on it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.play.visit import Visit
from game.render.canvas import Box, Canvas
from game.screens.language import _
from game.screens.page import NARROW, Page
from game.screens.style import MIST, PAPER
from game.screens.widgets.menu import Menu
from game.screens.widgets.widget import Widget
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_MENU = Box(130, 196, 370, 410)


class Pause(Page):
    panel = NARROW

    def __init__(self, app: "App", items: Sequence[Widget], visit: Visit, tag: str) -> None:
        row = min(_MENU.height // len(items), 54)
        super().__init__(app, N_("Paused"), Menu(_MENU, row - 4, items, gap=4))
        self._visit, self._tag = visit, tag

    def update(self, given: InputFrame, seconds: float) -> None:
        if "pause" in given.pressed:
            given = InputFrame(menu=("back",))
        super().update(given, seconds)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(_(self._visit.level.name), 56, 128, 28, PAPER, room=490)
        attempt = _("Attempt {number}").format(number=max(self._visit.attempts, 1))
        canvas.text(" · ".join(filter(None, (self._tag, attempt))), 56, 160, 18, MIST, room=480)
