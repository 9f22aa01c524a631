"""Practice on a level that is being written: each good save replaces it under the ball."""

import sys
from typing import TYPE_CHECKING

import pygame

from game.errors import AskewError
from game.input.frame import InputFrame
from game.level.built import Level
from game.level.catalogue import LevelRef
from game.play.drops import carried_over
from game.play.phase import Phase
from game.play.visit import Drop
from game.render.canvas import Canvas
from game.screens.language import _
from game.screens.pause import Pause
from game.screens.play import FRESH_HOLD, PlayScreen
from game.screens.practice_run import PracticeRun
from game.screens.stage import Scene
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.widget import Headline, Widget
from game.screens.workshop.finisher import Finisher
from game.screens.workshop.inspector import INSPECT_KEY, Inspector, keys_pressed
from game.screens.workshop.panels import draw_error, draw_reloaded
from game.screens.workshop.selection import spelt
from game.screens.workshop.watcher import Watcher
from game.store.attempt import FinishedAttempt
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

START_KEY = pygame.K_HOME

_INSPECT = Prompt("confirm", N_("Inspect"), N_("Tab"))
_TO_START = Prompt("confirm", N_("Real start"), N_("Home"))


class Workshop(PracticeRun):
    def __init__(self, app: "App", ref: LevelRef, watcher: Watcher) -> None:
        self.watcher, self._finisher = watcher, Finisher(app.stage.renderer)
        self._error_told: str | None = None
        self._reloaded_age = float("inf")
        super().__init__(app, ref, level=self.watcher.level)

    def tag(self) -> str:
        return _("Workshop")

    def attempt_ended(self, attempt: FinishedAttempt) -> None:
        super().attempt_ended(attempt)
        print(describe(attempt), flush=True)

    def update(self, given: InputFrame, seconds: float) -> None:
        self.reload_if_saved(seconds)
        keys = keys_pressed(self.app.events)
        # An author who turns to the editor wants to go on seeing the level, not the pause menu.
        if INSPECT_KEY in keys or given.interrupted:
            self.inspect()
            return
        if self.visit.drop and (START_KEY in keys or given.held.get("retry", 0.0) > FRESH_HOLD):
            self.drop_ball(None)
        super().update(given, seconds)

    def scene(self, seconds: float) -> Scene:
        if isinstance(self.app.top, Pause) and self.reload_if_saved(seconds, tell=True):
            self.app.pop()  # its items belong to the old version
            self.pause()
        return super().scene(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_status(canvas)

    def draw_status(self, canvas: Canvas) -> None:
        if error := self.watcher.error:
            draw_error(canvas, error.replace(str(self.ref.path), self.ref.path.name))
        else:
            draw_reloaded(canvas, self._reloaded_age)

    def prompts(self) -> list[Prompt]:
        if self.visit.phase is Phase.FLY_AROUND:
            return super().prompts()
        usual = [] if self.visit.phase in (Phase.BEAT, Phase.ROLLING) else super().prompts()
        return [*usual, _INSPECT, *[_TO_START] * bool(self.visit.drop)]

    def pause_items(self) -> list[Widget]:
        def inspect() -> None:
            self.app.return_to(self)
            self.inspect()

        help = N_("Fly about, scrub time, click parts and drop the ball.")
        return [Headline(N_("Inspect"), inspect, help), *super().pause_items()]

    def inspect(self) -> None:
        self.app.push(Inspector(self))

    def drop_ball(self, drop: Drop | None) -> None:
        """Every attempt begins there from now on; with None, at the level's start again."""
        self.visit.drop = drop
        self.visit.retry(fresh=True)

    def reload_if_saved(self, seconds: float, tell: bool = False) -> bool:
        """`tell` shows a broken save as a toast, for when this screen is not being drawn."""
        self._reloaded_age += seconds
        self._finisher.update(seconds)
        level = self.watcher.poll(seconds)
        if level:
            try:
                swap_level(self, level)
                self._finisher.drafted(level)
                self.refresh()
                self._reloaded_age = 0.0
            except AskewError as refusal:  # a theme is read only when the level is first drawn
                self.watcher.refuse(refusal)
        if (error := self.watcher.error) != self._error_told:
            self._error_told = error
            if error:
                print(error, file=sys.stderr)
                self.app.audio.cue("refuse")
            if error and tell:
                self.app.tell(error.splitlines()[0], _("Not loaded"))
        return self.visit.level is level


def swap_level(screen: PlayScreen, level: Level) -> None:
    """Puts a new version of the level under the ball."""
    screen.app.stage.load(level, draft=True)
    old = screen.visit
    ball = Drop(old.state, old.yaw)
    under_way = old.state.tick > 0 and not old.state.outcome
    old.retry()  # so that the attempt ends as a retry, and not as leaving the level
    screen.enter(level, old.circumstances.level_id, fly_around=False)
    visit = screen.visit
    visit.attempts, visit.falls = old.attempts, old.falls
    visit.drop = carried_over(old.drop, old.level, level) if old.drop else None
    if onward := carried_over(ball, old.level, level) if under_way else visit.drop:
        visit.carry_on(onward)


def describe(attempt: FinishedAttempt) -> str:
    """One line, which starts with how the attempt ended."""
    notes = [*["artifact"] * attempt.holds_artifact, *sorted(attempt.circumstances.assists)]
    line = f"{attempt.ending} {attempt.state.time:.3f} s at {spelt(attempt.state.position)}"
    return f"{line} ({', '.join(notes)})" if notes else line
