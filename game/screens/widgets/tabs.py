"""A row of names, of which one is chosen."""

from collections.abc import Callable, Sequence

from game.audio.cues import Cue
from game.render.canvas import Box, Canvas
from game.render.canvas_icons import Point
from game.screens import icons
from game.screens.language import _
from game.screens.style import DUSK, GOLD, INK, MIST, PAPER, mixed
from game.screens.widgets.widget import Widget

_MOST_SHOWN = 6
_WIDEST = 190
_ARROW = 34
_SIZE = 19


class Tabs(Widget):
    def __init__(
        self, box: Box, names: Sequence[str], choose: Callable[[int], None], chosen: int = 0
    ) -> None:
        super().__init__()
        self.box, self.names, self.chosen, self._choose = box, names, chosen, choose

    def adjust(self, step: int) -> Cue | None:
        return self._turn_to((self.chosen + step) % len(self.names))

    def click(self, pointer: Point) -> Cue | None:
        for index, box in self.places().items():
            if box.holds(pointer):
                return self._turn_to(index)
        for step, box in self._arrows().items():
            if box.holds(pointer):
                return self.adjust(step)
        return None

    def places(self) -> dict[int, Box]:
        """Where each of the tabs on show is."""
        count = min(len(self.names), _MOST_SHOWN)
        first = min(max(self.chosen - count // 2, 0), len(self.names) - count)
        width = min((self.box.width - 2 * _ARROW) / count, _WIDEST)
        tab = Box(self.box.x + _ARROW, self.box.y, width - 5, self.box.height)
        return {first + place: tab.shifted(place * width, 0) for place in range(count)}

    def draw(self, canvas: Canvas) -> None:
        lit = mixed(PAPER, GOLD, self.glow)
        places = self.places()
        names = {index: _(self.names[index]).upper() for index in places}
        room = places[self.chosen].width - 22
        # Larger text lifts them all alike, and only as far as the longest allows.
        fitting = _SIZE * room / max(canvas.measure(name, _SIZE) for name in names.values())
        size = min(max(fitting, _SIZE / canvas.text_boost), _SIZE)
        for index, box in places.items():
            ground, ink = (lit, INK) if index == self.chosen else (DUSK, MIST)
            canvas.slab(box, ground)
            canvas.text(names[index], box.centre, box.middle, size, ink, align=0.5, room=room)
        for step, box in self._arrows().items():
            icon = icons.LEFT if step < 0 else icons.RIGHT
            canvas.icon(icon, box.centre, box.middle, 16, mixed(MIST, GOLD, self.glow))

    def _arrows(self) -> dict[int, Box]:
        arrow = self.box._replace(width=_ARROW)
        return {-1: arrow, 1: arrow._replace(x=max(box.right for box in self.places().values()))}

    def _turn_to(self, index: int) -> Cue:
        self.chosen = index
        self._choose(index)
        return "move"
