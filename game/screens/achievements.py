"""Achievements, with how far along each is, and the lifetime statistics."""

from typing import TYPE_CHECKING

from game.audio.cues import Cue
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.screens import icons
from game.screens.language import _
from game.screens.page import TABS, Page
from game.screens.style import GOLD, INK, MINT, MIST, PAPER, PINK, SHADE, faded, mixed
from game.screens.widgets.menu import Menu
from game.screens.widgets.tabs import Tabs
from game.screens.widgets.widget import Widget
from game.store.achievements import ACHIEVEMENTS, Achievement
from game.store.progress import Progress
from game.store.statistics import lifetime
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App


class _Badge(Widget):
    def __init__(self, achievement: Achievement, progress: Progress) -> None:
        super().__init__(achievement.name)
        self.span = 2
        self._description = achievement.description
        self._have, self._need = achievement.standing(progress)

    def press(self) -> Cue | None:
        return None

    def draw(self, canvas: Canvas) -> None:
        box, earned = self.box, self._have >= self._need
        self.draw_ground(canvas)
        empty = mixed(SHADE, faded(INK, 0.25), self.glow)
        star = mixed(GOLD, PINK, self.glow) if earned else empty
        canvas.icon(icons.MEDAL, box.x + 46, box.middle, 48, star)
        left, right = box.x + 88, box.right - 24
        if self._need > 1 and not earned:
            count = f"{self._have}/{self._need}"
            canvas.text(count, right, box.y + 20, 16, self.quiet_ink, align=1, room=90)
            bar = Box(right - 90, box.y + 33, 90, 5)
            canvas.slab(bar, empty)
            done = bar._replace(width=bar.width * self._have / self._need)
            canvas.slab(done, mixed(MINT, PINK, self.glow))
        ink = self.ink if earned else mixed(MIST, INK, self.glow)
        canvas.text(_(self.label), left, box.y + 26, 23, ink, room=right - left - 100)
        text, room = _(self._description), right - left
        canvas.text(text, left - 5, box.y + 56, 17, self.quiet_ink, Face.BODY, room=room)


class _Figure(Widget):
    def __init__(self, label: str, figure: str) -> None:
        super().__init__(label)
        self._figure = figure

    def press(self) -> Cue | None:
        return None

    def draw(self, canvas: Canvas) -> None:
        box, room = self.box, self.box.width - 50
        self.draw_ground(canvas)
        canvas.text(self._figure, box.x + 28, box.y + 29, 32, self.ink, Face.DISPLAY, room=room)
        canvas.text(_(self.label), box.x + 22, box.y + 59, 17, self.quiet_ink, room=room)


class AchievementsPage(Page):
    def __init__(self, app: "App") -> None:
        tabs = Tabs(TABS, [N_("Achievements"), N_("Statistics")], self._show)
        menu = Menu(Box(164, 172, 1060, 440), 80, columns=4, tabs=tabs)
        super().__init__(app, N_("Achievements"), menu)
        self._show(0)

    def draw_body(self, canvas: Canvas) -> None:
        earned = sum(each.id in self.app.career.progress.achievements for each in ACHIEVEMENTS)
        count = f"{earned}/{len(ACHIEVEMENTS)}"
        width = canvas.text(count, TABS.right, TABS.middle, 30, PAPER, Face.DISPLAY, align=1)
        canvas.icon(icons.MEDAL, TABS.right - width - 24, TABS.middle, 28, GOLD)

    def _show(self, index: int) -> None:
        progress = self.app.career.progress
        if index == 0:
            self.menu.fill([_Badge(each, progress) for each in ACHIEVEMENTS])
        else:
            self.menu.fill([_Figure(label, figure) for label, figure in lifetime(progress)])
