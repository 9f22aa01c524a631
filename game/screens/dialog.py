"""A few sentences, and a choice of answers."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.render.canvas import Box, Canvas
from game.screens.page import Page
from game.screens.style import PAPER
from game.screens.widgets.menu import Menu
from game.screens.widgets.widget import Action, Headline

if TYPE_CHECKING:
    from game.screens.app import App

_TEXT = Box(140, 140, 640, 250)


class Dialog(Page):
    """Any answer closes it. `text` is translated already."""

    panel = 820.0

    def __init__(
        self, app: "App", heading: str, text: str, answers: Mapping[str, Action | None]
    ) -> None:
        self.text = text
        height = min(len(app.canvas.lines(text, 24, _TEXT.width)) * app.canvas.leading(24), 250)
        area = Box(124, _TEXT.y + height + 36, 480, 180)
        items = [Headline(label, partial(self._answer, then)) for label, then in answers.items()]
        super().__init__(app, heading, Menu(area, 52, items, gap=4))

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, _TEXT, 24, PAPER)

    def _answer(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()
