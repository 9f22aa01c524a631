"""Finds levels and courses: those that ship, and those in the user's folder."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.level.courses import (
    COURSE_FILE,
    Course,
    LevelRef,
    levels_below,
    levels_in,
    read_course,
    slug,
)
from game.level.load import load_level
from game.level.packs import unpacked
from game.level.problems import LevelError, Problem, unknown
from game.paths import LEVELS, home

__all__ = [
    "COURSE_FILE",
    "Course",
    "Failure",
    "LevelRef",
    "UserLevels",
    "course_folder",
    "find_level",
    "levels_under",
    "proof_path",
    "read_course",
    "shipped_courses",
    "slug",
    "special_target",
    "user_courses",
    "user_folder",
]


class Failure(NamedTuple):
    path: Path
    reason: str


class UserLevels(NamedTuple):
    courses: tuple[Course, ...]
    failures: tuple[Failure, ...]


def user_folder() -> Path:
    return home() / "levels"


def proof_path(level: Path, target: str | None = None) -> Path:
    """Where the proof for a level's main goal lies, or for "artifact", "goal2" and so on."""
    return level.with_suffix(f".{target}.replay" if target else ".replay")


def levels_under(paths: Iterable[Path]) -> list[Path]:
    """The level files at or below some paths. A path may also be a name such as `simple/01`."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            found += levels_below(path)
        else:
            found.append(find_level(path.as_posix()).path)
    return list(dict.fromkeys(found))


def _by_order(courses: Iterable[Course]) -> tuple[Course, ...]:
    return tuple(sorted((c for c in courses if c.levels), key=lambda c: (c.order, c.name.lower())))


def shipped_courses() -> tuple[Course, ...]:
    return _courses_in(LEVELS)


@cache
def _courses_in(root: Path) -> tuple[Course, ...]:
    folders = [file.parent for file in root.glob(f"*/{COURSE_FILE}")]
    return _by_order(read_course(folder, folder.name, True) for folder in folders)


def _unchecked_user_courses() -> UserLevels:
    root = user_folder()
    courses: list[Course] = []
    failures: list[Failure] = []
    loose = [
        LevelRef(f"user/{path.stem.lower()}", path, "user", n)
        for n, path in enumerate(levels_in(root), 1)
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
    if (top / COURSE_FILE).exists() or levels_in(top):
        return top
    inner = [path for path in sorted(top.glob("[!._]*")) if path.is_dir() and levels_in(path)]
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
        candidates = {slug(path): _ref_of_file(path) for path in levels_in(ref.path.parent)}
    else:
        courses = shipped_courses() + _unchecked_user_courses().courses
        own = _refs(course for course in courses if course.id == ref.course)
        candidates = {slug(other.path): other for other in reversed(own)}
    if leads_to not in candidates:
        raise LevelError(Problem(unknown("level", leads_to, candidates), file=str(ref.path)))
    return candidates[leads_to]
