"""What the game is made with."""

from typing import TYPE_CHECKING

from game.render.canvas import SLANT, Box, Canvas
from game.screens.language import _
from game.screens.page import Page
from game.screens.style import GOLD, PAPER
from game.screens.widgets.menu import Menu
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_CREDITS = (
    (N_("Levels, pictures and music"), N_("Made for Askew, with its own tools.")),
    (
        N_("Typeface"),
        N_("Kanit, by the Kanit Project Authors, under the SIL Open Font License."),
    ),
    (
        N_("Built with"),
        N_("Python, pygame-ce, ModernGL, Bullet, Manifold, NumPy, Pillow and pydantic."),
    ),
    (N_("In the tradition of"), N_("Super Monkey Ball, Neverball and the wooden labyrinth.")),
)


class CreditsPage(Page):
    panel = 760.0

    def __init__(self, app: "App") -> None:
        super().__init__(app, N_("Credits"), Menu(Box(0, 0, 0, 0), 50))

    def draw_body(self, canvas: Canvas) -> None:
        y = 160.0
        for heading, text in _CREDITS:
            x = 150 - (y - 160) * SLANT
            canvas.text(_(heading).upper(), x, y, 20, GOLD, room=580)
            y += 60 + canvas.paragraph(_(text), Box(x - 5, y + 18, 570, 66), 22, PAPER)
