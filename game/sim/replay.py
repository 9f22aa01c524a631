"""The record of one attempt."""

from dataclasses import dataclass
from typing import NamedTuple

from game.level.space import Vec3
from game.sim.state import TICK_RATE, Event, Outcome, Target, Tilt


class Keyframe(NamedTuple):
    tick: int
    position: Vec3
    velocity: Vec3
    spin: Vec3
    tilt: Tilt
    on_floor: bool


@dataclass(frozen=True)
class Replay:
    level_id: str  # such as "simple/first-roll"
    level_hash: str
    fired_before: tuple[int, ...]  # switches that earlier attempts fired, in order
    targets: tuple[Target, ...]  # one a tick
    keyframes: tuple[Keyframe, ...]  # the first is the starting state, the last the final one
    events: tuple[Event, ...]
    outcome: Outcome | None  # None if the player broke off

    @property
    def seconds(self) -> float:
        return len(self.targets) / TICK_RATE
