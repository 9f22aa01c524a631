"""Bots' attempts in the players' format, for a report before anyone has played."""

import time
from collections import defaultdict, deque
from dataclasses import replace
from pathlib import Path
from typing import Self

from game.errors import writing
from game.level.catalogue import Course
from game.store.attempt import FinishedAttempt
from game.store.files import write_atomically
from game.store.telemetry.attempts import attempt_fields, replay_fields, worth_watching
from game.store.telemetry.folder import KEPT_FAILURES
from game.store.telemetry.levels import level_fields
from game.store.telemetry.records import (
    Record,
    Sitting,
    as_line,
    circumstance_fields,
    course_fields,
    standing_fields,
)

Failure = tuple[Record, FinishedAttempt]


class BotExport:
    """Writes one export when its `with` block ends. Whatever is added counts as a bot's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._sitting = Sitting("bot")
        self._course: Course | None = None
        self._lines: list[bytes] = []
        self._outlined: set[str] = set()
        self._failures: defaultdict[tuple[str, str], deque[Failure]] = defaultdict(
            lambda: deque(maxlen=KEPT_FAILURES)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            return
        for kept in self._failures.values():
            for record, attempt in kept:
                where = circumstance_fields(attempt.level.hash, attempt.circumstances)
                fields = where | replay_fields(attempt, record["seq"])
                self._add("replay", fields | {"tester": record["tester"]})
        with writing(self._path):
            write_atomically(self._path, b"".join(self._lines))

    def course_opened(self, course: Course) -> None:
        self._course = course
        self._add("course", course_fields(course))

    def add(self, attempt: FinishedAttempt, bot: str) -> None:
        """`bot` names one imagined player, whose attempts on a level are added in order."""
        attempt = replace(attempt, circumstances=replace(attempt.circumstances, mode="bot"))
        level, circumstances = attempt.level, attempt.circumstances
        where = circumstance_fields(level.hash, circumstances)
        if level.hash not in self._outlined:
            self._outlined.add(level.hash)
            self._add("level", where | level_fields(level))
        # Another run's "novice-1" is another player, not this one come back.
        tester = {"tester": f"{bot}-{self._sitting.id[-4:]}"}
        standing = standing_fields(self._course, circumstances)
        record = self._add("attempt", tester | where | standing | attempt_fields(attempt))
        if worth_watching(attempt):
            self._failures[level.hash, circumstances.device].append((record, attempt))

    def _add(self, kind: str, fields: Record) -> Record:
        record = self._sitting.stamp(kind, time.time(), fields)
        self._lines.append(as_line(record))
        return record
