"""A line that names the controls of the device in use, and what each does here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.input.actions import Action, MenuAction
from game.input.controls import Controls
from game.render.canvas import Box, Canvas
from game.render.canvas_icons import Point
from game.screens.language import _
from game.screens.style import GLASS, INK, PAPER

_SIZE = 17
_GAP = 26


class Prompt(NamedTuple):
    action: Action | MenuAction
    label: str  # untranslated
    control: str = ""  # in place of the name of the action's own control


def clicked(places: Mapping[Prompt, Box], pointer: Point) -> Action | MenuAction | None:
    return next((prompt.action for prompt, box in places.items() if box.holds(pointer)), None)


def draw_prompts(
    canvas: Canvas,
    controls: Controls,
    prompts: Sequence[Prompt],
    x: float,
    y: float,
    *,
    room: float,
    align: float = 0.0,
    backed: bool = False,
) -> dict[Prompt, Box]:
    """Returns where each went, as they can be clicked. `backed` is for use over the level."""
    if not prompts:
        return {}
    words = [(_(each.control or controls.prompt(each.action)), _(each.label)) for each in prompts]
    spacing = len(words) * (30 + _GAP) - _GAP
    natural = sum(canvas.measure(word, _SIZE) for pair in words for word in pair)
    squeeze = min((room - spacing) / natural, 1.0)
    width = natural * squeeze + spacing
    x -= width * align
    if backed:
        canvas.slab(Box(x - 14, y - 21, width + 34, 42), GLASS)
    places = {}
    for prompt, (control, label) in zip(prompts, words, strict=True):
        key_room, label_room = (canvas.measure(word, _SIZE) * squeeze for word in (control, label))
        key = Box(x, y - 13, key_room + 20, 26)
        canvas.slab(key, PAPER)
        canvas.text(control, key.centre, y, _SIZE, INK, align=0.5, room=key_room + 1)
        canvas.text(label, key.right + 10, y, _SIZE, PAPER, room=label_room + 1)
        places[prompt] = Box(x, y - 20, key.width + 10 + label_room, 40)
        x = places[prompt].right + _GAP
    return places
