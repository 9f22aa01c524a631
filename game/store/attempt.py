"""A finished attempt, as progress, achievements and telemetry each read it."""

from dataclasses import dataclass
from typing import Literal

from game.level.built import Level
from game.sim.replay import Replay
from game.sim.state import Outcome, State

Mode = Literal["gauntlet", "practice", "playtest", "bot"]
Ending = Outcome | Literal["retry", "quit"]


@dataclass(frozen=True)
class Circumstances:
    level_id: str  # such as "simple/first-roll"
    mode: Mode
    device: str  # "controller", "mouse" or "keyboard"; for a bot, its skill
    assists: frozenset[str] = frozenset()  # "rewind", "slow_motion", "dropped"
    round: str | None = None  # the playtest round's name


@dataclass(frozen=True)
class FinishedAttempt:
    level: Level
    circumstances: Circumstances
    ending: Ending
    state: State  # the last
    replay: Replay
    holds_artifact: bool  # taken in this attempt, or an earlier one of this visit to the level

    @property
    def sets_records(self) -> bool:
        """Only unassisted runs from a fresh level do."""
        return not self.replay.fired_before and not self.circumstances.assists
