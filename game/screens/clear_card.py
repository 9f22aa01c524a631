"""The result of a level, shown over the goal's celebration."""

from collections.abc import Iterator
from typing import NamedTuple

from game.level.built import Goal
from game.render.canvas import Box, Canvas, Colour
from game.render.canvas_icons import Icon
from game.render.text import Face
from game.screens import icons
from game.screens.hud import GOAL, draw_banner
from game.screens.language import _, clock, lead
from game.screens.style import (
    AMBER,
    GLASS,
    GOLD,
    INK,
    MEDAL_COLOURS,
    MINT,
    MIST,
    PAPER,
    PINK,
    arrived,
)
from game.store.attempt import FinishedAttempt
from game.store.career import Report
from game.store.medals import MEDAL_LABELS, medal_times, next_medal

_WIDTH = 400


class _Line(NamedTuple):
    label: str
    figure: str = ""
    colour: Colour = PAPER
    icon: Icon | None = None


def draw_clear_card(
    canvas: Canvas, age: float, attempt: FinishedAttempt, report: Report, splits: bool
) -> None:
    goal = attempt.level.elements[attempt.state.goal or 0]
    if isinstance(goal, Goal) and goal.leads_to:
        draw_banner(canvas, _("Warp!"), age, MINT, INK)
    else:
        draw_banner(canvas, _(GOAL), age, GOLD, INK)
    x, y = canvas.width - _WIDTH, canvas.height * 0.42
    with canvas.moved(x + _WIDTH * (1 - arrived(age, 0.25, 0.05)), y):
        canvas.slab(Box(0, 0, _WIDTH + 40, 84), PAPER)
        canvas.text(_("Time").upper(), 30, 52, 20, INK, room=110)
        time = clock(attempt.state.time)
        canvas.text(time, _WIDTH - 36, 42, 58, INK, Face.DISPLAY, align=1, room=220)
    for row, line in enumerate(_lines(attempt, report, splits)):
        shift = -14 - row * 9.4
        shown = arrived(age, 0.25, 0.15 + row * 0.08)
        with canvas.moved(x + shift + (_WIDTH + 80) * (1 - shown), y + 89 + row * 47):
            right = _WIDTH - 36 - shift
            canvas.slab(Box(0, 0, right + 80, 42), GLASS)
            if line.icon:
                canvas.icon(line.icon, 36, 21, 26, line.colour)
            right -= canvas.text(line.figure, right, 21, 22, line.colour, align=1, room=190)
            canvas.text(line.label, 60, 21, 22, line.colour, room=right - 72)


def _lines(attempt: FinishedAttempt, report: Report, splits: bool) -> Iterator[_Line]:
    seconds, par = attempt.state.time, attempt.level.par
    if not attempt.sets_records:
        yield _Line(_("This run sets no record"), colour=MIST)
    elif report.best_time:
        gain = lead(seconds - report.previous_best) if report.previous_best else ""
        yield _Line(_("New best"), gain, GOLD, icons.STAR)
    elif report.previous_best:
        yield _Line(_("Best"), clock(report.previous_best), MIST, icons.STAR)
    if report.medal:
        yield _Line(_(MEDAL_LABELS[report.medal]), "", MEDAL_COLOURS[report.medal], icons.MEDAL)
    best = min(seconds, report.previous_best or seconds)
    if par and attempt.sets_records and (medal := next_medal(best, par)):
        label = _("For {medal}").format(medal=_(MEDAL_LABELS[medal]))
        yield _Line(label, clock(medal_times(par)[medal]), MIST)
    if attempt.holds_artifact:
        yield _Line(_("Artifact"), "", AMBER, icons.ARTIFACT)
    if splits and report.split is not None:
        ahead = report.split_lead
        figure = clock(report.split) + ("" if ahead is None else "  " + lead(ahead))
        colour = PAPER if ahead is None else MINT if ahead < 0 else PINK
        yield _Line(_("Course"), figure, colour, icons.FLAG)
