"""The grid of levels to practise, a tab for each course."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.level.catalogue import Course, Failure, LevelRef, shipped_courses, user_folder
from game.render.canvas import SLANT, Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.courses import lock_of
from game.screens.dialog import Dialog
from game.screens.folders import OPEN_FOLDER, open_folder
from game.screens.gallery import Gallery
from game.screens.language import _, clock
from game.screens.page import TABS
from game.screens.practice_run import PracticeRun
from game.screens.style import (
    AMBER,
    DUSK,
    GLASS,
    GOLD,
    INK,
    MEDAL_COLOURS,
    MIST,
    PAPER,
    PINK,
    SHADE,
    mixed,
)
from game.screens.thumbnails import Thumbnails
from game.screens.widgets.menu import Menu
from game.screens.widgets.tabs import Tabs
from game.screens.widgets.widget import Action, Widget
from game.store.gauntlet import course_open, last_played
from game.store.medals import MEDAL_LABELS, medal_times
from game.store.progress import LevelRecord
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_CAPTION = 30
_CHIP = 25
_MOST_PROBLEMS = 3
_OWN_LEVELS = N_("My levels")


class _Tile(Widget):
    """With no action it is locked."""

    def __init__(
        self, ref: LevelRef, record: LevelRecord, pictures: Thumbnails, play: Action | None
    ) -> None:
        super().__init__(action=play)
        self.ref, self.record, self._pictures = ref, record, pictures

    def draw(self, canvas: Canvas) -> None:
        box, ref = self.box, self.ref
        number = _("EX {number}").format(number=ref.number) if ref.extra else str(ref.number)
        self.draw_frame(canvas)
        if not self.action:
            canvas.slab(box, mixed(INK, DUSK, 0.6))
            canvas.icon(icons.LOCK, box.centre + 3, box.middle - 16, 28, SHADE)
            canvas.text(number, box.centre - 4, box.middle + 24, 22, SHADE, Face.DISPLAY, align=0.5)
            return
        picture = Box(box.x + SLANT * _CAPTION / 2, box.y, box.width, box.height - _CAPTION)
        caption = Box(box.x - SLANT * picture.height / 2, picture.bottom, box.width, _CAPTION)
        canvas.slab(box, mixed(DUSK, GOLD, self.glow))
        self._pictures.draw(canvas, ref.path, picture)
        left = caption.x + 12
        left += 8 + canvas.text(
            number, left, caption.middle, 17, self.quiet_ink, Face.DISPLAY, room=60
        )
        room = caption.right - left - 10
        canvas.text(_(ref.name), left, caption.middle, 18, self.ink, room=room)
        if self.record.cleared:
            self._draw_record(canvas, picture)

    def _draw_record(self, canvas: Canvas, picture: Box) -> None:
        """In the picture's top left corner, which an overview leaves empty."""
        record = self.record
        best = clock(record.best) if record.best else "–"
        lean = SLANT * (picture.height - _CHIP) / 2
        chip = Box(picture.x + lean, picture.y, canvas.measure(best, 16) + 66, _CHIP)
        canvas.slab(chip, GLASS)
        medal = MEDAL_COLOURS[record.medal] if record.medal else SHADE
        canvas.icon(icons.MEDAL, chip.x + 16, chip.middle, 17, medal)
        artifact = (icons.ARTIFACT, AMBER) if record.artifact else (icons.NO_ARTIFACT, MIST)
        canvas.icon(artifact[0], chip.x + 37, chip.middle, 17, artifact[1])
        canvas.text(best, chip.x + 52, chip.middle, 16, PAPER)


class _Broken(Widget):
    """One of the user's files that cannot be played."""

    def __init__(self, failure: Failure, explain: Action) -> None:
        super().__init__(action=explain, help=N_("This cannot be played. Select it to see why."))
        self._name = failure.path.name

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        self.draw_frame(canvas)
        canvas.slab(box, DUSK)
        canvas.text("!", box.centre + 4, box.middle - 18, 48, PINK, Face.DISPLAY, align=0.5)
        room = box.width - 24
        canvas.text(self._name, box.centre - 6, box.middle + 30, 18, MIST, align=0.5, room=room)


class _Folder(Widget):
    def draw(self, canvas: Canvas) -> None:
        box = self.box
        self.draw_frame(canvas)
        canvas.slab(box, DUSK)
        canvas.icon(icons.FOLDER, box.centre + 4, box.middle - 18, 44, MIST)
        label, room = _(self.label), box.width - 24
        canvas.text(label, box.centre - 6, box.middle + 30, 18, PAPER, align=0.5, room=room)


class PracticePage(Gallery):
    def __init__(self, app: "App") -> None:
        self._tabs = Tabs(TABS, [], self._show)
        menu = Menu(Box(164, 168, 1070, 442), 138, columns=5, gap=14, tabs=self._tabs)
        super().__init__(app, N_("Practice"), menu, "overview")
        self._shipped = shipped_courses()
        if played := last_played(app.career.progress, self._shipped):
            self._tabs.chosen = self._shipped.index(played[0])

    def refresh(self) -> None:
        users = self.users.courses
        own = next((each for each in users if each.id == "user"), Course("user", _OWN_LEVELS, ()))
        self._courses = [*self._shipped, own, *(each for each in users if each is not own)]
        self._tabs.names = [course.name for course in self._courses]
        self._show(self._tabs.chosen, self.menu.focus)

    def focused_level(self) -> Path | None:
        tile = self.menu.focused
        return tile.ref.path if isinstance(tile, _Tile) and tile.action else None

    def help(self) -> str:
        tile = self.menu.focused
        if isinstance(tile, _Folder):
            return _("Put level files, or packs of them, in {folder}").format(folder=user_folder())
        if not isinstance(tile, _Tile):
            return super().help()
        if tile.action:
            times = medal_times(tile.ref.par) if tile.ref.par else {}
            medals = (f"{_(MEDAL_LABELS[medal])} {clock(time)}" for medal, time in times.items())
            return "   ·   ".join((_(tile.ref.name), *medals))
        course = self._courses[self._tabs.chosen]
        if not course_open(self.app.career.progress, course):
            return lock_of(course)
        if tile.ref.extra:
            return _("Hold every artifact of the course to open its Extra levels.")
        return _("Reach this level in its course to practise it.")

    def _show(self, index: int, focus: int = 0) -> None:
        app, course = self.app, self._courses[index]
        refs, progress = course.levels + course.extras, app.career.progress
        opened = [
            ref
            for ref in refs
            if course_open(progress, course)
            and (not course.shipped or ref == refs[0] or progress.level(ref.id).reached)
        ]
        tiles: list[Widget] = []
        for ref in refs:
            play = partial(self._practise, opened[opened.index(ref) :]) if ref in opened else None
            tiles += [_Tile(ref, progress.level(ref.id), self.thumbnails, play)]
        if course.id == "user":
            tiles += [_Broken(each, partial(self._explain, each)) for each in self.users.failures]
            tiles += [_Folder(OPEN_FOLDER, partial(open_folder, user_folder()))]
        self.menu.fill(tiles, focus)
        self.thumbnails.prepare(ref.path for ref in opened)

    def _practise(self, refs: list[LevelRef]) -> None:
        self.play(PracticeRun(self.app, refs[0], refs[1:]))

    def _explain(self, failure: Failure) -> None:
        problems = failure.reason.replace(str(failure.path), failure.path.name).splitlines()
        if (more := len(problems) - _MOST_PROBLEMS) > 0:
            rest = _("And {count} more: askew check lists them.").format(count=more)
            problems = [*problems[:_MOST_PROBLEMS], rest]
        self.app.push(Dialog(self.app, N_("Not playable"), "\n".join(problems), {N_("Back"): None}))
