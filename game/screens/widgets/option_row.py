"""A row that shows one setting and changes it at once."""

from collections.abc import Callable
from typing import Any

from game.audio.cues import Cue
from game.option import Option
from game.render.canvas import Box, Canvas
from game.render.canvas_icons import Point
from game.screens import icons
from game.screens.language import _
from game.screens.style import INK, MINT, MIST, PINK, SHADE, faded, mixed
from game.screens.widgets.widget import Widget

_CONTROL = 300  # units, at the right of the row
_FIGURE = 90


class OptionRow(Widget):
    adjustable = True

    def __init__(
        self, option: Option, read: Callable[[], Any], write: Callable[[Any], object]
    ) -> None:
        super().__init__(option.label, help=option.help)
        self.option, self._read, self._write = option, read, write
        self._sliding = False

    def press(self) -> Cue | None:
        return None if self.option.kind == "slider" else self.adjust(1)

    def adjust(self, step: int) -> Cue | None:
        return self._set(self.option.stepped(self._read(), step))

    def click(self, pointer: Point) -> Cue | None:
        control = self._control
        if self.option.kind == "slider":
            self._sliding = self.track.grown(18).holds(pointer)
            return self.drag(pointer)
        return self.adjust(-1 if control.x - 20 < pointer[0] < control.x + 60 else 1)

    def drag(self, pointer: Point) -> Cue | None:
        if not self._sliding:
            return None
        return self._set(self.option.at_share((pointer[0] - self.track.x) / self.track.width))

    @property
    def track(self) -> Box:
        control = self._control
        return Box(control.x, control.middle - 4, control.width - _FIGURE, 8)

    def draw(self, canvas: Canvas) -> None:
        box, control, value = self.box, self._control, self._read()
        self.draw_ground(canvas)
        canvas.text(
            _(self.label), box.x + 22, box.middle, 22, self.ink, room=control.x - box.x - 44
        )
        text = self.option.text(value)
        empty, full = mixed(SHADE, faded(INK, 0.25), self.glow), mixed(MINT, PINK, self.glow)
        if self.option.kind == "slider":
            track = self.track
            filled = track.width * self.option.share(value)
            canvas.slab(track, empty)
            canvas.slab(track._replace(width=filled), full)
            canvas.slab(Box(track.x + filled - 5, box.middle - 11, 10, 22), self.ink)
            canvas.text(text, control.right, box.middle, 20, self.ink, align=1, room=_FIGURE - 14)
        elif self.option.kind == "toggle":
            switch = Box(self.track.right - 56, box.middle - 11, 56, 22)
            canvas.slab(switch, full if value else empty)
            knob = Box(switch.x + (31 if value else 3), switch.y + 3, 22, 16)
            canvas.slab(knob, INK if value else mixed(MIST, INK, self.glow))
            canvas.text(
                _(text), control.right, box.middle, 20, self.ink, align=1, room=_FIGURE - 14
            )
        else:
            canvas.icon(icons.LEFT, control.x + 6, box.middle, 16, self.quiet_ink)
            canvas.icon(icons.RIGHT, control.right - 6, box.middle, 16, self.quiet_ink)
            room = control.width - 50
            canvas.text(_(text), control.centre, box.middle, 20, self.ink, align=0.5, room=room)

    @property
    def _control(self) -> Box:
        return Box(self.box.right - 24 - _CONTROL, self.box.y, _CONTROL, self.box.height)

    def _set(self, value: Any) -> Cue | None:
        if value == self._read():
            return None
        self._write(value)
        return "adjust"
