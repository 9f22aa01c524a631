"""Choosing a gauntlet: the shipped courses, playtest rounds and the user's packs."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.level.catalogue import Course, shipped_courses
from game.render.canvas import SLANT, Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.dialog import Dialog
from game.screens.gallery import Gallery
from game.screens.gauntlet_run import GauntletRun
from game.screens.language import _, clock
from game.screens.style import AMBER, DUSK, GOLD, INK, MIST, PAPER, SHADE, faded, mixed
from game.screens.thumbnails import Thumbnails
from game.screens.widgets.menu import Menu
from game.screens.widgets.widget import Action, Widget
from game.store.gauntlet import (
    artifacts_held,
    course_open,
    extras_open,
    last_played,
    level_in,
    may_begin_at_extras,
)
from game.store.progress import Progress
from game.store.rounds import opened_rounds
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_PICTURE_HEIGHT = 226


def lock_of(course: Course) -> str:
    return _("Finish {course} first").format(course=_((course.opens_after or "").title()))


class _Card(Widget):
    def __init__(
        self, course: Course, progress: Progress, pictures: Thumbnails, is_round: bool, play: Action
    ) -> None:
        super().__init__(course.name, play, course.description)
        self._course, self._progress, self._pictures = course, progress, pictures
        self._is_round = is_round
        run = progress.run(course.id)
        self._at = level_in(course, run.level) if run else None
        self.level = (self._at or course.levels[0]).path

    def _strip(self, top: float, height: float, inset: float = 0) -> Box:
        """Part of the card, which leans."""
        box = self.box
        lean = SLANT * (box.height / 2 - top - height / 2)
        return Box(box.x + lean + inset, box.y + top, box.width - 2 * inset, height)

    def _line(self, canvas: Canvas, top: float, label: str, figure: str) -> None:
        row = self._strip(top, 26, 22)
        taken = canvas.text(
            figure, row.right, row.middle, 20, self.ink, align=1, room=row.width / 2
        )
        canvas.text(label, row.x, row.middle, 18, self.quiet_ink, room=row.width - taken - 10)

    def draw(self, canvas: Canvas) -> None:
        course, record = self._course, self._progress.course(self._course.id)
        self.draw_frame(canvas)
        canvas.slab(self.box, mixed(DUSK, GOLD, self.glow))
        self._pictures.draw(canvas, self.level, self._strip(0, _PICTURE_HEIGHT))
        if not course_open(self._progress, course):
            picture = self._strip(0, _PICTURE_HEIGHT)
            canvas.slab(picture, faded(INK, 0.6))
            canvas.icon(icons.LOCK, picture.centre, picture.middle - 14, 56, PAPER)
        if status := self._status():
            tag = self._strip(_PICTURE_HEIGHT - 30, 30)
            canvas.slab(tag, faded(INK, 0.85))
            canvas.text(status, tag.x + 22, tag.middle, 17, PAPER, room=tag.width - 44)
        name = self._strip(_PICTURE_HEIGHT + 16, 48, 22)
        title = _(course.name).upper()
        canvas.text(title, name.x, name.middle, 34, self.ink, Face.DISPLAY, room=name.width)
        self._line(canvas, 300, _("Levels"), str(len(course.levels)))
        best = record.best_seconds
        self._line(canvas, 330, _("Best time"), clock(best) if best else "–")
        if course.shipped or course.extras:
            self._draw_artifacts(canvas)

    def _draw_artifacts(self, canvas: Canvas) -> None:
        course = self._course
        held, total = artifacts_held(self._progress, course)
        self._line(canvas, 360, _("Artifacts"), f"{held}/{total}")
        bar = self._strip(393, 8, 22)
        canvas.slab(bar, mixed(SHADE, faded(INK, 0.25), self.glow))
        canvas.slab(bar._replace(width=bar.width * held / total), mixed(AMBER, INK, self.glow))
        if course.extras:
            self._draw_extras(canvas)

    def _draw_extras(self, canvas: Canvas) -> None:
        course = self._course
        row, is_open = self._strip(414, 26, 22), extras_open(self._progress, course)
        colour = mixed(AMBER if is_open else MIST, INK, self.glow)
        canvas.icon(icons.ARTIFACT if is_open else icons.LOCK, row.x + 8, row.middle, 17, colour)
        extras = _("Extra levels: {count}").format(count=len(course.extras))
        canvas.text(extras, row.x + 25, row.middle, 18, colour, room=row.width - 25)

    def _status(self) -> str:
        if not course_open(self._progress, self._course):
            return lock_of(self._course)
        if self._at:
            return _("Now on {level}").format(level=_(self._at.name))
        if self._progress.course(self._course.id).finished:
            return _("Finished")
        return _("Playtest round") if self._is_round else ""


class CoursesPage(Gallery):
    def __init__(self, app: "App") -> None:
        menu = Menu(Box(150, 132, 1070, 462), 462, columns=4, gap=22)
        super().__init__(app, N_("Courses"), menu, "start")

    def refresh(self) -> None:
        listed: list[tuple[Course, str | None]] = [
            (each.course, each.name) for each in opened_rounds()
        ]
        listed += [(each, None) for each in (*shipped_courses(), *self.users.courses)]
        progress, pictures = self.app.career.progress, self.thumbnails
        cards = [
            _Card(course, progress, pictures, bool(name), partial(self._choose, course, name))
            for course, name in listed
        ]
        courses = [course for course, _name in listed]
        played = [] if self.menu.widgets else last_played(progress, courses)
        self.menu.fill(cards, courses.index(played[0]) if played else self.menu.focus)
        pictures.prepare(card.level for card in cards)

    def focused_level(self) -> Path | None:
        return card.level if isinstance(card := self.menu.focused, _Card) else None

    def _choose(self, course: Course, round_name: str | None) -> None:
        app, career = self.app, self.app.career
        if not course_open(career.progress, course):
            app.tell(lock_of(course), _(course.name))
            return

        def resume() -> None:
            self.play(GauntletRun(app, course, career.resume(course), round_name))

        def begin(at_extras: bool = False) -> None:
            self.play(GauntletRun(app, course, career.begin(course, at_extras), round_name))

        under_way = career.progress.run(course.id) is not None
        answers: dict[str, Action] = {N_("Continue"): resume} if under_way else {}
        answers[N_("Start from level 1")] = begin
        if may_begin_at_extras(career.progress, course):
            answers[N_("Play the Extra levels")] = partial(begin, True)
        if len(answers) == 1:
            begin()
        elif under_way:
            text = _("A run is under way. Starting another ends it; your records are kept.")
            app.push(Dialog(app, course.name, text, answers))
        else:
            text = _("You hold every artifact of this course.")
            app.push(Dialog(app, course.name, text, answers))
