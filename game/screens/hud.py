"""What is drawn over the level during play. Only what has changed is laid out again."""

from functools import partial
from math import ceil

from game.input.actions import Stick
from game.level.built import Artifact, Boss, Hint, Level
from game.level.space import length
from game.play.phase import Phase
from game.play.visit import Visit
from game.render.canvas import Box, Canvas, Colour
from game.render.text import Face
from game.screens import icons
from game.screens.language import _, clock
from game.screens.style import (
    AMBER,
    GLASS,
    GOLD,
    INK,
    MINT,
    MIST,
    PAPER,
    PINK,
    SHADE,
    TILT,
    arrived,
    faded,
)
from game.translatable import N_

MARGIN = 24
_ROW = 35
_HURRY_SECONDS = 10
_KMH = 3.6  # in a metre a second
_GAUGE_BARS = 12
_BAR_NAMES = [f"gauge bar {bar}" for bar in range(_GAUGE_BARS)]
_KMH_A_BAR = 8
_GO_SECONDS = 0.45
_HINT_SECONDS = 6.0
_FIGURE_SIZES = _SECONDS_SIZE, _HUNDREDTHS_SIZE, _SPEED_SIZE, _TIMES_SIZE = 58, 28, 42, 20

GOAL, _READY, _GO = N_("Goal!"), N_("Ready"), N_("Go!")
_FAILURES = {
    "fall": N_("Fall out"),
    "timeout": N_("Time up"),
    "crush": N_("Crushed"),
    "burn": N_("Melted"),
    "spike": N_("Spiked"),
}


class Hud:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._token = object()  # for the canvas to keep in place of this, which holds the level
        self._rounds = frozenset(level.indices_of(Boss))
        self._has_artifact = bool(level.indices_of(Artifact))
        self.tag = ""  # such as "Simple 3/15"
        self.artifact_owned = False  # from an earlier visit
        self.times: tuple[tuple[str, str], ...] = ()  # a label and its figure, at the top right
        self.course_clock: float | None = None  # without the attempt under way
        self.times_bottom = MARGIN
        self.notice = ""
        self._hint, self._hint_age = "", 0.0

    def show_hint(self, text: str) -> None:
        self._hint, self._hint_age = text, 0.0

    def update(self, seconds: float) -> None:
        self._hint_age += seconds

    def draw(self, canvas: Canvas, visit: Visit) -> None:
        canvas.keep("rehearsal", self._token, lambda: self._rehearse(canvas))
        phase = visit.phase
        if phase is Phase.FLY_AROUND:
            self._draw_title_card(canvas, visit.phase_seconds)
            return
        held = visit.holds_artifact
        fixed = (_(self._level.name), self.tag, self.notice, held, self.artifact_owned)
        canvas.keep("name", fixed, lambda: self._draw_fixed(canvas, held))
        if phase is Phase.CLEARED:
            return
        draw_clock(canvas, visit.time_left)
        draw_speed(canvas, length(visit.frame.moment.velocity))
        self._draw_times(canvas, visit)
        if self._rounds:
            left = len(self._rounds - visit.state.spent)
            canvas.keep("rounds", (left, self._token), lambda: self._draw_rounds(canvas, left))
        if self._hint and self._hint_age < _HINT_SECONDS and phase is not Phase.FALLEN:
            self._draw_hint(canvas)
        self._draw_call(canvas, visit)

    def _draw_fixed(self, canvas: Canvas, artifact_held: bool) -> None:
        right = draw_name(canvas, self.tag, _(self._level.name), 46 if self._has_artifact else 0)
        if self._has_artifact:
            colour = AMBER if artifact_held else faded(AMBER, 0.5) if self.artifact_owned else MIST
            icon = icons.ARTIFACT if artifact_held or self.artifact_owned else icons.NO_ARTIFACT
            canvas.icon(icon, right - 32, MARGIN + 19, 26, colour)
        if self.notice:
            draw_notice(canvas, self.notice)

    def _draw_rounds(self, canvas: Canvas, left: int) -> None:
        """The boss's strength, beneath the clock: a bar for each hit that it can still take."""
        width = 240 / len(self._rounds)
        for number in range(len(self._rounds)):
            bar = Box(canvas.width / 2 - 120 + number * width + 2, MARGIN + 84, width - 4, 14)
            canvas.slab(bar, PINK if number < left else GLASS)

    def _draw_times(self, canvas: Canvas, visit: Visit) -> None:
        rows = self.times if self.course_clock is None else ((_("Course"), ""), *self.times)
        edge = canvas.width - MARGIN

        def draw_rows() -> None:
            for row, (label, figure) in enumerate(rows):
                box = Box(canvas.width - 214 - row * 7, MARGIN + row * _ROW, 260, _ROW - 4)
                canvas.slab(box, GLASS)
                canvas.text(figure, edge, box.middle, 20, PAPER, Face.DISPLAY, align=1, room=84)
                canvas.text(
                    label.upper(), box.x + 16, box.middle, 15, MIST, room=edge - box.x - 104
                )

        if rows:
            canvas.keep("times", rows, draw_rows)
        self.times_bottom = MARGIN + len(rows) * _ROW
        if self.course_clock is not None:
            added = visit.phase is Phase.FALLEN  # to the course's clock
            figure = clock(self.course_clock + (0.0 if added else visit.state.time))[:-1]
            canvas.figures(figure, edge, MARGIN + (_ROW - 4) / 2, _TIMES_SIZE, PAPER, align=1)

    def _draw_title_card(self, canvas: Canvas, age: float) -> None:
        name, tag = _(self._level.name).upper(), self.tag.upper()
        width = min(canvas.measure(name, 60, Face.DISPLAY), 820)
        with canvas.moved(-(width + 200) * (1 - arrived(age, 0.35, 0.1)), canvas.height - 150):
            canvas.slab(Box(-30, 0, width + 130, 84), GLASS)
            canvas.text(name, 56, 42, 60, PAPER, Face.DISPLAY, room=820)
            if tag:
                tag_width = min(canvas.measure(tag, 24, Face.DISPLAY), 500)
                canvas.slab(Box(-30, -38, tag_width + 116, 38), PINK)
                canvas.text(tag, 62, -19, 24, PAPER, Face.DISPLAY, room=501)

    def _draw_hint(self, canvas: Canvas) -> None:
        shown = min(arrived(self._hint_age), arrived(_HINT_SECONDS - self._hint_age))
        if shown:
            with canvas.moved(canvas.width / 2, canvas.height - 62 - 20 * shown, opacity=shown):
                canvas.keep("hint", self._hint, lambda: _draw_hint_box(canvas, self._hint))

    def _rehearse(self, canvas: Canvas) -> None:
        """Draws the words and figures of play unseen, so that none is rasterised mid-run."""
        with canvas.moved(opacity=0):
            for size in _FIGURE_SIZES:
                canvas.figures("0123456789.:", 0, 0, size, PAPER)
            for word in (*_FAILURES.values(), _READY, _GO, GOAL):
                draw_banner(canvas, _(word), 0.0, INK)
            for element in self._level.elements:
                if isinstance(element, Hint):
                    _draw_hint_box(canvas, _(element.text))

    def _draw_call(self, canvas: Canvas, visit: Visit) -> None:
        age = visit.phase_seconds
        if visit.phase is Phase.FALLEN:
            draw_banner(canvas, _(_FAILURES[visit.state.outcome or "fall"]), age, PINK)
        elif visit.attempts > 1:
            return  # someone who is retrying needs no countdown
        elif visit.phase is Phase.BEAT:
            draw_banner(canvas, _(_READY), age, INK)
        elif visit.phase is Phase.ROLLING and visit.state.time < _GO_SECONDS:
            with canvas.moved(opacity=arrived(_GO_SECONDS - visit.state.time, 0.2)):
                draw_banner(canvas, _(_GO), visit.state.time + 0.08, PINK)


def draw_name(canvas: Canvas, tag: str, name: str, spare: float = 0) -> float:
    """At the top left. Returns where it ends, with `spare` units left empty."""
    x, tag = -20.0, tag.upper()
    middle = MARGIN + 19
    if tag:
        width = min(canvas.measure(tag, 19, Face.DISPLAY), 200)
        canvas.slab(Box(x, MARGIN, width + 60, 38), PINK)
        canvas.text(tag, MARGIN, middle, 19, PAPER, Face.DISPLAY, room=201)
        x += width + 60
    left = max(x + 16, MARGIN)
    width = min(canvas.measure(name, 21), 480 - left - spare)
    ground = Box(x - 0.5, MARGIN, left - x + width + max(spare + 12, 20), 38)
    canvas.slab(ground, GLASS)
    canvas.text(name, left, middle, 21, PAPER, room=width + 1)
    return ground.right


def draw_notice(canvas: Canvas, notice: str) -> None:
    """Beneath the name."""
    box = Box(-20, MARGIN + 43, min(canvas.measure(notice, 17), 470) + 64, 30)
    canvas.slab(box, GLASS)
    canvas.text(notice, MARGIN, box.middle, 17, GOLD, room=471)


def draw_clock(canvas: Canvas, time_left: float) -> None:
    whole, hundredths = divmod(ceil(round(max(time_left, 0) * 100, 3)), 100)
    hurry, centre = whole < _HURRY_SECONDS, canvas.width / 2
    figure = f"{whole:02}"
    point = centre - 20 + 18 * len(figure)

    def draw_seconds() -> None:
        width = 102 + 36 * len(figure)
        canvas.slab(Box(centre - width / 2, 16, width, 66), PINK if hurry else GLASS)
        canvas.figures(figure, point - 6, 49, _SECONDS_SIZE, PAPER, align=1)

    canvas.keep("clock", whole, draw_seconds)
    canvas.figures(f".{hundredths:02}", point - 4, 59, _HUNDREDTHS_SIZE, PAPER if hurry else GOLD)


def draw_speed(canvas: Canvas, speed: float) -> None:
    kmh, bottom = round(speed * _KMH), canvas.height - MARGIN
    lit = min(ceil(kmh / _KMH_A_BAR), _GAUGE_BARS)

    def draw_ground() -> None:
        canvas.slab(Box(-20, bottom - 66, 224, 66), GLASS)
        canvas.text(_("km/h"), 120, bottom - 33, 17, MIST, room=70)

    def draw_bar(bar: int) -> None:
        colour = SHADE if bar >= lit else PINK if bar >= _GAUGE_BARS * 0.75 else GOLD
        canvas.slab(Box(MARGIN + bar * 13.5, bottom - 18, 10, 9), colour)

    def draw_gauge() -> None:
        canvas.keep("gauge ground", _("km/h"), draw_ground)
        for bar, name in enumerate(_BAR_NAMES):
            canvas.keep(name, bar < lit, partial(draw_bar, bar))

    canvas.keep("gauge", (lit, _("km/h")), draw_gauge)
    canvas.figures(str(kmh), 110, bottom - 42, _SPEED_SIZE, PAPER, align=1)


def draw_stick(canvas: Canvas, stick: Stick) -> None:
    """The mouse's virtual stick, at the bottom right."""
    size = 96
    x, y = canvas.width - MARGIN - size / 2, canvas.height - MARGIN - size / 2

    def draw_dial() -> None:
        canvas.icon(icons.DISC, x, y, size, GLASS)
        canvas.icon(icons.RING, x, y, size, MIST)
        canvas.slab(Box(x - 1, y - 34, 2, 68), SHADE, 0)
        canvas.slab(Box(x - 34, y - 1, 68, 2), SHADE, 0)

    canvas.keep("dial", None, draw_dial)
    reach = size / 2 - 12
    canvas.icon(icons.DISC, x + stick[0] * reach, y - stick[1] * reach, 20, GOLD)


def draw_banner(
    canvas: Canvas, word: str, age: float, ground: Colour, ink: Colour = PAPER, y: float = 0.25
) -> None:
    """One word, slammed down askew, `y` of the way down the window."""

    def draw_word() -> None:
        width = min(canvas.measure(word, 72, Face.DISPLAY), 760)
        box = Box(-width / 2 - 40, -42, width + 80, 84)
        canvas.slab(box.shifted(8, 8), PINK if ground != PINK else INK)
        canvas.slab(box, ground)
        canvas.text(word, 0, 0, 72, ink, Face.DISPLAY, align=0.5, room=760)

    word, shown = word.upper(), arrived(age, 0.16)
    with canvas.moved(
        canvas.width / 2, canvas.height * y, turn=TILT, zoom=1.5 - 0.5 * shown, opacity=shown
    ):
        canvas.keep("banner", (word, ground, ink), draw_word)


def _draw_hint_box(canvas: Canvas, hint: str) -> None:
    """Above the origin."""
    lines = canvas.lines(hint, 22, 660)[:3] or ("",)
    width = max(canvas.measure(line, 22, Face.BODY) for line in lines) + 2
    height = len(lines) * canvas.leading(22) + 1
    text = Box(-width / 2, -height, width, height)
    ground = Box(text.x - 30, text.y - 9, width + 60, height + 18)
    canvas.slab(ground, GLASS)
    canvas.slab(ground._replace(x=ground.x - 7, width=8), MINT)
    canvas.paragraph(hint, text, 22, PAPER, align=0.5)
