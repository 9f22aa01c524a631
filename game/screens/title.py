"""The first screen. To add a screen to the game, name it in `_PAGES`."""

from functools import partial
from math import sin
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from game.errors import AskewError
from game.input.frame import InputFrame
from game.level.catalogue import Course, find_level, shipped_courses
from game.render.canvas import Box, Canvas
from game.screens.attract import Attract
from game.screens.language import _, tag_of
from game.screens.logo import draw_logo
from game.screens.page import NARROW, SELECT, Page
from game.screens.stage import Scene
from game.screens.style import TILT
from game.screens.widgets.menu import Menu
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.widget import Headline
from game.store import replay_shelf
from game.store.gauntlet import level_in, next_course
from game.store.rounds import ROUND_SUFFIX, Round, open_round
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

# Screens are imported as they are opened, so that the title starts sooner.
_PAGES = {
    N_("Courses"): "courses:CoursesPage",
    N_("Practice"): "practice:PracticePage",
    N_("Replays"): "replays:ReplaysPage",
    N_("Achievements"): "achievements:AchievementsPage",
    N_("Options"): "options:OptionsPage",
    N_("Credits"): "credits:CreditsPage",
}
_MENU = Box(128, 256, 380, 392)
_SETTLED = 0.5  # seconds after which the menu has slid in, and there is time to build a level


class Title(Page):
    panel = NARROW

    def __init__(self, app: "App") -> None:
        self._courses = shipped_courses()
        self._play = Headline(action=self._play_next)
        items = [self._play]
        items += [Headline(label, partial(self._open, page)) for label, page in _PAGES.items()]
        items += [Headline(N_("Quit"), app.quit)]
        super().__init__(app, "", Menu(_MENU, _MENU.height // len(items) - 2, items, gap=2))
        self._attract = Attract(app)
        self._clock = 0.0
        app.on_drop = self.open_file
        app.panel.cover(app.canvas)

    def shown(self) -> None:
        super().shown()
        course = next_course(self.app.career.progress, self._courses)
        run = self.app.career.progress.run(course.id)
        ref = level_in(course, run.level) if run else None
        self._to_play = ref or course.levels[0]
        self._play.label = N_("Continue") if run else N_("Play")
        self._play.detail = tag_of(course, ref) if ref else _(course.name)

    def update(self, given: InputFrame, seconds: float) -> None:
        if self.age > _SETTLED:
            self.app.preloader.expect((self._attract.upcoming or self._to_play).path)
        super().update(given, seconds)

    def back(self) -> None:
        self.menu.focus = len(self.menu.widgets) - 1

    def prompts(self) -> list[Prompt]:
        return [SELECT]

    def scene(self, seconds: float) -> Scene | None:
        self._clock += seconds
        return self._attract.scene(seconds, may_cut=self.app.top is self)

    def draw_body(self, canvas: Canvas) -> None:
        rocking = sin(self._clock * 1.3)  # the ball speeds up toward the side that dips
        draw_logo(canvas, 308, 128, tilt=TILT + 1.5 * rocking, roll=-rocking)

    def leave(self) -> None:
        self._attract.close()

    def play_round(self, playtest: Round) -> None:
        self.app.return_to(self)
        self._run(playtest.course, playtest.name)

    def open_file(self, path: Path) -> None:
        """One that was dropped on the window."""
        from game.screens.practice_run import PracticeRun
        from game.screens.replays import offer_replay

        app, suffix = self.app, path.suffix.lower()
        if suffix == ROUND_SUFFIX:
            self.play_round(open_round(path))
        elif suffix == replay_shelf.SUFFIX:
            shelved = replay_shelf.add_replay(path)
            app.return_to(self)
            offer_replay(app, shelved)
        elif suffix == ".json":
            run = PracticeRun(app, find_level(str(path)))
            app.return_to(self)
            app.push(run)
        else:
            text = _("{file} is not a playtest round, a replay or a level.")
            raise AskewError(text.format(file=path.name))

    def _play_next(self) -> None:
        self._run(next_course(self.app.career.progress, self._courses))

    def _run(self, course: Course, round_name: str | None = None) -> None:
        from game.screens.gauntlet_run import GauntletRun

        self.app.push(GauntletRun(self.app, course, self.app.career.resume(course), round_name))

    def _open(self, page: str) -> None:
        self.app.push(resolve_name(f"game.screens.{page}")(self.app))
