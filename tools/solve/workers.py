"""Searches on every core, each worker with its own luck, until one wins or the time is up."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import TYPE_CHECKING

from game.errors import AskewError
from game.level.catalogue import LevelRef
from game.level.load import load_level
from game.level.space import Vec3
from game.sim.replay import Replay
from tools import cores
from tools.solve.want import SwitchState, Want

if TYPE_CHECKING:
    from tools.solve.solver import Solver

_REPORT_EVERY = 0.25  # seconds
_TEMPERS = ((1.0, 1.0), (2.0, 0.8), (0.6, 1.2), (1.4, 0.65))  # caution and pace, by worker


@dataclass(frozen=True)
class Finding:
    want: Want
    run: Replay | None = None
    path: tuple[Vec3, ...] = ()  # of the try that got farthest
    seconds: float = 0.0  # that it lasted
    switch_states: tuple[SwitchState, ...] = ()
    final: bool = False


class Workers:
    def __init__(self, pipes: list[Connection]) -> None:
        self._pipes = pipes

    def search(self, want: Want, seconds: float, show: Callable[[Finding], None]) -> Finding:
        try:
            return self._search(want, monotonic() + seconds, show)
        except (EOFError, ConnectionError):
            raise AskewError(cores.LOST_WORKER) from None

    def _search(self, want: Want, deadline: float, show: Callable[[Finding], None]) -> Finding:
        best, busy = Finding(want), list(self._pipes)
        for pipe in busy if deadline > monotonic() else ():
            pipe.send(want)
        while busy and not _settles(best) and (left := deadline - monotonic()) > 0:
            for pipe in filter(wait(busy, min(left, _REPORT_EVERY)).__contains__, self._pipes):
                finding: Finding = pipe.recv()
                if finding.want != want:  # late news of the search before
                    continue
                if finding.final:
                    busy.remove(pipe)
                best = max(finding, best, key=_merit)
            show(best)
        return best


@contextmanager
def workers_on(level: LevelRef, jobs: int) -> Iterator[Workers]:
    """They keep the level, and what they have mapped of it, from one search to the next."""
    with ExitStack() as running:
        pipes = []
        for seed in range(jobs):
            ours, theirs = cores.PROCESSES.Pipe()
            pipes.append(running.enter_context(ours))
            with theirs:
                worker = cores.PROCESSES.Process(target=_work, args=(theirs, level, seed))
                worker.start()
            running.callback(worker.join)
            running.callback(worker.kill)
        yield Workers(pipes)


def _settles(finding: Finding) -> bool:
    return finding.run is not None and (finding.final or not finding.want.shorten)


def _merit(finding: Finding) -> tuple[bool, bool, float]:
    if finding.run:
        return True, finding.final, -finding.run.seconds
    return False, False, finding.seconds


def _work(pipe: Connection, level: LevelRef, seed: int) -> None:
    cores.end_with_the_parent()
    # Only workers search, and these are slow to import.
    from game.sim.simulation import Simulation
    from tools.solve.solver import Solver

    solver = Solver(Simulation(load_level(level.path), searching=True), level.id)
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            for finding in _findings(solver, pipe.recv(), seed):
                pipe.send(finding)
                if pipe.poll():
                    break


def _findings(solver: "Solver", want: Want, seed: int) -> Iterator[Finding]:
    caution, pace = _TEMPERS[seed % len(_TEMPERS)]
    finding, reported = Finding(want), 0.0
    for run in solver.improving(replace(want, caution=caution, pace=pace), seed):
        if run or monotonic() - reported > _REPORT_EVERY:
            path = tuple(point.state.position for point in solver.farthest.back_to())[::-1]
            lasted, states = solver.farthest.state.time, tuple(solver.switch_states)
            finding, reported = Finding(want, run or finding.run, path, lasted, states), monotonic()
            yield finding
    yield replace(finding, final=True)
