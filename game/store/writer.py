"""The thread that does the disk's work, so that no frame waits for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.store.files import notice_of
from game.store.notices import Notice

Job = Callable[[], None]


class Writer:
    """A job that the disk refuses is tried again with each later one, and on closing."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "save")
        self._running: deque[Future[None]] = deque()
        self._waiting: deque[tuple[Path, Job]] = deque()
        self._refused: dict[Path, Job] = {}
        self._fresh: deque[Notice] = deque()
        self._told: set[Notice] = set()

    def submit(self, path: Path, job: Job) -> None:
        """The job replaces any that is still to be done for the same path."""
        self._collect()
        self._waiting.append((path, job))
        self._running.append(self._thread.submit(self._work))

    def tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._fresh.append(notice)

    def notices(self) -> list[Notice]:
        """Those not handed out before."""
        self._collect()
        return [self._fresh.popleft() for _ in range(len(self._fresh))]

    def flush(self) -> None:
        """Returns once everything has been saved, or refused once more."""
        self._thread.submit(self._work, last_chance=True).result()
        self._collect()

    def _collect(self) -> None:
        # A fault in a job is raised on the caller's thread, not lost on this one.
        while self._running and self._running[0].done():
            self._running.popleft().result()

    def _work(self, last_chance: bool = False) -> None:
        # All that waits is taken together, so a slow disk never builds up a queue.
        fresh = dict(self._waiting.popleft() for _ in range(len(self._waiting)))
        if not (fresh or last_chance):
            return
        jobs, self._refused = self._refused | fresh, {}
        for path, job in jobs.items():
            try:
                job()
            except OSError as error:
                # One refusal says it all.
                if not self._refused:
                    self.tell(notice_of(error, path))
                self._refused[path] = job
