"""Ending the game from outside its window."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

# Ctrl+C, a kill, a closed terminal, and Windows' Ctrl+Break.
_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_PATIENCE = 3.0  # seconds; a launcher passes on a signal that the game has had already


@contextmanager
def quitting_on_signals() -> Iterator[dict[int, float]]:
    """A signal closes the window between two frames, so that all is saved. A later one kills.

    Gives those that were caught, and when.
    """
    caught: dict[int, float] = {}

    def close_window(number: int, _frame: object) -> None:
        now, is_first = time.monotonic(), not caught
        if now - caught.setdefault(number, now) > _PATIENCE:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        if is_first:
            pygame.event.post(pygame.Event(pygame.QUIT))

    before = {
        each: signal.signal(each, close_window)
        for each in signal.Signals
        if each.name in _ENDINGS and signal.getsignal(each) != signal.SIG_IGN  # as by nohup
    }
    try:
        yield caught
    finally:
        if caught:  # the saves are still to be written, and nobody will dismiss a last message
            pygame.event.post(pygame.Event(pygame.QUIT))
        else:
            for each, handler in before.items():
                signal.signal(each, handler or signal.SIG_DFL)
