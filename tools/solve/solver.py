"""Searches of one level, in this process."""

from collections.abc import Callable, Iterator
from time import process_time

from game.sim.recording import record
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from tools.solve.atlas.atlas import Atlases
from tools.solve.journey import Journey
from tools.solve.retrace import smoothed
from tools.solve.want import Want
from tools.solve.waypoint import Waypoint

MAX_SWITCH_STATES = 64


class Solver:
    def __init__(self, simulation: Simulation, level_id: str) -> None:
        self._simulation, self._level_id = simulation, level_id
        self._atlases = Atlases(simulation)
        self.farthest = Waypoint(simulation.spawn())  # of the latest search
        self._switch_states: dict[frozenset[int], tuple[int, ...]] = {}

    def improving(self, want: Want, seed: int) -> Iterator[Replay | None]:
        """Yields often: None, or a winning run that betters the last. Ends after the best."""
        journey, run = Journey(self._atlases, want, seed), None
        for end in journey.tries():
            self.farthest = end or journey.farthest
            if end:
                run = record(self._simulation, self._level_id, end.all_targets(), want.fired_before)
            yield run if end else None
        for fired, in_reach in journey.switches_in_reach.items():
            for state in (fired, *((*fired, switch) for switch in in_reach)):
                self._switch_states.setdefault(frozenset(state), state)
        if run:
            yield smoothed(self._simulation, run, want)

    def solve(
        self, want: Want, seconds: float, seed: int = 0, clock: Callable[[], float] = process_time
    ) -> Replay | None:
        """By default the seconds are the processor's, so a busy machine finds the same."""
        deadline, best = clock() + seconds, None
        for run in self.improving(want, seed):
            best = run or best
            if best is None and clock() > deadline:
                break
        return best

    def switch_states(self) -> list[tuple[int, ...]]:
        """Each set of fired switches that the finished searches met, or could have, in order."""
        return [state for state in self._switch_states.values() if state][:MAX_SWITCH_STATES]
