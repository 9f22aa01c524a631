"""Checks files, folders and packs."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.level.built import Goal, Level
from game.level.catalogue import COURSE_FILE, find_level, levels_under, read_course, special_target
from game.level.load import load_level
from game.level.packs import unpacked
from game.level.problems import LevelError, Problem
from tools import cores
from tools.check.caution import Caution
from tools.check.footing import misplaced_elements
from tools.check.joins import faulty_joins
from tools.check.listing import listing
from tools.check.scene import scenes

_FILES_A_CORE = 8  # for fewer, a core takes longer to start than it saves


class Verdict(NamedTuple):
    path: Path
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    parts: tuple[Problem, ...] = ()  # where each is, if that was asked for


class _File(NamedTuple):
    path: Path
    in_pack: Path | None  # its name within the zip that it came from


def cautions(level: Level) -> list[Caution]:
    """One for each kind of fault and place in the file, however many copies share it."""
    found = [
        *(c for scene in scenes(level) for c in faulty_joins(scene)),
        *misplaced_elements(level),
    ]
    distinct: dict[tuple[str, ...], Caution] = {}
    for caution in found:
        if not caution.waived(level):
            places = (level.parts[part].place for part in caution.parts)
            distinct.setdefault((caution.kind, *places), caution)
    return sorted(distinct.values(), key=lambda caution: level.parts[caution.parts[0]].line)


def check_level(path: Path, listed: bool = False) -> Verdict:
    try:
        level = load_level(path, playable=True)
    except LevelError as error:
        return Verdict(path, error.problems)
    warnings = tuple(caution.problem(level, str(path)) for caution in cautions(level))
    parts = listing(level) if listed else ()
    return Verdict(path, tuple(_dangling_goals(level, path)), warnings, parts)


def _dangling_goals(level: Level, path: Path) -> Iterator[Problem]:
    for goal in level.elements:
        if isinstance(goal, Goal) and goal.leads_to:
            part = level.parts[goal.part]
            try:
                special_target(find_level(str(path)), goal.leads_to)
            except LevelError as error:
                yield Problem(
                    error.problems[0].message, f"{part.place}.leads_to", part.line, str(path)
                )


def _check_course(file: Path) -> Verdict:
    try:
        read_course(file.resolve().parent, file.parent.name)
    except LevelError as error:
        return Verdict(file, error.problems)
    return Verdict(file)


def check_paths(paths: Iterable[Path], listed: bool = False) -> Iterator[Verdict]:
    files = [file for path in paths for file in _files_in(path)]
    with cores.spreading(min(cores.count(), len(files) // _FILES_A_CORE)) as spread:
        yield from spread(partial(_check, listed=listed), files)


def _files_in(path: Path) -> list[_File | Verdict]:
    """A verdict stands for a path with nothing to check."""
    try:
        top = unpacked(path) if path.suffix.lower() == ".zip" else path
        levels = levels_under([top])
    except LevelError as error:
        return [Verdict(path, error.problems)]
    empty = [] if levels else [Verdict(path, (Problem("it holds no levels", file=str(path)),))]
    files = (sorted(top.rglob(COURSE_FILE)) if top.is_dir() else []) + levels
    return [*empty, *(_File(f, None if top == path else path / f.relative_to(top)) for f in files)]


def _check(file: _File | Verdict, listed: bool) -> Verdict:
    if isinstance(file, Verdict):
        return file
    path = file.path
    verdict = _check_course(path) if path.name == COURSE_FILE else check_level(path, listed)
    return _within_pack(verdict, file.in_pack) if file.in_pack else verdict


def _within_pack(verdict: Verdict, shown: Path) -> Verdict:
    def renamed(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        return tuple(problem._replace(file=str(shown)) for problem in problems)

    return Verdict(shown, renamed(verdict.errors), renamed(verdict.warnings), verdict.parts)
