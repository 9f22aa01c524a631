"""The base of everything that can take the focus, and the plain button."""

from collections.abc import Callable

from game.audio.cues import Cue
from game.render.canvas import Box, Canvas, Colour
from game.render.canvas_icons import Point
from game.render.text import Face
from game.screens.language import _
from game.screens.style import DUSK, GOLD, INK, MIST, PAPER, PINK, faded, mixed

Action = Callable[[], object]


class Widget:
    """Labels and help are given untranslated, so that a change of language shows at once."""

    adjustable = False  # by left and right

    def __init__(self, label: str = "", action: Action | None = None, help: str = "") -> None:
        self.label, self.action, self.help = label, action, help
        self.box = Box(0, 0, 0, 0)  # set by its menu
        self.span = 1  # columns
        self.glow = 0.0  # eases to 1 with the focus

    def press(self) -> Cue | None:
        if self.action is None:
            return "refuse"
        self.action()
        return "confirm"

    def click(self, pointer: Point) -> Cue | None:
        return self.press()

    def drag(self, pointer: Point) -> Cue | None:
        return None

    def adjust(self, step: int) -> Cue | None:
        """Left or right, in a menu of one column."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def ink(self) -> Colour:
        return mixed(PAPER, INK, self.glow)

    @property
    def quiet_ink(self) -> Colour:
        return mixed(MIST, faded(INK, 0.75), self.glow)

    def draw_ground(self, canvas: Canvas, resting: Colour = DUSK) -> None:
        """A slab that the focus sweeps across."""
        box = self.box
        if resting[3] and self.glow < 1:
            canvas.slab(box, resting)
        if self.glow:
            lit = box._replace(width=box.width * min(0.4 + self.glow * 0.7, 1))
            canvas.slab(lit.shifted(5, 5), faded(PINK, self.glow**3))
            canvas.slab(lit, faded(GOLD, self.glow))

    def draw_frame(self, canvas: Canvas) -> None:
        """The focus, for a card too busy to be lit all over."""
        if self.glow:
            canvas.slab(self.box.grown(4 * self.glow).shifted(5, 5), faded(PINK, self.glow))
            canvas.slab(self.box.grown(4 * self.glow), GOLD)


class Button(Widget):
    """A row with a label, and perhaps a detail on its right."""

    def __init__(
        self,
        label: str,
        action: Action,
        help: str = "",
        detail: Callable[[], str] = str,  # translated already
    ) -> None:
        super().__init__(label, action, help)
        self._detail = detail

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        self.draw_ground(canvas)
        left, right = box.x + 22, box.right - 22
        if detail := self._detail():
            room = box.width * 0.45
            right -= 16 + canvas.text(detail, right, box.middle, 20, self.ink, align=1, room=room)
        canvas.text(_(self.label), left, box.middle, 22, self.ink, room=right - left)


class Headline(Widget):
    """A large item of a short menu, bare until it has the focus."""

    detail = ""  # shown with the focus; translated already

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        self.draw_ground(canvas, faded(DUSK, 0))
        left, label = box.x + 22 + 10 * self.glow, _(self.label).upper()
        room = box.width - 54
        room -= canvas.text(label, left, box.middle, 31, self.ink, Face.DISPLAY, room=room) + 14
        if self.detail and canvas.measure(self.detail, 17) * 0.8 < room:
            ink = faded(INK, self.glow)
            canvas.text(self.detail, box.right - 18, box.middle + 3, 17, ink, align=1, room=room)


class Key(Widget):
    """A small button with its label, translated already, in the middle."""

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        self.draw_ground(canvas)
        canvas.text(
            self.label, box.centre, box.middle, 22, self.ink, align=0.5, room=box.width - 14
        )
