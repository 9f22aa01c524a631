"""Searches of one level, in this process."""

from collections.abc import Iterator
from time import process_time

from game.sim.recording import record
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from tools.solve.atlas.atlas import Atlases
from tools.solve.journey import Journey
from tools.solve.retrace import smoothed
from tools.solve.switch_states import SwitchStates
from tools.solve.want import Want
from tools.solve.waypoint import Waypoint


class Solver:
    def __init__(self, simulation: Simulation, level_id: str) -> None:
        self._simulation, self._level_id = simulation, level_id
        self._atlases = Atlases(simulation)
        self.farthest = Waypoint(simulation.spawn())  # of the latest search
        self.switch_states = SwitchStates()  # that any search has met

    def improving(self, want: Want, seed: int) -> Iterator[Replay | None]:
        """Yields often: None, or a winning run that betters the last. Ends after the best."""
        journey, run = Journey(self._atlases, want, seed, self.switch_states), None
        for end in journey.tries():
            self.farthest = end or journey.farthest
            if end:
                run = record(self._simulation, self._level_id, end.all_targets(), want.fired_before)
            yield run if end else None
        if run:
            yield smoothed(self._simulation, run, want)

    def solve(self, want: Want, seconds: float, seed: int = 0) -> Replay | None:
        """The seconds are the processor's, so a busy machine finds the same."""
        deadline, best = process_time() + seconds, None
        for run in self.improving(want, seed):
            best = run or best
            if best is None and process_time() > deadline:
                break
        return best
