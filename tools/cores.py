"""Spreads independent jobs over the processor's cores."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Cores to use; all by default.")
]


def count(jobs: int | None) -> int:
    return jobs or os.cpu_count() or 1


@contextmanager
def mapper(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Something like `map`, which keeps the order of the results."""
    if jobs == 1:
        yield map
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)
