"""Checks files, folders and packs."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.level.built import Goal, Level
from game.level.catalogue import COURSE_FILE, find_level, levels_under, read_course, special_target
from game.level.frame import heading_of
from game.level.load import load_level
from game.level.packs import unpacked
from game.level.problems import LevelError, Problem
from game.level.space import NORTH, rotate
from tools.check.caution import Caution, spell_point
from tools.check.footing import misplaced_elements
from tools.check.joins import faulty_joins
from tools.check.scene import scenes


class Verdict(NamedTuple):
    path: Path
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    level: Level | None = None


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


def check_level(path: Path) -> Verdict:
    try:
        level = load_level(path, playable=True)
    except LevelError as error:
        return Verdict(path, error.problems)
    warnings = tuple(caution.problem(level, str(path)) for caution in cautions(level))
    return Verdict(path, tuple(_dangling_goals(level, path)), warnings, level)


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


def check_paths(paths: Iterable[Path]) -> Iterator[Verdict]:
    for path in paths:
        try:
            top = unpacked(path) if path.suffix.lower() == ".zip" else path
            levels = levels_under([top])
        except LevelError as error:
            yield Verdict(path, error.problems)
            continue
        if not levels:
            yield Verdict(path, (Problem("it holds no levels", file=str(path)),))
        courses = sorted(top.rglob(COURSE_FILE)) if top.is_dir() else []
        for file in courses + levels:
            verdict = _check_course(file) if file.name == COURSE_FILE else check_level(file)
            yield verdict if top == path else _within_pack(verdict, path / file.relative_to(top))


def _within_pack(verdict: Verdict, shown: Path) -> Verdict:
    def renamed(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        return tuple(problem._replace(file=str(shown)) for problem in problems)

    return Verdict(shown, renamed(verdict.errors), renamed(verdict.warnings), verdict.level)


def listing(level: Level) -> Iterator[Problem]:
    """Where each part ended up."""
    lines = []
    for part in sorted(level.parts, key=lambda part: part.line):
        heading = round(heading_of(rotate(part.pose.rotation, NORTH)), 2) % 360
        name = f' "{part.name}"' if part.name else ""
        where = f"{part.kind}{name} at {spell_point(part.pose.position)} heading {heading:g}"
        if part.end is not None:
            where += (
                f", ends at {spell_point(part.end.at)} heading {round(part.end.heading, 2) % 360:g}"
            )
        lines.append(Problem(where, part.place, part.line))
    yield from dict.fromkeys(lines)
