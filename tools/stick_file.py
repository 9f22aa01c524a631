"""Stick files: JSON of the form `[[time, x, y], …]`, each position held until the next."""

import json
from bisect import bisect_right
from math import isfinite
from pathlib import Path

from game.errors import AskewError
from game.play.roll import Stick

MOST_BYTES = 20_000_000
TIME_SLACK = 1e-6  # seconds, so that a time written as 0.333333 or 0.333334 falls on the same tick


class StickFileError(AskewError):
    pass


class StickTimeline:
    def __init__(self, rows: list[tuple[float, float, float]]) -> None:
        self._times = [time for time, _, _ in rows]
        self._sticks = [(0.0, 0.0), *((x, y) for _, x, y in rows)]

    def at(self, time: float) -> Stick:
        """Centred until the first row."""
        return self._sticks[bisect_right(self._times, time + TIME_SLACK)]


def load_sticks(path: Path) -> StickTimeline:
    rows = _read(path)
    if not isinstance(rows, list):
        raise StickFileError(f"{path}: expected a list of rows, such as [[0, 0, 1], [2, 0, 0]]")
    checked: list[tuple[float, float, float]] = []
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, list) and len(row) == 3 and all(map(_is_number, row))):
            raise StickFileError(f"{path}: row {number} is not three numbers, [time, x, y]")
        time, x, y = row
        if time < 0:
            raise StickFileError(f"{path}: row {number} has a negative time, {time:g}")
        if checked and time < checked[-1][0]:
            raise StickFileError(
                f"{path}: row {number} goes back in time, from {checked[-1][0]:g} to {time:g}"
            )
        beyond = max(1.0, abs(x), abs(y))  # only the direction of a push past the rim counts
        checked.append((time, x / beyond, y / beyond))
    return StickTimeline(checked)


def _read(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise StickFileError(f"{path}: larger than the limit of {MOST_BYTES // 10**6} MB")
        return json.loads(data, parse_int=float)
    except OSError as error:
        raise StickFileError(f"{path}: cannot be read: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise StickFileError(
            f"{path}: not JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from error
    except (UnicodeDecodeError, RecursionError) as error:
        raise StickFileError(f"{path}: not a JSON list of [time, x, y] rows") from error


def _is_number(value: object) -> bool:
    return isinstance(value, float) and isfinite(value)
