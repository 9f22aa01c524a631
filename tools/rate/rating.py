"""A level's rating: the work of getting it, in pieces that any core can take, and its summary."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import ceil
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from game.level.built import Section
from game.level.catalogue import LevelRef, proof_path
from game.level.load import load_level
from game.sim.proof import reached_goal, verify
from game.sim.simulation import Simulation
from game.sim.state import Target
from tools.rate.attempts import Attempt, attempt, holding_forward_wins
from tools.rate.line import Line
from tools.rate.memory import practised
from tools.rate.practice import Lines
from tools.solve.proofs import stored
from tools.solve.want import main_goal

FLAGS = {
    "not_found": "the solver found no way to the main goal, so no bot could play",
    "frame_perfect": "only perfect play wins: the best bot never cleared it",
    "hold_forward": "holding forward wins",
    "shortcut": "a shortcut skips most of the level",
}

_BEST = "expert"
_PAR_TRIES = 6  # of the best bot on the bold line
_SHORTCUT = 0.5  # share of the safe line's length, or of its sections
_BATCH = 10  # attempts that one core takes at a time


class Study(NamedTuple):
    """What is learnt of a level before the rated attempts."""

    lines: Lines | None
    flags: list[str]
    bold_times: list[float]
    waived: frozenset[str]


@dataclass
class Rating:
    level: LevelRef
    study: Study
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)  # by skill

    def times(self, skill: str) -> list[float]:
        return [one.state.time for one in self.attempts.get(skill, ()) if one.ending == "goal"]

    def flags(self) -> list[str]:
        """Waived or not."""
        never = _BEST in self.attempts and not self.times(_BEST) + self.study.bold_times
        return self.study.flags + ["frame_perfect"] * never

    def summary(self) -> dict[str, Any]:
        best = sorted(self.times(_BEST) + self.study.bold_times)
        return {
            "level": self.level.id,
            "name": self.level.name,
            "played_by": "bots",
            "skills": {skill: self._skill(skill) for skill in self.attempts},
            "flags": [flag for flag in self.flags() if flag not in self.study.waived],
            "suggested_par": ceil(2 * best[len(best) // 10]) / 2 if best else None,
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


def rate(
    levels: Sequence[LevelRef],
    skills: Sequence[str],
    attempts: int,
    seconds: float,
    recorded: bool,
    spread: Callable[..., Iterator[Any]],
) -> Iterator[Rating]:
    """`spread` is a `map`. Many levels go one to a core; a lone level's attempts are shared out."""
    work = partial(rate_one, skills=skills, attempts=attempts, seconds=seconds, recorded=recorded)
    return spread(work, levels) if len(levels) > 1 else map(partial(work, spread=spread), levels)


def rate_one(
    level: LevelRef,
    skills: Sequence[str],
    attempts: int,
    seconds: float,
    recorded: bool,
    spread: Callable[..., Iterator[Any]] = map,
) -> Rating:
    rating = Rating(level, _study(level.path, seconds))
    if rating.study.lines:
        batches = [
            (skill, range(first, min(first + _BATCH, attempts)))
            for skill in skills
            for first in range(0, attempts, _BATCH)
        ]
        play = partial(_play, level, rating.study.lines.safe, recorded)
        for (skill, _), played in zip(batches, spread(play, batches), strict=True):
            rating.attempts.setdefault(skill, []).extend(played)
    return rating


@lru_cache(maxsize=1)
def _simulation(path: Path, _saved_at: int) -> Simulation:
    return Simulation(load_level(path, playable=True))


_line = lru_cache(maxsize=2)(Line)


def _play(
    level: LevelRef, targets: tuple[Target, ...], recorded: bool, batch: tuple[str, range]
) -> list[Attempt]:
    simulation = _simulation(level.path, level.path.stat().st_mtime_ns)
    line, (skill, seeds) = _line(simulation, targets), batch
    return [
        attempt(simulation, line, skill, seed, level.id if recorded else None) for seed in seeds
    ]


def _study(path: Path, seconds: float) -> Study:
    simulation = _simulation(path, path.stat().st_mtime_ns)
    level = simulation.level
    old = stored(proof_path(path))
    proof = verify(simulation, old) if old and not old.fired_before else None
    proof = proof if proof and reached_goal(proof) == main_goal(level) else None
    lines = practised(simulation, proof, seconds)
    flags = ["hold_forward"] if holding_forward_wins(simulation) else []
    if lines is None:
        return Study(None, [*flags, "not_found"], [], level.waived)
    safe, bold = _line(simulation, lines.safe), _line(simulation, lines.bold)
    sections = len({one.name for one in level.elements if isinstance(one, Section)})
    skipped = sections > 2 and min(len(safe.sections), len(bold.sections)) < _SHORTCUT * sections
    if skipped or bold.metres < _SHORTCUT * safe.metres:
        flags.append("shortcut")
    tries = [attempt(simulation, bold, _BEST, -1 - seed) for seed in range(_PAR_TRIES)]
    return Study(
        lines, flags, [one.state.time for one in tries if one.ending == "goal"], level.waived
    )
