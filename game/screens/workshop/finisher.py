"""A save is first shown from a draft of its picture. This makes the lasting one while it plays."""

from concurrent.futures import Future
from functools import partial

from game.level.built import Level
from game.render.plan import Plan
from game.render.renderer import Renderer
from game.screens.background import in_background

WAIT_SECONDS = 0.5  # after a save, as another often follows it


class Finisher:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._drafted: Level | None = None
        self._making: Future[Plan] | None = None
        self._waited = 0.0

    def drafted(self, level: Level) -> None:
        """In place of any earlier version."""
        self._drafted, self._making, self._waited = level, None, 0.0

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._drafted and self._waited >= WAIT_SECONDS:
            self._making = in_background(partial(Plan, self._drafted, self._renderer.theme))
            self._drafted = None
        elif self._making and self._making.done():
            self._renderer.refine(self._making.result())
            self._making = None
