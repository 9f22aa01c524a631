"""How the bots learn a level: the solver offers lines, and they keep the one that they survive."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.sim.state import Target
from tools.rate.attempts import attempt
from tools.rate.line import Line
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
_TRIALS = ("middling", "expert") * 4
_GOOD_ENOUGH = 0.85  # of the trials' score
_FIRST_TRIAL_SEED = 1 << 20  # so that no rated attempt is one that chose the line


class Lines(NamedTuple):
    safe: tuple[Target, ...]
    bold: tuple[Target, ...]


def practise(simulation: Simulation, proof: Replay | None, seconds: float) -> Lines | None:
    """None if the solver finds no way within `seconds` of processor time, and there is no proof."""
    solver, goal = Solver(simulation, ""), main_goal(simulation.level)
    scores: dict[tuple[Target, ...], float] = {}
    for seed, want in enumerate(_CANDIDATES):
        run = solver.solve(
            replace(want, goal=goal), seconds / 3 if scores or proof else seconds, seed
        )
        if run is None:
            break
        scores[run.targets] = _score(simulation, run.targets)
        if scores[run.targets] >= _GOOD_ENOUGH:
            break
    if not scores and proof is None:
        return None
    bold = proof or solver.solve(replace(_BOLD, goal=goal), seconds / 3)
    if bold and max(scores.values(), default=0) < _GOOD_ENOUGH:
        scores[bold.targets] = _score(simulation, bold.targets)
    safe = max(scores, key=scores.__getitem__)
    return Lines(safe, min(safe, bold.targets if bold else safe, key=len))


def _score(simulation: Simulation, targets: tuple[Target, ...]) -> float:
    """1 for each clear and up to a half for getting far, averaged."""
    line = Line(simulation, targets)
    tries = [
        attempt(simulation, line, skill, seed)
        for skill, seed in zip(_TRIALS, count(_FIRST_TRIAL_SEED))
    ]
    points = (
        1 if one.ending == "goal" else min(1, one.state.time / line.seconds) / 2 for one in tries
    )
    return sum(points) / len(tries)
