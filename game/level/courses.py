"""What a course is, and how one is read from a folder."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from game.level.fields import Line, Name, Number, Spec, key
from game.level.problems import LevelError, quoted, unknown
from game.level.source import Source, read_data, read_source
from game.level.validation import validated
from game.paths import LEVELS

COURSE_FILE = "course.json"

_NUMBER = re.compile(r"(\d+)[-_ ]+(?=.)")


class CourseFile(Spec):
    """A folder is a course if it has a `course.json`. Its levels are named without their numbers:
    `first-roll` is `01-first-roll.json`."""

    schema_address: str = key("", "Where an editor finds the schema.", alias="$schema")
    name: Line = key(..., "What players see it called.", min_length=1)
    description: Line = key("", "A sentence about it.")
    author: Line = key("", "Who made it.")
    order: Number = key(100.0, "Courses are listed from the lowest.")
    opens_after: Name | None = key(
        None, "A shipped course, such as `simple`, that must be finished before this one opens."
    )
    levels: tuple[str, ...] | None = key(
        None, "Its levels in order. Left out, every level in the folder, by its number."
    )
    extras: tuple[str, ...] | None = key(
        None,
        "Its Extra levels in order. Left out, every level in the folder `NAME-extra` beside the "
        "course's own, or in `extra` within it.",
    )


@dataclass(frozen=True)
class LevelRef:
    id: str  # has no number, so that a course can be reordered
    path: Path
    course: str | None = None
    number: int = 0  # from 1, among the course's levels or among its extras
    extra: bool = False

    @cached_property
    def _top(self) -> dict[str, Any]:
        """The file's keys, unchecked: enough for a menu, and far quicker than loading it."""
        try:
            data = read_data(self.path)
        except LevelError:
            return {}
        return data if isinstance(data, dict) else {}

    @property
    def name(self) -> str:
        return str(self._top.get("name", self.path.stem))

    @property
    def idea(self) -> str:
        return str(self._top.get("idea", ""))

    @property
    def theme(self) -> str:
        return str(self._top.get("theme", "skyscraper")).strip().lower()

    @property
    def par(self) -> float | None:
        par = self._top.get("par")
        return float(par) if isinstance(par, int | float) else None


@dataclass(frozen=True)
class Course:
    id: str
    name: str
    levels: tuple[LevelRef, ...]
    extras: tuple[LevelRef, ...] = ()
    description: str = ""
    shipped: bool = False
    order: float = 100.0
    opens_after: str | None = None  # a shipped course's id


def slug(path: Path) -> str:
    """A level's name with no number."""
    number = _NUMBER.match(path.stem)
    return path.stem[number.end() if number else 0 :].lower()


def _is_level(path: Path) -> bool:
    other = path.name.lower() == COURSE_FILE or path.name.lower().endswith(".schema.json")
    hidden = path.name.startswith(".") or path.parent.name == "themes"
    return path.suffix.lower() == ".json" and not (other or hidden or path.is_dir())


def _in_order(path: Path) -> tuple[Path, float, str]:
    number = _NUMBER.match(path.stem)
    return path.parent, float(number[1]) if number else float("inf"), path.name.lower()


def levels_in(folder: Path) -> list[Path]:
    return sorted(filter(_is_level, folder.glob("*")), key=_in_order)


def levels_below(folder: Path) -> list[Path]:
    return sorted(filter(_is_level, folder.rglob("*")), key=_in_order)


def _listed(names: Iterable[str], files: list[Path], source: Source, what: str) -> list[Path]:
    by_slug = {slug(path): path for path in files}
    chosen = []
    for index, name in enumerate(names):
        path = by_slug.get(slug(Path(name.removesuffix(".json") + ".json")))
        if path is None:
            source.report((what, index), unknown("level", name, by_slug))
        else:
            chosen.append(path)
    return chosen


def read_course(folder: Path, course_id: str, shipped: bool = False) -> Course:
    """A folder with no `course.json` is a course named after the folder."""
    file = folder / COURSE_FILE
    source = read_source(file) if file.exists() else Source({"name": folder.name}, str(folder))
    written = validated(CourseFile, source.data, {}, source, ())
    if written is None:
        source.fail()
    if written.opens_after:
        others = {each.parent.name for each in LEVELS.glob(f"*/{COURSE_FILE}")} - {course_id}
        if written.opens_after not in others:
            source.report(("opens_after",), unknown("course", written.opens_after, others))
    own = levels_in(folder)
    apart = levels_in(folder.with_name(f"{folder.name}-extra")) + levels_in(folder / "extra")
    extras = (
        apart if written.extras is None else _listed(written.extras, own + apart, source, "extras")
    )
    if written.levels is None:
        levels = [path for path in own if path not in extras]
    else:
        levels = _listed(written.levels, own, source, "levels")

    def refs(paths: list[Path], prefix: str, extra: bool) -> tuple[LevelRef, ...]:
        slugs = [slug(path) for path in paths]
        for twice in sorted({name for name in slugs if slugs.count(name) > 1}):
            source.report((), f"two levels are called {quoted(twice)}, and would share a record")
        return tuple(
            LevelRef(f"{prefix}/{slug(path)}", path, course_id, number, extra)
            for number, path in enumerate(paths, 1)
        )

    course = Course(
        course_id,
        written.name,
        refs(levels, course_id, False),
        refs(extras, f"{course_id}-extra", True),
        written.description,
        shipped,
        written.order,
        written.opens_after,
    )
    source.raise_problems()
    return course
