"""What the workshop draws over the level."""

from game.level.space import Vec3
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.screens.hud import MARGIN
from game.screens.language import _
from game.screens.style import GLASS, GOLD, INK, MINT, MIST, PAPER, PINK, SHADE, arrived, faded
from game.screens.workshop.selection import Selection, spelt

_ERROR_TOP = 104
_ERROR_WIDTH = 860
_MOST_PROBLEMS = 5
_RELOADED_SECONDS = 1.2
_CARD_WIDTH = 340
_ROW = 26


def draw_error(canvas: Canvas, error: str) -> None:
    """A broken save's problems, over the last good version."""

    def draw() -> None:
        problems = error.splitlines()
        if (more := len(problems) - _MOST_PROBLEMS) > 0:
            rest = _("And {count} more: see the terminal.").format(count=more)
            problems = [*problems[:_MOST_PROBLEMS], rest]
        room = _ERROR_WIDTH - 2 * MARGIN
        lines = [line for each in problems for line in canvas.lines(each, 18, room)[:3]]
        leading = canvas.leading(18)
        canvas.slab(Box(0, _ERROR_TOP, _ERROR_WIDTH, 36), PINK, 0)
        heading = _("Not loaded: this is the last good version").upper()
        canvas.text(heading, MARGIN, _ERROR_TOP + 18, 19, PAPER, Face.DISPLAY, room=room)
        body = Box(0, _ERROR_TOP + 36, _ERROR_WIDTH, len(lines) * leading + 22)
        canvas.slab(body, faded(INK, 0.93), 0)
        for row, line in enumerate(lines):
            y = body.y + 11 + (row + 0.5) * leading
            canvas.text(line, MARGIN, y, 18, PAPER, Face.BODY, room=room + 1)

    canvas.keep("workshop error", error, draw)


def draw_reloaded(canvas: Canvas, age: float) -> None:
    if shown := arrived(_RELOADED_SECONDS - age, 0.3):
        word = _("Reloaded").upper()
        with canvas.moved(0, _ERROR_TOP, opacity=shown):
            canvas.slab(Box(-20, 0, canvas.measure(word, 19, Face.DISPLAY) + 64, 36), MINT)
            canvas.text(word, MARGIN, 18, 19, INK, Face.DISPLAY)


def draw_card(canvas: Canvas, chosen: Selection, file_name: str) -> None:
    """Where a part is, in the level and in its file."""
    part = chosen.part
    rows = [
        (_("Line"), f"{file_name}:{part.line}"),
        (_("Place"), part.place),
        (_("Stands at"), spelt(part.pose.position)),
        (_("Clicked"), spelt(chosen.point)),
    ]
    if part.surface != "normal":
        rows.append((_("Surface"), part.surface))
    left, right = canvas.width - _CARD_WIDTH - MARGIN, canvas.width - MARGIN
    canvas.slab(Box(left, MARGIN, _CARD_WIDTH, 38), GOLD, 0)
    title = f'{part.kind} "{part.name}"' if part.name else part.kind
    canvas.text(title, left + 14, MARGIN + 19, 21, INK, room=_CARD_WIDTH - 28)
    canvas.slab(Box(left, MARGIN + 38, _CARD_WIDTH, len(rows) * _ROW + 16), GLASS, 0)
    for row, (label, value) in enumerate(rows):
        y = MARGIN + 46 + (row + 0.5) * _ROW
        canvas.text(label, left + 14, y, 16, MIST, room=84)
        canvas.text(value, right - 14, y, 17, PAPER, align=1, room=_CARD_WIDTH - 116)


def timeline_box(canvas: Canvas) -> Box:
    """The bar itself."""
    return Box(150, canvas.height - 92, canvas.width - 150 - 290, 8)


def draw_timeline(canvas: Canvas, time: float, limit: float, eye: Vec3) -> None:
    bar = timeline_box(canvas)
    canvas.slab(Box(0, bar.middle - 24, canvas.width, canvas.height - bar.middle + 24), GLASS, 0)
    canvas.figures(f"{time:.2f}", bar.x - 24, bar.middle, 28, GOLD, align=1)
    canvas.slab(bar, SHADE, 0)
    reached = bar.width * time / limit
    canvas.slab(bar._replace(width=reached), MINT, 0)
    canvas.slab(Box(bar.x + reached - 5, bar.middle - 13, 10, 26), PAPER)
    canvas.text(f"{limit:g} s", bar.right + 16, bar.middle, 17, MIST)
    place = " ".join(f"{round(number):>4}" for number in eye)
    width = canvas.figures(place, canvas.width - MARGIN, bar.middle, 17, PAPER, align=1)
    canvas.text(_("Camera"), canvas.width - MARGIN - width - 8, bar.middle, 15, MIST, align=1)
