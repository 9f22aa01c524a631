"""A page that shows levels by their pictures, the user's own among them."""

from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.level.catalogue import UserLevels, user_courses
from game.render.offscreen import Standpoint
from game.screens.background import in_background
from game.screens.page import Page
from game.screens.screen import Screen
from game.screens.thumbnails import Thumbnails
from game.screens.widgets.menu import Menu

if TYPE_CHECKING:
    from game.screens.app import App

_DWELL = 0.15  # seconds in focus before a level is built, in case it is chosen


class Gallery(Page):
    def __init__(self, app: "App", heading: str, menu: Menu, view: Standpoint) -> None:
        super().__init__(app, heading, menu)
        self.thumbnails = Thumbnails(view)
        self.users = UserLevels((), ())
        self._focused: Path | None = None
        self._focused_for = 0.0
        # Each of the user's levels is built to check it, which the page does not wait for.
        self.reading: Future[UserLevels] | None = in_background(user_courses)

    def refresh(self) -> None:
        """Fills the menu from the progress and `users` as they now are."""
        raise NotImplementedError

    def focused_level(self) -> Path | None:
        """The one that would be played, were the focused item chosen."""
        raise NotImplementedError

    def shown(self) -> None:
        self.refresh()

    def update(self, given: InputFrame, seconds: float) -> None:
        if self.reading and self.reading.done():
            reading, self.reading = self.reading, None
            self.users = reading.result()
            if any(self.users):
                self.refresh()
        if (level := self.focused_level()) != self._focused:
            self._focused, self._focused_for = level, 0.0
        self._focused_for += seconds
        if level and self._focused_for > _DWELL:
            self.app.preloader.expect(level)
        super().update(given, seconds)

    def play(self, screen: Screen) -> None:
        self.thumbnails.release()
        self.app.push(screen)

    def leave(self) -> None:
        self.thumbnails.release()
