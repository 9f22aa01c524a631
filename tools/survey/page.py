"""Writes the page, in Markdown, with its pictures in a folder beside it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from game.errors import writing
from game.level.courses import Course
from game.level.load import load_level
from game.render.offscreen import Studio
from game.store.files import write_atomically
from tools.shot import Tile, save, sheet
from tools.survey.curve import curve, label
from tools.survey.figures import BOTS, PATIENCE, Row

_TILE = (384, 216)
_PICTURES = "pictures"


def write_page(path: Path, courses: dict[Course, list[Row]], attempts: int) -> None:
    lines = [
        "# The courses",
        "",
        "Made by `askew survey`. The clear rates are bots', not players'.",
        f"Each bot makes {attempts} seeded attempts at a level, and the expert goes on to "
        f"{PATIENCE} if it has no clear by then.",
        "E marks an Extra level.",
    ]
    with writing(path), Studio(_TILE) as studio:
        for course, rows in courses.items():
            stem = f"{_PICTURES}/course-{course.id}"
            write_atomically(path.parent / f"{stem}.svg", curve(rows).encode())
            save(sheet([_tile(studio, row) for row in rows], _TILE), path.parent / f"{stem}.jpg")
            lines += _section(course, rows, quote(stem))
        write_atomically(path, "\n".join((*lines, "")).encode(errors="replace"))


def _tile(studio: Studio, row: Row) -> Tile:
    studio.load(load_level(row.level.path))
    return Tile(studio.portrait("overview", 0.0), f"{label(row)}  {row.level.name}")


def _section(course: Course, rows: Sequence[Row], stem: str) -> Iterator[str]:
    name = _plain(course.name)
    yield from ("", f"## {name}", "", f"![The levels of {name}]({stem}.jpg)", "")
    yield from (f"![The bots' clear rates in {name}]({stem}.svg)", "")
    main = [row for row in rows if not row.level.extra]
    means = " and ".join(f"{_mean_rate(main, bot):.0%} for the {bot} bot" for bot in BOTS)
    yield from (f"Without Extras, the mean clear rate is {means}.", "")
    yield f"| | level | idea | par, s | {' | '.join(BOTS)} | notes |"
    yield "|---" * (5 + len(BOTS)) + "|"
    for row in rows:
        level, rates = row.level, map(row.clear_rate, BOTS)
        notes = [f"special goal to {number}" for number in row.skips_to]
        notes += ["route hints"] * row.hinted + [f"`{flag}`" for flag in row.flags]
        cells = (
            *(label(row), _plain(level.name), _plain(level.idea)),
            f"{level.par:g}" if level.par else "",
            *("" if rate is None else f"{rate:.0%}" for rate in rates),
            ", ".join(notes),
        )
        yield f"| {' | '.join(cells)} |"


def _mean_rate(rows: Sequence[Row], bot: str) -> float:
    return sum(row.clear_rate(bot) or 0 for row in rows) / max(1, len(rows))


def _plain(text: str) -> str:
    """An author's words, with nothing left that Markdown or HTML would act on."""
    return re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", " ".join(text.split()))
