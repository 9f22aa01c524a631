"""How the bots learn a level: the solver offers lines, and they keep the one that they survive."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import count

from game.sim.replay import Replay
from tools.cores import Spread
from tools.rate.arena import Arena
from tools.rate.line import Lines, Targets
from tools.solve.solver import Solver
from tools.solve.want import Want, main_goal

_CAREFUL = Want(caution=2.0, shyness=40, pace=0.85, shorten=False)
_CANDIDATES = (
    _CAREFUL,
    replace(_CAREFUL, caution=4.0, pace=0.6),
    replace(_CAREFUL, caution=1.0, pace=1.0),
    replace(_CAREFUL, caution=3.0, pace=0.75, shyness=0),
)
_BOLD = Want(caution=0.4, pace=1.2)
_FIRST_TRIAL_SEED = 1 << 20  # so that no rated attempt is one that chose the line
_TRIALS = list(zip(("middling", "expert") * 4, count(_FIRST_TRIAL_SEED)))
_GOOD_ENOUGH = 0.85  # of the trials' score


def practise(arena: Arena, proof: Replay | None, seconds: float, spread: Spread) -> Lines | None:
    """None if the solver finds no way within `seconds` of processor time, and there is no proof."""
    # With cores to spare, this search runs beside the careful ones.
    bold_search = spread(partial(_search, arena, _BOLD, seconds / 3), [] if proof else [0])
    safest = _Safest(arena, spread)
    for seed, want in enumerate(_CANDIDATES):
        line = _search(arena, want, seconds / 3 if safest.line or proof else seconds, seed)
        if line is None or safest.offer(line) >= _GOOD_ENOUGH:
            break
    if safest.line is None and proof is None:
        return None
    bold = proof.targets if proof else next(bold_search)
    if bold and safest.score < _GOOD_ENOUGH:
        safest.offer(bold)
    assert safest.line is not None
    return Lines(safest.line, min(safest.line, bold or safest.line, key=len))


class _Safest:
    """Keeps the line that scores best in trials: 1 for a clear, up to a half for getting far."""

    def __init__(self, arena: Arena, spread: Spread) -> None:
        self._arena, self._spread = arena, spread
        self.line: Targets | None = None
        self.score = -1.0

    def offer(self, line: Targets) -> float:
        """Returns the best score so far. The trials end once this line cannot beat that."""
        at_most = 1.0
        for trial in self._arena.attempts(line, _TRIALS, self._spread):
            points = 1 if trial.ending == "goal" else min(1, trial.state.tick / len(line)) / 2
            at_most -= (1 - points) / len(_TRIALS)
            if at_most <= self.score:
                return self.score
        self.line, self.score = line, at_most
        return self.score


def _search(arena: Arena, want: Want, seconds: float, seed: int) -> Targets | None:
    run = _solver(arena).solve(replace(want, goal=main_goal(arena.simulation.level)), seconds, seed)
    return run.targets if run else None


@lru_cache(maxsize=1)
def _solver(arena: Arena) -> Solver:
    return Solver(arena.simulation, "")
