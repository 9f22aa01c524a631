"""A tester's rating and note for a level, typed or picked from keys on the screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.play.visit import Visit
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.language import _
from game.screens.page import Page
from game.screens.style import DUSK, GOLD, INK, MIST, PAPER, SHADE
from game.screens.widgets.menu import Menu
from game.screens.widgets.widget import Key, Widget
from game.store.telemetry.records import NOTE_LIMIT
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_COLUMNS = 10
_LETTERS = "qwertyuiopasdfghjkl'zxcvbnm,.?"
_NOTE = Box(150, 126, 1030, 132)
_NOTE_LINES = 3
_DONE = 5  # its place in the menu, after the stars


class _Star(Widget):
    def __init__(self, page: "FeedbackPage", worth: int) -> None:
        super().__init__(
            action=partial(setattr, page, "rating", worth), help=N_("How good was it?")
        )
        self._page, self._worth = page, worth

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        canvas.slab(self.box, DUSK)
        lit = self._worth <= (self._page.rating or 0)
        canvas.icon(icons.STAR, self.box.centre, self.box.middle, 36, GOLD if lit else SHADE)


class FeedbackPage(Page):
    input_mode = "text"

    def __init__(self, app: "App", visit: Visit) -> None:
        self._visit = visit
        self.rating: int | None = None
        self.note = ""
        widgets: list[Widget] = [_Star(self, worth) for worth in range(1, 6)]
        widgets += [Key(_("Done"), self.back)]
        widgets += [Key(letter, partial(self._type, letter)) for letter in _LETTERS]
        widgets += [
            Key(_("Space"), partial(self._type, " ")),
            Key(_("Delete"), partial(self._type, "\b")),
        ]
        widgets[_DONE].span, widgets[-2].span, widgets[-1].span = 5, 7, 3
        menu = Menu(Box(134, 276, 1030, 330), 56, widgets, columns=_COLUMNS)
        super().__init__(app, N_("Rate level"), menu)

    def update(self, given: InputFrame, seconds: float) -> None:
        if given.typed:
            self._type(given.typed)
            self.menu.focus = _DONE  # so that Enter ends the note
        super().update(given, seconds)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.slab(_NOTE, PAPER)
        left, room = _NOTE.x + 32, _NOTE.width - 64
        lines = canvas.lines(self.note + "|", 20, room)[-_NOTE_LINES:]
        if not self.note:
            lines = (_("What did you make of {level}?").format(level=_(self._visit.level.name)),)
        for row, line in enumerate(lines):
            ink = INK if self.note else SHADE
            canvas.text(line, left, _NOTE.y + 32 + row * 34, 20, ink, Face.BODY, room=room)
        count = f"{len(self.note)}/{NOTE_LIMIT}"
        canvas.text(count, _NOTE.right + 8, _NOTE.y - 16, 16, MIST, align=1)

    def _type(self, text: str) -> None:
        for character in text:
            self.note = (
                self.note[:-1] if character == "\b" else (self.note + character)[:NOTE_LIMIT]
            )

    def back(self) -> None:
        """However the page is left, what was written is kept."""
        app, visit = self.app, self._visit
        if self.rating or self.note.strip():
            app.telemetry.note(visit.level, visit.circumstances, self.rating, self.note.strip())
            if visit.circumstances.round:
                app.tell(_("It will be in the file that you send back."), _("Thank you"))
            else:
                app.tell(_("It is kept on this computer until you export it."), _("Thank you"))
        app.pop()
