"""A menu screen: a heading, a menu, a line of help and the prompts, on the dark panel."""

from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.render.canvas import LEAST_SIZE, Box, Canvas
from game.render.text import Face
from game.screens.language import _
from game.screens.logo import draw_chequer
from game.screens.screen import Screen
from game.screens.style import MIST, PAPER, PINK, arrived
from game.screens.widgets.menu import Menu
from game.screens.widgets.prompts import Prompt, clicked, draw_prompts
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

WIDE, NARROW = 1400.0, 540.0  # the panel's reach
TABS = Box(150, 116, 1070, 36)
SELECT, BACK = Prompt("confirm", N_("Select")), Prompt("back", N_("Back"))
NEXT_TAB, CHANGE = Prompt("next_tab", N_("Next tab")), Prompt("right", N_("Change"), "← →")


class Page(Screen):
    """It is laid out in 1280 by 720 units, at the left of the window and half way down."""

    panel = WIDE

    def __init__(self, app: "App", heading: str, menu: Menu) -> None:
        super().__init__(app)
        self.heading, self.menu = heading, menu
        self._prompt_places: dict[Prompt, Box] = {}

    def shown(self) -> None:
        self.menu.age = 0.0

    def back(self) -> None:
        self.app.pop()

    def prompts(self) -> list[Prompt]:
        points, focused = self.app.controls.device == "mouse", self.menu.focused
        prompts = []
        if focused and focused.adjustable and not points:
            prompts += [CHANGE]
        elif focused and (focused.action or focused.adjustable):
            prompts += [SELECT]
        if self.menu.tabs and not points:
            prompts += [NEXT_TAB]
        return [*prompts, BACK]

    def help(self) -> str:
        """Translated."""
        return _(self.menu.focused.help) if self.menu.focused else ""

    def draw_body(self, canvas: Canvas) -> None:
        """Whatever the page shows besides its menu."""

    def update(self, given: InputFrame, seconds: float) -> None:
        given = given._replace(pointer=(given.pointer[0], given.pointer[1] - self._top))
        clicked_back = given.click and clicked(self._prompt_places, given.pointer) == "back"
        if "back" in given.menu or clicked_back:
            self.app.audio.cue("back")
            self.back()
        elif cue := self.menu.update(given, seconds):
            self.app.audio.cue(cue)

    def draw(self, canvas: Canvas) -> None:
        shown = arrived(self.age)
        with canvas.moved(0, self._top):
            with canvas.moved(-240 * (1 - shown), opacity=shown):
                self._draw_heading(canvas)
            self.menu.draw(canvas)
            with canvas.moved(-40 * (1 - shown), opacity=shown):
                self.draw_body(canvas)
            room = min(self.panel - 130, 1100)
            with canvas.moved(opacity=shown):
                canvas.paragraph(self.help(), Box(56, 614, room, 50), 18, MIST)
                self._prompt_places = draw_prompts(
                    canvas, self.app.controls, self.prompts(), 56, 684, room=room - 20
                )

    @property
    def _top(self) -> float:
        return (self.app.canvas.height - LEAST_SIZE[1]) / 2

    def _draw_heading(self, canvas: Canvas) -> None:
        if not self.heading:
            return
        heading, room = _(self.heading).upper(), min(self.panel - 150, 760)
        width = min(canvas.measure(heading, 44, Face.DISPLAY), room)
        banner = Box(-20, 32, width + 110, 62)
        canvas.slab(banner, PINK)
        draw_chequer(canvas, banner.right + 4.2, banner.y, banner.height / 4, 3, rows=4)
        canvas.text(heading, 56, banner.middle, 44, PAPER, Face.DISPLAY, room=room)
