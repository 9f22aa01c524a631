"""A level's rating: the bots' attempts, and what they add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil
from statistics import median
from typing import Any

from game.level.catalogue import LevelRef
from tools.rate.arena import Arena
from tools.rate.attempts import Attempt
from tools.rate.line import Lines
from tools.rate.skills import BEST

FLAGS = {
    "not_found": "the solver found no way to the main goal, so no bot could play",
    "frame_perfect": "only perfect play wins: the best bot never cleared it",
    "hold_forward": "holding forward wins",
    "shortcut": "a shortcut skips most of the level",
}


@dataclass
class Rating:
    level: LevelRef
    arena: Arena
    lines: Lines | None  # None if no way was found
    waived: frozenset[str]
    found: list[str] = field(default_factory=list)  # the flags that no attempt decides
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)  # on the safe line, by skill
    bold_times: list[float] = field(default_factory=list)  # the best bot's clears of the other

    def times(self, skill: str) -> list[float]:
        return [one.state.time for one in self.attempts.get(skill, ()) if one.ending == "goal"]

    def flags(self) -> list[str]:
        """Waived or not."""
        never = BEST in self.attempts and not self.times(BEST) + self.bold_times
        return self.found + ["frame_perfect"] * never

    def par(self) -> float | None:
        """The time that one of the best bot's clears in ten beats, on its quicker line."""
        by_line = filter(None, (self.times(BEST), self.bold_times))
        quick = [sorted(times)[len(times) // 10] for times in by_line]
        return ceil(2 * min(quick)) / 2 if quick else None

    def summary(self) -> dict[str, Any]:
        return {
            "level": self.level.id,
            "name": self.level.name,
            "played_by": "bots",
            "skills": {skill: self._skill(skill) for skill in self.attempts},
            "flags": [flag for flag in self.flags() if flag not in self.waived],
            "suggested_par": self.par(),
        }

    def _skill(self, skill: str) -> dict[str, Any]:
        attempts, times = self.attempts[skill], self.times(skill)
        failed = [one for one in attempts if one.ending != "goal"]
        reached = Counter(name for one in attempts for name in dict.fromkeys(one.sections))
        return {
            "attempts": len(attempts),
            "clear_rate": round(len(times) / len(attempts), 3),
            "median_time": round(median(times), 2) if times else None,
            "endings": dict(Counter(one.ending for one in attempts)),
            "sections": [
                {
                    "name": name,
                    "reached": number,
                    "failed_at": [
                        [round(value, 1) + 0.0 for value in one.last_floor]
                        for one in failed
                        if one.sections[-1] == name
                    ],
                }
                for name, number in reached.items()
            ],
        }
