"""The game's side of telemetry. Calls only note the time; a thread of its own does the rest."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import Self

from game.errors import AskewError
from game.level.built import Level
from game.level.catalogue import Course
from game.store.attempt import Circumstances, FinishedAttempt
from game.store.bundle import slug
from game.store.notices import Notice
from game.store.telemetry.attempts import attempt_fields, replay_fields, worth_watching
from game.store.telemetry.export import export_records
from game.store.telemetry.folder import TelemetryFolder
from game.store.telemetry.levels import level_fields
from game.store.telemetry.records import (
    NOTE_LIMIT,
    Record,
    Sitting,
    circumstance_fields,
    course_fields,
    standing_fields,
)
from game.translatable import N_

NOT_WRITTEN = N_("Playtest data could not be written to {file}. Play goes on.")
NOT_DELETED = N_("Playtest data could not be deleted from {file}.")


class Telemetry:
    """One sitting."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="telemetry")
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        self._under_way: Level | None = None
        self._to_send: list[Path] | None = None
        # The rest belongs to the worker's thread.
        self._told: set[str] = set()
        self._folder = TelemetryFolder()
        self._sitting: Sitting | None = None
        self._course: Course | None = None
        self._course_logged = False
        self._round: str | None = None  # of the latest attempt
        self._rounds: set[str] = set()
        self._record(self._current)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def course_opened(self, course: Course) -> None:
        """Call whenever a gauntlet or round is entered or resumed, before its attempts."""
        self._later(lambda: self._open(course))

    def attempt_started(self, level: Level, circumstances: Circumstances) -> None:
        """Saying so again before it has finished, as after a fly-around, changes nothing."""
        if self._under_way is not level:
            self._under_way = level
            self._record(lambda now: self._log_at("attempt_start", now, level, circumstances, {}))

    def attempt_finished(self, attempt: FinishedAttempt) -> None:
        self._under_way = None
        self._record(lambda now: self._log_attempt(now, attempt))

    def note(
        self, level: Level, circumstances: Circumstances, rating: int | None, text: str
    ) -> None:
        """`rating` is 1 to 5."""
        fields = {"rating": rating, "text": text.strip()[:NOTE_LIMIT]}
        self._record(lambda now: self._log_at("note", now, level, circumstances, fields))

    def course_finished(self) -> None:
        self._record(self._log_finish)

    def delete(self) -> None:
        """Removes all that was recorded, and the tester's id."""
        self._later(self._forget, NOT_DELETED)

    def export(self) -> Path:
        """Writes the file for the designer, and waits for it."""
        return self._worker.submit(self._export, None).result()

    def flush(self) -> None:
        """Returns once all that has been said so far is written."""
        self._worker.submit(lambda: None).result()

    def notices(self) -> list[Notice]:
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def close(self) -> list[Path]:
        """Ends the sitting. Returns the file to send back for each round played in it."""
        if self._to_send is None:
            to_send: list[Path] = []
            self._to_send = to_send
            self._record(self._log_end)
            self._later(lambda: to_send.extend(map(self._export, sorted(self._rounds))))
            self._worker.shutdown()
        return self._to_send

    def _record(self, job: Callable[[float], object]) -> None:
        if self.enabled:
            now = time.time()
            self._later(lambda: job(now))

    def _later(self, job: Callable[[], object], trouble: str = NOT_WRITTEN) -> None:
        def guarded() -> None:
            try:
                job()
            except (OSError, AskewError):
                if trouble not in self._told:
                    self._told.add(trouble)
                    self._notices.put(Notice(trouble, str(self._folder.root)))
            except Exception:  # a future that nobody waits for would hide it
                logging.exception("Telemetry failed")

        self._worker.submit(guarded)

    def _open(self, course: Course) -> None:
        self._course, self._course_logged = course, False

    def _current(self, now: float) -> Sitting:
        """A sitting also begins when recording is first turned on, and after a delete."""
        if self._sitting is None:
            self._sitting = Sitting(self._folder.tester())
            self._log("sitting_start", now, {})
        return self._sitting

    def _stamp(self, kind: str, now: float, fields: Record) -> Record:
        return self._current(now).stamp(kind, now, fields)

    def _log(self, kind: str, now: float, fields: Record) -> Record:
        record = self._stamp(kind, now, fields)
        self._folder.append(record)
        return record

    def _log_at(
        self, kind: str, now: float, level: Level, circumstances: Circumstances, fields: Record
    ) -> Record:
        standing = standing_fields(self._course, circumstances)
        if self._course and standing["course"] and not self._course_logged:
            self._log("course", now, course_fields(self._course))
            self._course_logged = True
        if circumstances.round is not None:
            self._rounds.add(circumstances.round)
        self._round = circumstances.round
        where = circumstance_fields(level.hash, circumstances) | standing
        return self._log(kind, now, where | fields)

    def _log_attempt(self, now: float, attempt: FinishedAttempt) -> None:
        level, circumstances = attempt.level, attempt.circumstances
        record = self._log_at("attempt", now, level, circumstances, attempt_fields(attempt))
        where = circumstance_fields(level.hash, circumstances)
        if worth_watching(attempt):
            fields = where | replay_fields(attempt, record["seq"])
            self._folder.keep_replay(self._stamp("replay", now, fields))
        # Not at the attempt's start: outlining is the slowest job here, and now nobody is steering.
        if not self._folder.renew_level(level.hash):
            self._folder.keep_level(self._stamp("level", now, where | level_fields(level)))

    def _log_finish(self, now: float) -> None:
        if self._course:
            self._log("course_finished", now, {"course": self._course.id, "round": self._round})

    def _log_end(self, now: float) -> None:
        if self._sitting:
            self._log("sitting_end", now, {})

    def _forget(self) -> None:
        self._sitting, self._course_logged = None, False
        self._rounds.clear()
        self._folder.delete()

    def _export(self, round_name: str | None) -> Path:
        if not self._folder.files():
            raise AskewError(N_("Nothing has been recorded yet."))
        try:
            tester = self._folder.tester()
        except OSError as error:
            raise AskewError(
                f"Could not write in {self._folder.root}: {error.strerror}."
            ) from error
        path = self._folder.outbox / f"{slug(round_name or 'askew')}-{tester}.jsonl"
        export_records(self._folder, path, round_name)
        return path
