"""Ending the game from outside its window."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

# Ctrl+C, a kill, a closed terminal, and Windows' Ctrl+Break.
_ENDINGS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
]


@contextmanager
def quitting_on_signals() -> Iterator[list[int]]:
    """A signal closes the window between two frames, so that all is saved. A second one kills.

    Gives the list of those that were caught.
    """
    caught: list[int] = []

    def close_window(number: int, _frame: object) -> None:
        caught.append(number)
        signal.signal(number, signal.SIG_DFL)
        pygame.event.post(pygame.Event(pygame.QUIT))

    heeded = [each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN]  # by nohup
    before = {each: signal.signal(each, close_window) for each in heeded}
    try:
        yield caught
    finally:
        for each, handler in before.items():
            signal.signal(each, handler or signal.SIG_DFL)
        if caught:  # nobody is there to dismiss a last message either
            pygame.event.post(pygame.Event(pygame.QUIT))
