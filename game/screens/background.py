"""Slow work that a screen does not wait for."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    worker = ThreadPoolExecutor(1)
    future = worker.submit(work)
    worker.shutdown(wait=False)
    return future
