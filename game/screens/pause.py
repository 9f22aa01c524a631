"""The pause menu. The screen that opens it says what is on it."""

from collections.abc import Callable, Sequence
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
_TALLEST_ROW, _GAP = 54, 4


class Pause(Page):
    panel = NARROW

    def __init__(
        self,
        app: "App",
        items: Callable[[], Sequence[Widget]],
        visit: Visit,
        tag: Callable[[], str],
    ) -> None:
        super().__init__(app, N_("Paused"), Menu(_MENU, _TALLEST_ROW))
        self._items, self._visit, self._tag = items, visit, tag

    def shown(self) -> None:
        """The options may have changed what is on offer."""
        items, was = self._items(), self.menu.focused
        focus = next((at for at, item in enumerate(items) if was and item.label == was.label), 0)
        self.menu = Menu(_MENU, min(_MENU.height // len(items), _TALLEST_ROW) - _GAP, gap=_GAP)
        self.menu.fill(items, focus)

    def update(self, given: InputFrame, seconds: float) -> None:
        if "pause" in given.pressed:
            given = InputFrame(menu=("back",))
        super().update(given, seconds)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(_(self._visit.level.name), 56, 128, 28, PAPER, room=490)
        attempt = _("Attempt {number}").format(number=max(self._visit.attempts, 1))
        canvas.text(" · ".join(filter(None, (self._tag(), attempt))), 56, 160, 18, MIST, room=480)
