"""`askew check --parts`: where each part ended up."""

from game.level.built import Level, Part
from game.level.frame import heading_of
from game.level.problems import Problem
from game.level.space import NORTH, rotate
from tools.check.caution import spell_point


def listing(level: Level) -> tuple[Problem, ...]:
    parts = sorted(level.parts, key=lambda part: part.line)
    return tuple(dict.fromkeys(Problem(_whereabouts(one), one.place, one.line) for one in parts))


def _whereabouts(part: Part) -> str:
    name = f' "{part.name}"' if part.name else ""
    heading = _spell_heading(heading_of(rotate(part.pose.rotation, NORTH)))
    start = f"{part.kind}{name} at {spell_point(part.pose.position)} heading {heading}"
    if part.end is None:
        return start
    return f"{start}, ends at {spell_point(part.end.at)} heading {_spell_heading(part.end.heading)}"


def _spell_heading(degrees: float) -> str:
    return f"{round(degrees, 2) % 360:g}"
