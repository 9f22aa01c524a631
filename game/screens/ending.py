"""The ending, after the last course or any course's Extra levels."""

from math import hypot, sin
from random import Random
from typing import TYPE_CHECKING

from game.level.catalogue import Course
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.screens.credits import CreditsPage
from game.screens.language import _
from game.screens.logo import draw_logo
from game.screens.page import SELECT, Page
from game.screens.style import GOLD, MINT, MIST, PAPER, PINK, TILT, arrived
from game.screens.widgets.menu import Menu
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.widget import Headline
from game.store.statistics import lifetime
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_CONFETTI = 110
_KEPT_CLEAR = (Box(150, 280, 980, 360), Box(0, 660, 1280, 100))  # the words, and the prompts
_FADE_WITHIN = 70  # units of those
_LEVELLING_SECONDS = 3.5
_FIGURES_SHOWN = 5


class EndingPage(Page):
    def __init__(self, app: "App", course: Course) -> None:
        super().__init__(
            app, "", Menu(Box(495, 560, 300, 60), 54, [Headline(N_("Credits"), self.back)])
        )
        self._course = course
        chance = Random(course.id)
        self._confetti = [
            (chance.random(), chance.random(), chance.random()) for _each in range(_CONFETTI)
        ]

    def back(self) -> None:
        self.app.replace(CreditsPage(self.app))

    def prompts(self) -> list[Prompt]:
        return [SELECT]

    def draw_body(self, canvas: Canvas) -> None:
        age = self.age
        self._draw_confetti(canvas)
        settled = arrived(age, _LEVELLING_SECONDS, 0.6)
        draw_logo(canvas, 640, 160, 1.2, TILT * (1 - settled), 1 - 1.6 * settled)
        with canvas.moved(opacity=arrived(age, 0.6, 1.2)):
            words = _("Level at last").upper()
            canvas.text(words, 640, 312, 48, GOLD, Face.DISPLAY, align=0.5, room=1000)
            text = _("You have rolled to the very end of {course}. Thank you for playing.")
            text = text.format(course=_(self._course.name))
            canvas.paragraph(text, Box(190, 346, 900, 66), 22, PAPER, align=0.5)
        for index, (label, figure) in enumerate(
            lifetime(self.app.career.progress)[:_FIGURES_SHOWN]
        ):
            x = 640 + (index - _FIGURES_SHOWN // 2) * 200
            with canvas.moved(opacity=arrived(age, 0.4, 1.8 + index * 0.15)):
                canvas.text(figure, x, 454, 36, PAPER, Face.DISPLAY, align=0.5, room=185)
                canvas.text(_(label), x, 490, 18, MIST, align=0.5, room=185)

    def _draw_confetti(self, canvas: Canvas) -> None:
        age = self.age
        for index, (across, down, pace) in enumerate(self._confetti):
            y = (down * 800 + age * (50 + 70 * pace)) % 800 - 40
            x = across * 1280 + 24 * sin(age * (1 + pace) + index)
            nearest = min(_distance(box, x, y) for box in _KEPT_CLEAR)
            opacity = (0.4 + 0.5 * pace) * min(nearest / _FADE_WITHIN, 1)
            with canvas.moved(x, y, turn=age * 200 * (pace - 0.5), opacity=opacity):
                canvas.slab(Box(-7, -4, 14, 8), (GOLD, PINK, MINT)[index % 3])


def _distance(box: Box, x: float, y: float) -> float:
    return hypot(max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0))
