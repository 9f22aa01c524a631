"""A course's difficulty curve, as an SVG picture."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tools.survey.figures import BOTS, Row

_WIDTH, _HEIGHT = 900, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 888, 44, 236
_PAPER, _RULE, _LETTERING = "#14162a", "#33365a", "#d8daf0"
_COLOURS = dict(zip(BOTS, ("#ffb347", "#5cd6ff"), strict=True))
_DASHES = dict(zip(BOTS, ("none", "6 4"), strict=True))


def label(row: Row) -> str:
    return f"{'E' if row.level.extra else ''}{row.level.number}"


def curve(rows: Sequence[Row]) -> str:
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'font-family="sans-serif" font-size="13" fill="{_LETTERING}">'
    )
    paper = f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_PAPER}"/>'
    lines = (element for bot in BOTS for element in _line(rows, bot))
    return "\n".join((head, paper, *_axes(rows), *lines, "</svg>\n"))


def _x(index: int, count: int) -> str:
    return f"{_LEFT + (index + 0.5) / count * (_RIGHT - _LEFT):.0f}"


def _y(share: float) -> str:
    return f"{_BOTTOM - share * (_BOTTOM - _TOP):.0f}"


def _axes(rows: Sequence[Row]) -> Iterator[str]:
    yield f'<text x="{_LEFT}" y="24">Attempts cleared by bots, level by level</text>'
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M{_LEFT} {_y(share)}H{_RIGHT}" stroke="{_RULE}"/>'
        yield f'<text x="{_LEFT - 8}" y="{_y(share)}" dy="4" text-anchor="end">{share:.0%}</text>'
    for index, row in enumerate(rows):
        x = _x(index, len(rows))
        yield f'<text x="{x}" y="{_BOTTOM + 22}" text-anchor="middle">{label(row)}</text>'


def _line(rows: Sequence[Row], bot: str) -> Iterator[str]:
    colour, key = _COLOURS[bot], _RIGHT - 130 * (len(BOTS) - BOTS.index(bot))
    pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{_DASHES[bot]}"'
    yield f'<path d="M{key} 20h28" {pen}/><text x="{key + 36}" y="24">{bot} bot</text>'
    for _, run in groupby(enumerate(rows), lambda each: each[1].level.extra):
        rates = ((index, row.clear_rate(bot)) for index, row in run)
        points = [(_x(index, len(rows)), _y(rate)) for index, rate in rates if rate is not None]
        yield f'<polyline points="{" ".join(map(",".join, points))}" {pen}/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in points)
