"""A finished course: its time, its artifacts and its splits."""

from typing import TYPE_CHECKING

from game.level.catalogue import Course
from game.render.canvas import SLANT, Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.ending import EndingPage
from game.screens.language import _, clock, lead
from game.screens.page import SELECT, Page
from game.screens.style import AMBER, DUSK, GOLD, MEDAL_COLOURS, MIST, PAPER, SHADE, arrived
from game.screens.widgets.menu import Menu
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.widget import Headline
from game.store.gauntlet import CourseResult, artifacts_held, extras_open, level_in
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_SPLITS = Box(590, 122, 640, 486)
_SPLIT_ROWS = 18
_COUNT_UP_SECONDS = 0.9


class ResultsPage(Page):
    def __init__(
        self, app: "App", course: Course, result: CourseResult, is_round: bool = False
    ) -> None:
        menu = Menu(Box(76, 530, 360, 60), 54, [Headline(N_("Continue"), self.back)])
        super().__init__(app, N_("Course clear"), menu)
        self.course, self.result = course, result
        self._is_round = is_round  # whose levels win no medal or artifact
        app.audio.cue("course_clear")

    def back(self) -> None:
        if self.result.ending:
            self.app.replace(EndingPage(self.app, self.course))
        else:
            self.app.pop()

    def prompts(self) -> list[Prompt]:
        return [SELECT]

    def help(self) -> str:
        if self._is_round and self.app.telemetry.enabled:
            return _("Quit the game, and it will show you the file to send back.")
        if self.course.extras and not extras_open(self.app.career.progress, self.course):
            return _("Hold every artifact of the course to open its Extra levels.")
        return ""

    def draw_body(self, canvas: Canvas) -> None:
        result = self.result
        canvas.text(_(self.course.name).upper(), 142, 164, 40, PAPER, Face.DISPLAY, room=400)
        if result.seconds is None:
            words = _("Time forfeited") if result.forfeited else _("Extra levels")
            canvas.text(words, 126, 246, 40, MIST, Face.DISPLAY, room=400)
        elif (share := arrived(self.age, _COUNT_UP_SECONDS)) < 1:
            canvas.figures(clock(result.seconds * share), 122, 246, 88, GOLD)
        else:
            canvas.text(clock(result.seconds), 122, 246, 88, GOLD, Face.DISPLAY)
        for row, (label, figure) in enumerate(self._facts()):
            box = Box(106 - row * 52 * SLANT, 322 + row * 52, 380, 46)
            canvas.slab(box, DUSK)
            canvas.text(label, box.x + 22, box.middle, 20, MIST, room=200)
            canvas.text(figure, box.right - 22, box.middle, 24, PAPER, align=1, room=130)
        self._draw_splits(canvas)

    def _facts(self) -> list[tuple[str, str]]:
        result, facts = self.result, []
        if result.seconds is not None and result.previous_best is not None:
            label = _("New best") if result.best_time else _("Against your best")
            facts += [(label, lead(result.seconds - result.previous_best))]
        facts += [(_("Falls and retries"), str(result.failures))]
        if self.course.shipped or self.course.extras:
            held, total = artifacts_held(self.app.career.progress, self.course)
            facts += [(_("Artifacts"), f"{held}/{total}")]
        return facts

    def _draw_splits(self, canvas: Canvas) -> None:
        splits = self.result.splits[-2 * _SPLIT_ROWS :]
        columns = 1 if len(splits) <= _SPLIT_ROWS else 2
        rows = max(-(-len(splits) // columns), 1)
        width, height = _SPLITS.width / columns, min(_SPLITS.height / rows, 48)
        size = min(height * 0.55, 20)
        heading = _("Course clock").upper()
        canvas.text(heading, _SPLITS.right - 20, _SPLITS.y - 16, 15, MIST, align=1, room=300)
        for index, split in enumerate(splits):
            column, row = divmod(index, rows)
            x = _SPLITS.x + column * width - row * height * SLANT
            box = Box(x, _SPLITS.y + row * height, width - 10, height - 3)
            ref, left = level_in(self.course, split.level), x + (22 if self._is_round else 66)
            with canvas.moved(opacity=arrived(self.age, 0.2, 0.2 + index * 0.03)):
                canvas.slab(box, DUSK)
                if not self._is_round:
                    self._draw_prizes(canvas, split.level, box, size)
                figure = clock(split.seconds) if split.version else _("Skipped")
                right = box.right - 14
                right -= canvas.text(figure, right, box.middle, size, PAPER, align=1, room=100)
                name = _(ref.name) if ref else split.level
                canvas.text(name, left, box.middle, size, MIST, room=right - left - 10)

    def _draw_prizes(self, canvas: Canvas, level_id: str, box: Box, size: float) -> None:
        record = self.app.career.progress.level(level_id)
        medal = MEDAL_COLOURS[record.medal] if record.medal else SHADE
        canvas.icon(icons.MEDAL, box.x + 22, box.middle, size, medal)
        canvas.icon(
            icons.ARTIFACT, box.x + 46, box.middle, size, AMBER if record.artifact else SHADE
        )
