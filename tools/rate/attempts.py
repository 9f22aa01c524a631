"""One bot's attempt at a level."""

from random import Random
from typing import NamedTuple

from game.level.space import Vec3
from game.sim.recording import Recorder
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.sim.state import State
from game.store.attempt import Ending
from tools.rate.bot import DECISION_TICKS, Bot
from tools.rate.line import Line, sections_in
from tools.rate.skills import SKILLS

BEFORE_ANY_SECTION = "start"


class Attempt(NamedTuple):
    ending: Ending
    state: State  # the last
    sections: tuple[str, ...]  # in the order reached
    replay: Replay | None = None

    @property
    def last_floor(self) -> Vec3:
        return self.state.footing.point if self.state.footing else self.state.position


def attempt(
    simulation: Simulation, line: Line, skill: str, seed: int, recorded_as: str | None = None
) -> Attempt:
    """`recorded_as` is a level id, if a replay is wanted."""
    bot, step = Bot(line, SKILLS[skill], Random(f"{skill} {seed}")), simulation.step
    state, sections = simulation.spawn(), [BEFORE_ANY_SECTION]
    recorder = Recorder(recorded_as, simulation.level.hash, state) if recorded_as else None
    while not state.outcome and not bot.lost:
        target = bot.decide(state)
        for _ in range(DECISION_TICKS):
            state, events = step(state, target)
            if recorder:
                recorder.add(target, state, events)
            if events:
                sections += sections_in(simulation.level, events)
            if state.outcome:
                break
    replay = recorder.replay() if recorder else None
    return Attempt(state.outcome or "retry", state, tuple(sections), replay)
