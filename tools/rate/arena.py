"""A level under rating. It can be sent to any core, and each loads it once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

from game.level.load import load_level
from game.play.roll import Roll
from game.sim.simulation import Simulation
from tools.cores import Spread
from tools.rate.attempts import Attempt, attempt
from tools.rate.line import Line, Targets

Try = tuple[str, int]  # a bot's skill, and a seed


@dataclass(frozen=True)
class Arena:
    path: Path
    saved_at: int  # so that a later rating of an edited file loads it anew

    @classmethod
    def of(cls, path: Path) -> Self:
        return cls(path, path.stat().st_mtime_ns)

    @property
    def simulation(self) -> Simulation:
        return _simulation(self)

    def line(self, targets: Targets) -> Line:
        return _line(self, targets)

    def attempts(
        self, targets: Targets, tries: Sequence[Try], spread: Spread, recorded_as: str | None = None
    ) -> Iterator[Attempt]:
        """`recorded_as` is a level id, if replays are wanted."""
        return spread(partial(self._attempt, targets, recorded_as), tries)

    def _attempt(self, targets: Targets, recorded_as: str | None, one: Try) -> Attempt:
        return attempt(self.simulation, self.line(targets), *one, recorded_as)

    def holding_forward_wins(self) -> bool:
        """With the stick held up, and the camera turning as it does for a player."""
        simulation = self.simulation
        roll = Roll(simulation, "", simulation.spawn(), simulation.level.start.heading)
        while not roll.state.outcome:
            roll.tick((0.0, 1.0))
        return roll.state.outcome == "goal"


@lru_cache(maxsize=1)
def _simulation(arena: Arena) -> Simulation:
    return Simulation(load_level(arena.path, playable=True), searching=True)


@lru_cache(maxsize=3)
def _line(arena: Arena, targets: Targets) -> Line:
    return Line(arena.simulation, targets)
