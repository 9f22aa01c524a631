"""One search on every core, each worker with its own luck, until one wins or the time is up."""

import multiprocessing
import signal
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection, wait
from pathlib import Path
from time import monotonic

from game.errors import AskewError
from game.level.space import Vec3
from game.sim.replay import Replay
from tools.solve.want import Want

_REPORT_EVERY = 0.25  # seconds
_TEMPERS = ((1.0, 1.0), (2.0, 0.8), (0.6, 1.2), (1.4, 0.65))  # caution and pace, by worker


@dataclass(frozen=True)
class Finding:
    run: Replay | None = None
    path: tuple[Vec3, ...] = ()  # of the try that got farthest
    seconds: float = 0.0  # that it lasted
    switch_states: tuple[tuple[int, ...], ...] = ()
    final: bool = False


def search(
    level: Path,
    level_id: str,
    want: Want,
    seconds: float,
    jobs: int,
    show: Callable[[Finding], None],
) -> Finding:
    deadline = monotonic() + seconds
    context = multiprocessing.get_context("spawn")
    workers, inboxes = [], []
    best = Finding()
    try:
        for seed in range(jobs):
            inbox, outbox = context.Pipe(duplex=False)
            arguments = (outbox, level, level_id, want, seed)
            workers.append(context.Process(target=_work, args=arguments, daemon=True))
            workers[-1].start()
            outbox.close()
            inboxes.append(inbox)
        listening = list(inboxes)
        while listening and not (best.final and best.run) and (left := deadline - monotonic()) > 0:
            for inbox in filter(wait(listening, min(left, _REPORT_EVERY)).__contains__, inboxes):
                try:
                    finding: Finding = inbox.recv()
                except EOFError:
                    raise AskewError("A search process stopped unexpectedly.") from None
                if finding.final:
                    listening.remove(inbox)
                best = max(finding, best, key=_merit)
            show(best)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
    return best


def _merit(finding: Finding) -> tuple[bool, bool, float]:
    if finding.run:
        return True, finding.final, -finding.run.seconds
    return False, False, finding.seconds


def _work(outbox: Connection, level: Path, level_id: str, want: Want, seed: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends it
    from game.level.load import load_level
    from game.sim.simulation import Simulation
    from tools.solve.solver import Solver

    caution, pace = _TEMPERS[seed % len(_TEMPERS)]
    solver = Solver(Simulation(load_level(level)), level_id)
    finding, reported = Finding(), 0.0
    for run in solver.improving(replace(want, caution=caution, pace=pace), seed):
        if run or monotonic() - reported > _REPORT_EVERY:
            path = tuple(point.state.position for point in solver.farthest.back_to())[::-1]
            finding = Finding(run or finding.run, path, solver.farthest.state.time)
            outbox.send(finding)
            reported = monotonic()
    outbox.send(replace(finding, switch_states=tuple(solver.switch_states()), final=True))
