"""Counts a level's parts without expanding them, and finds pieces that use themselves."""

from contextlib import suppress
from typing import Any

from game.level import limits
from game.level.expression import CONSTANTS, evaluate
from game.level.problems import Place
from game.level.source import Source

TOO_MANY = f"the level expands to more than the limit of {limits.PARTS:,} parts"
TOO_DEEP = f"parts are nested beyond the limit of {limits.PART_DEPTH}"


class Census:
    """Counts that depend on a named value are taken as 1; the expansion checks those."""

    def __init__(self, source: Source, pieces: dict[str, tuple[str, Any]]) -> None:
        """`pieces` maps each name to its key as written, and its raw parts."""
        self._source = source
        self._pieces = pieces
        self._sizes: dict[str, int] = {}
        self._open: list[str] = []
        self.circular: set[str] = set()

    def count(self, parts: Any, place: Place, depth: int = 0) -> int:
        if not isinstance(parts, list) or not parts:
            return 0
        if depth > limits.PART_DEPTH:
            self._source.stop(place, TOO_DEEP)
        total = 0
        for index, part in enumerate(parts):
            total += self._part(part, (*place, index), depth) if isinstance(part, dict) else 1
            if total > limits.PARTS:
                self._source.stop((*place, index), TOO_MANY)
        return total

    def piece(self, name: str, place: Place, depth: int = 0) -> int:
        if name in self._open:
            circle = [*self._open[self._open.index(name) :], name]
            self.circular.update(circle)
            self._source.report(place, f"a circular piece uses itself: {' -> '.join(circle)}")
            return 0
        if name in self._pieces and name not in self._sizes:
            written, parts = self._pieces[name]
            self._open.append(name)
            self._sizes[name] = self.count(parts, ("pieces", written, "parts"), depth + 1)
            self._open.pop()
        return self._sizes.get(name, 0)

    def _part(self, part: dict[str, Any], place: Place, depth: int) -> int:
        size = 1
        for inner in ("parts", "cut"):
            size += self.count(part.get(inner), (*place, inner), depth + 1)
        if isinstance(name := part.get("piece"), str):
            size += self.piece(name.strip().lower(), (*place, "piece"), depth)
        size *= {"x": 2, "y": 2, "xy": 4}.get(str(part.get("mirror")).lower(), 1)
        repeat = part.get("repeat")
        counts = repeat.get("grid", [repeat.get("count")]) if isinstance(repeat, dict) else [repeat]
        for count in counts[:2] if isinstance(counts, list) else ():
            if isinstance(count, str):
                with suppress(ValueError):
                    count = evaluate(count, CONSTANTS)
            if isinstance(count, int | float) and 1 <= count <= limits.NUMBER:
                size *= int(count)
        return size
