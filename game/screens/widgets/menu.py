"""A list or grid of widgets with one focus, worked by stick, keys or pointer."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.audio.cues import Cue
from game.input.frame import InputFrame
from game.render.canvas import SLANT, Box, Canvas
from game.screens.style import DUSK, MIST, approach, arrived
from game.screens.widgets.tabs import Tabs
from game.screens.widgets.widget import Widget

_ON_TABS = -1
_STAGGER = 0.025  # seconds between one row's arrival and the next's


class Menu:
    """Rows step left as they go down, so that the whole block leans like the type."""

    def __init__(
        self,
        area: Box,
        row_height: float,
        widgets: Sequence[Widget] = (),
        *,
        columns: int = 1,
        gap: float = 8,
        tabs: Tabs | None = None,
    ) -> None:
        self.area, self.tabs = area, tabs
        self._row_height, self._columns, self._gap = row_height, columns, gap
        self._rows_shown = max(int((area.height + gap) / (row_height + gap)), 1)
        self._held: Widget | None = None  # under the pointer when its button went down
        self.focus = 0
        self.fill(widgets)

    def fill(self, widgets: Sequence[Widget], focus: int = 0) -> None:
        """Swaps the contents. The focus stays on the tabs if it is there."""
        self.widgets = list(widgets)
        starts = accumulate((widget.span for widget in widgets), initial=0)
        self._cells = [divmod(next(starts), self._columns) for _widget in widgets]  # row, column
        self._rows = self._cells[-1][0] + 1 if widgets else 0
        if self.focus != _ON_TABS:
            self.focus = max(min(focus, len(self.widgets) - 1), 0)
        self.age = 0.0
        self._first_row = 0
        self._reveal_focus()
        self._scroll = float(self._first_row)
        self._lay_out()

    @property
    def focused(self) -> Widget | None:
        return self.widgets[self.focus] if self.widgets and self.focus != _ON_TABS else None

    @property
    def visible(self) -> list[Widget]:
        rows = range(self._first_row, self._first_row + self._rows_shown)
        return [
            each for each, cell in zip(self.widgets, self._cells, strict=True) if cell[0] in rows
        ]

    def update(self, given: InputFrame, seconds: float) -> Cue | None:
        """Returns the sound of what happened."""
        self.age += seconds
        cue = self._point(given)
        # One a frame: a press may have closed the screen that this menu is on.
        if given.menu and not cue:
            cue = self._act(given.menu[0])
        self._scroll = approach(self._scroll, self._first_row, seconds)
        for index, widget in enumerate(self.widgets):
            widget.glow = approach(widget.glow, index == self.focus, seconds, 0.035)
        if self.tabs:
            self.tabs.glow = approach(self.tabs.glow, not self.focused, seconds, 0.035)
        self._lay_out()
        return cue

    def draw(self, canvas: Canvas) -> None:
        if self.tabs:
            self.tabs.draw(canvas)
        for widget, cell in zip(self.widgets, self._cells, strict=True):
            row = cell[0] - self._scroll
            within = min(row + 0.4, self._rows_shown - 0.6 - row, 0.4) / 0.4
            if within > 0:
                shown = arrived(self.age, 0.2, (row + cell[1]) * _STAGGER)
                with canvas.moved(-50 * (1 - shown), opacity=within * shown):
                    widget.draw(canvas)
        if self._rows > self._rows_shown:
            canvas.slab(self._bar(0, self._rows), DUSK)
            canvas.slab(self._bar(self._scroll, self._rows_shown), MIST)

    def _leaning(self, x: float, down: float, width: float, height: float) -> Box:
        return Box(x - SLANT * (down + height / 2), self.area.y + down, width, height)

    def _bar(self, first: float, count: float) -> Box:
        row = (self._rows_shown * (self._row_height + self._gap) - self._gap) / self._rows
        return self._leaning(self.area.right + 16, first * row, 6, count * row)

    def _lay_out(self) -> None:
        across = (self.area.width + self._gap) / self._columns
        for widget, (row, column) in zip(self.widgets, self._cells, strict=True):
            down = (row - self._scroll) * (self._row_height + self._gap)
            x = self.area.x + column * across
            widget.box = self._leaning(x, down, across * widget.span - self._gap, self._row_height)

    def _point(self, given: InputFrame) -> Cue | None:
        pointer = given.pointer
        if given.click and self.tabs and (cue := self.tabs.click(pointer)):
            return cue
        if given.dragging and not given.click and self._held:
            return self._held.drag(pointer) if given.pointer_moved else None
        self._held = None
        if given.wheel:
            self._scroll_to(self._first_row - round(given.wheel))
        under = next((each for each in self.visible if each.box.holds(pointer, SLANT)), None)
        if under is None:
            scrolls = self._rows > self._rows_shown
            if (
                given.dragging
                and scrolls
                and self._bar(0, self._rows).grown(12).holds(pointer, SLANT)
            ):
                share = (pointer[1] - self.area.y) / self.area.height
                self._scroll_to(round(share * self._rows - self._rows_shown / 2))
            return None
        if not (given.click or given.pointer_moved):
            return None
        before, self.focus = self.focus, self.widgets.index(under)
        if given.click:
            self._held = under
            return under.click(pointer)
        return "move" if self.focus != before else None

    def _scroll_to(self, row: int) -> None:
        self._first_row = max(min(row, self._rows - self._rows_shown), 0)
        if self.focused and self.focused not in self.visible:
            nearest = self.visible[0 if self._cells[self.focus][0] < self._first_row else -1]
            self.focus = self.widgets.index(nearest)

    def _act(self, action: str) -> Cue | None:
        widget = self.focused
        step = -1 if action in ("up", "left", "previous_tab") else 1
        if self.tabs and action in ("left", "right") and not widget:
            self.focus = _ON_TABS
            return self.tabs.adjust(step)
        if action in ("previous_tab", "next_tab"):
            return self.tabs.adjust(step) if self.tabs else None
        if action == "confirm":
            return widget.press() if widget else self._move_down(1)
        if action in ("up", "down"):
            return self._move_down(step)
        if action in ("left", "right") and widget:
            if self._columns == 1:
                return widget.adjust(step)
            return self._focus_on((self.focus + step) % len(self.widgets))
        return None

    def _move_down(self, step: int) -> Cue | None:
        """The rows form a ring, of which the tabs are one."""
        if not self.widgets:
            return None
        row, column = self._cells[self.focus] if self.focused else (self._rows, 0)
        row = (row + step) % (self._rows + bool(self.tabs))
        if row == self._rows:
            return self._focus_on(_ON_TABS)
        return self._focus_on(bisect_right(self._cells, (row, column)) - 1)

    def _focus_on(self, index: int) -> Cue | None:
        if index == self.focus:
            return None
        self.focus = index
        self._reveal_focus()
        return "move"

    def _reveal_focus(self) -> None:
        row = self._cells[self.focus][0] if self.focused else 0
        self._first_row = min(max(self._first_row, row - self._rows_shown + 1), row)
