"""A warning, and how its message spells things."""

from typing import NamedTuple

from game.level.built import Level, Part
from game.level.placing import Caution as Kind
from game.level.problems import Problem
from game.level.space import Vec3


class Caution(NamedTuple):
    kind: Kind
    parts: tuple[int, ...]  # indices in Level.parts; it is reported at the first
    message: str

    def waived(self, level: Level) -> bool:
        return any(self.kind in level.parts[part].waived for part in self.parts)

    def problem(self, level: Level, file: str) -> Problem:
        part = level.parts[self.parts[0]]
        waiver = f'if that is meant, add "waive": "{self.kind}"'
        return Problem(f"warning: {self.message}; {waiver}", part.place, part.line, file)


def naming(part: Part) -> str:
    return f"the {part.kind} at {part.place}" + (f" (line {part.line})" if part.line else "")


def spell_point(point: Vec3) -> str:
    return "[" + ", ".join(f"{round(value, 3) + 0.0:g}" for value in point) + "]"


def spell_length(metres: float) -> str:
    return f"{metres * 1000:.0f} mm" if metres < 0.1 else f"{metres:.2f} m"
