"""Packs the levels that a designer chooses as a playtest round."""

from collections.abc import Sequence
from pathlib import Path

from game.errors import writing
from game.level.built import Goal, Level
from game.level.catalogue import LevelRef, find_level, levels_under, read_course, shipped_courses
from game.level.load import load_level
from game.paths import LEVELS
from game.store.files import write_atomically
from game.store.rounds import LEVEL_LIMIT, RoundError, pack_round


def write_round(name: str, chosen: Sequence[str], path: Path) -> tuple[int, list[str]]:
    """Returns how many levels went in, and warnings."""
    refs = [ref for spec in chosen for ref in _refs(spec)]
    if len(refs) > LEVEL_LIMIT:
        raise RoundError(f"A round holds at most {LEVEL_LIMIT} levels, not {len(refs)}.")
    levels = [(ref.id, load_level(ref.path, playable=True)) for ref in refs]
    for level_id, level in levels:
        if not (LEVELS / "themes" / f"{level.theme}.json").exists():
            raise RoundError(
                f"{level_id} uses the theme {level.theme!r}, which testers do not have. "
                "Give it one of the game's own."
            )
    packed = pack_round(name, levels)
    with writing(path):
        write_atomically(path, packed)
    return len(levels), _warnings(levels)


def _refs(spec: str) -> list[LevelRef]:
    """A level, a shipped course such as `simple`, or a folder, in its course's order."""
    folder = Path(spec)
    if not folder.is_dir():
        courses = {course.id: course for course in shipped_courses()}
        return list(courses[spec].levels) if spec in courses else [find_level(spec)]
    paths = [ref.path for ref in read_course(folder, "round").levels] or levels_under([folder])
    if not paths:
        raise RoundError(f"{folder} holds no levels.")
    return [find_level(str(path)) for path in paths]


def _warnings(levels: list[tuple[str, Level]]) -> list[str]:
    names = {name for level_id, _ in levels for name in (level_id, level_id.rpartition("/")[2])}
    return [
        f"{level_id} has a special goal to {goal.leads_to}, which is not in the round. "
        "It will lead to the next level."
        for level_id, level in levels
        for goal in level.elements
        if isinstance(goal, Goal) and goal.leads_to and goal.leads_to not in names
    ]
