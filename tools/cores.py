"""Spreads independent jobs over the processor's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import Any

from game.errors import AskewError

# Like `map`, and in the same order. Its jobs may start at once, or only when asked for.
Spread = Callable[..., Iterator[Any]]

PROCESSES = multiprocessing.get_context("spawn")  # the one way that every system has
LOST_WORKER = "A worker process stopped unexpectedly. Memory may have run out."
_MOST_JOBS = 61  # Windows can wait on no more


def count(jobs: int | None = None) -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(jobs or usable or 1, _MOST_JOBS)


@contextmanager
def spreading(jobs: int) -> Iterator[Spread]:
    if jobs <= 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs, PROCESSES, initializer=end_with_the_parent)
    try:
        yield pool.map
    except BrokenProcessPool as error:
        raise AskewError(LOST_WORKER) from error
    finally:
        pool.shutdown(cancel_futures=True)


def end_with_the_parent() -> None:
    """For a worker: Ctrl+C ends it with no traceback, and so does the killing of its parent."""

    def wait_for_the_end() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=wait_for_the_end, daemon=True).start()
