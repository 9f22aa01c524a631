"""Finds levels and courses: those that ship, and those in the user's folder."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.level.fields import Line, Number, Spec, key
from game.level.load import load_level
from game.level.packs import unpacked
from game.level.problems import LevelError, Problem, quoted, unknown
from game.level.source import Source, read_source
from game.level.validation import validated
from game.paths import LEVELS, home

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
            data = read_source(self.path).data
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


class Failure(NamedTuple):
    path: Path
    reason: str


class UserLevels(NamedTuple):
    courses: tuple[Course, ...]
    failures: tuple[Failure, ...]


def user_folder() -> Path:
    return home() / "levels"


def slug(path: Path) -> str:
    """A level's name with no number."""
    number = _NUMBER.match(path.stem)
    return path.stem[number.end() if number else 0 :].lower()


def proof_path(level: Path, target: str | None = None) -> Path:
    """Where the proof for a level's main goal lies, or for "artifact", "goal2" and so on."""
    return level.with_suffix(f".{target}.replay" if target else ".replay")


def _is_level(path: Path) -> bool:
    other = path.name.lower() == COURSE_FILE or path.name.lower().endswith(".schema.json")
    hidden = path.name.startswith(".") or path.parent.name == "themes"
    return path.suffix.lower() == ".json" and not (other or hidden or path.is_dir())


def _in_order(path: Path) -> tuple[Path, float, str]:
    number = _NUMBER.match(path.stem)
    return path.parent, float(number[1]) if number else float("inf"), path.name.lower()


def _levels_in(folder: Path) -> list[Path]:
    return sorted(filter(_is_level, folder.glob("*")), key=_in_order)


def levels_under(paths: Iterable[Path]) -> list[Path]:
    """The level files at or below some paths. A path may also be a name such as `simple/01`."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            found += sorted(filter(_is_level, path.rglob("*")), key=_in_order)
        else:
            found.append(find_level(path.as_posix()).path)
    return list(dict.fromkeys(found))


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
    own = _levels_in(folder)
    apart = _levels_in(folder.with_name(f"{folder.name}-extra")) + _levels_in(folder / "extra")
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
    )
    source.raise_problems()
    return course


def _by_order(courses: Iterable[Course]) -> tuple[Course, ...]:
    return tuple(sorted((c for c in courses if c.levels), key=lambda c: (c.order, c.name.lower())))


def shipped_courses() -> tuple[Course, ...]:
    folders = [file.parent for file in LEVELS.glob(f"*/{COURSE_FILE}")]
    return _by_order(read_course(folder, folder.name, True) for folder in folders)


def _unchecked_user_courses() -> UserLevels:
    root = user_folder()
    courses: list[Course] = []
    failures: list[Failure] = []
    loose = [
        LevelRef(f"user/{path.stem.lower()}", path, "user", n)
        for n, path in enumerate(_levels_in(root), 1)
    ]
    courses.append(Course("user", "My levels", tuple(loose), order=0.0))
    for entry in sorted(root.glob("[!.]*")):
        is_pack = entry.suffix.lower() == ".zip" and entry.is_file()
        extras_of = entry.with_name(entry.name.removesuffix("-extra") or entry.name)
        if not (is_pack or entry.is_dir()) or (extras_of != entry and extras_of.is_dir()):
            continue
        course_id = f"user/{(entry.stem if is_pack else entry.name).lower()}"
        try:
            if any(course.id == course_id for course in courses):
                raise LevelError(Problem("another pack has the same name", file=str(entry)))
            course = read_course(course_folder(unpacked(entry) if is_pack else entry), course_id)
            if not course.levels:
                raise LevelError(Problem("it holds no levels", file=str(entry)))
            courses.append(course)
        except LevelError as error:
            failures.append(Failure(entry, str(error)))
    return UserLevels(_by_order(courses), tuple(failures))


def course_folder(top: Path) -> Path:
    """Zipping a folder, or unzipping one, often leaves the course a folder further down."""
    if (top / COURSE_FILE).exists() or _levels_in(top):
        return top
    inner = [path for path in sorted(top.glob("[!._]*")) if path.is_dir() and _levels_in(path)]
    return inner[0] if inner else top


def user_courses() -> UserLevels:
    """Loads every level, so that each is either playable or listed with its reason."""
    courses, unreadable = _unchecked_user_courses()
    failures = list(unreadable)

    def sound(refs: tuple[LevelRef, ...]) -> tuple[LevelRef, ...]:
        kept: list[LevelRef] = []
        for ref in refs:
            try:
                load_level(ref.path, playable=True)
            except LevelError as error:
                failures.append(Failure(ref.path, str(error)))
            else:
                kept.append(replace(ref, number=len(kept) + 1))
        return tuple(kept)

    checked = [replace(c, levels=sound(c.levels), extras=sound(c.extras)) for c in courses]
    return UserLevels(_by_order(checked), tuple(failures))


def _refs(courses: Iterable[Course]) -> list[LevelRef]:
    return [ref for course in courses for ref in course.levels + course.extras]


def find_level(spec: str) -> LevelRef:
    """By its path, or as `simple/01`, `simple/first-roll` or `simple/01-first-roll`."""
    path = Path(spec)
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return _ref_of_file(path)
    folder, _, name = spec.replace("\\", "/").lower().removesuffix(".json").rpartition("/")
    users = folder.startswith("user")
    refs = _refs(_unchecked_user_courses().courses if users else shipped_courses())
    for ref in refs:
        ref_folder, _, ref_name = ref.id.rpartition("/")
        names = (ref_name, ref.path.stem.lower(), str(ref.number), f"{ref.number:02}")
        if folder == ref_folder and name in names:
            return ref
    if path.suffix:
        raise LevelError(Problem("no such file", file=spec))
    raise LevelError(Problem(unknown("level", spec, [ref.id for ref in refs])))


def _ref_of_file(path: Path) -> LevelRef:
    whole = path.resolve()
    refs: list[LevelRef] = []
    if whole.is_relative_to(LEVELS):
        refs = _refs(shipped_courses())
    elif whole.is_relative_to(home().resolve()):
        refs = _refs(_unchecked_user_courses().courses)
    known = (replace(ref, path=path) for ref in refs if ref.path.resolve() == whole)
    return next(known, LevelRef(f"file/{slug(path)}", path))


def special_target(ref: LevelRef, leads_to: str) -> LevelRef:
    """The level that a special goal leads to: one of the same course, or any by its full id."""
    if "/" in leads_to:
        candidates = {other.id: other for other in _refs(shipped_courses())}
    elif ref.course is None:
        candidates = {slug(path): _ref_of_file(path) for path in _levels_in(ref.path.parent)}
    else:
        courses = shipped_courses() + _unchecked_user_courses().courses
        own = _refs(course for course in courses if course.id == ref.course)
        candidates = {slug(other.path): other for other in reversed(own)}
    if leads_to not in candidates:
        raise LevelError(Problem(unknown("level", leads_to, candidates), file=str(ref.path)))
    return candidates[leads_to]
