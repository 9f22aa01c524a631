"""What the save holds. Every value is immutable, so a change makes a new one."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from game.store.medals import Medal
from game.store.save_file import Format

FAILURES_BEFORE_SKIP = 10


class Record(BaseModel):
    # An unknown key is damage, so adding a field means raising PROGRESS_FORMAT's version.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class LevelRecord(Record):
    reached: bool = False  # or warped over
    cleared: bool = False
    artifact: bool = False
    medal: Medal | None = None  # the best ever won, on any version
    times: dict[str, NonNegativeFloat] = {}  # the best on each version, by the level's hash
    version: str = ""  # the hash that the latest timed clear was on
    attempts: NonNegativeInt = 0
    failures: NonNegativeInt = 0

    @property
    def best(self) -> float | None:
        return self.times.get(self.version)

    def best_on(self, level_hash: str) -> float | None:
        return self.times.get(level_hash)


class Split(Record):
    level: str
    version: str  # the level's hash; empty if it was skipped
    seconds: NonNegativeFloat  # on the course clock


class CourseTime(Record):
    seconds: NonNegativeFloat | None = None  # None if forfeited
    previous_best: NonNegativeFloat | None = None


class Run(Record):
    """A gauntlet under way. Its clock counts every attempt, failed ones too."""

    level: str
    seconds: NonNegativeFloat = 0.0
    splits: tuple[Split, ...] = ()
    failures: NonNegativeInt = 0
    failures_here: NonNegativeInt = 0
    streak: NonNegativeInt = 0  # levels in a row cleared at the first try
    forfeited: bool = False
    course_time: CourseTime | None = None  # once the main levels are behind, and Extras remain

    @property
    def may_skip(self) -> bool:
        return self.failures_here >= FAILURES_BEFORE_SKIP


class CourseRecord(Record):
    finished: bool = False
    extras_finished: bool = False
    best: tuple[Split, ...] = ()  # of the quickest run through the main levels
    run: Run | None = None

    @property
    def best_seconds(self) -> float | None:
        return self.best[-1].seconds if self.best else None


_UNSEEN_LEVEL, _UNSEEN_COURSE = LevelRecord(), CourseRecord()


class Progress(Record):
    levels: dict[str, LevelRecord] = {}
    courses: dict[str, CourseRecord] = {}  # the one last played is last
    tallies: dict[str, NonNegativeFloat] = {}  # lifetime totals and peaks
    achievements: dict[str, str] = {}  # the date on which each was earned

    def level(self, level_id: str) -> LevelRecord:
        return self.levels.get(level_id, _UNSEEN_LEVEL)

    def course(self, course_id: str) -> CourseRecord:
        return self.courses.get(course_id, _UNSEEN_COURSE)

    def run(self, course_id: str) -> Run | None:
        return self.course(course_id).run

    def tally(self, name: str) -> float:
        return self.tallies.get(name, 0.0)

    def with_level(self, level_id: str, **changes: Any) -> Self:
        return self.but(levels={**self.levels, level_id: self.level(level_id).but(**changes)})

    def with_course(self, course_id: str, **changes: Any) -> Self:
        others = {name: course for name, course in self.courses.items() if name != course_id}
        return self.but(courses={**others, course_id: self.course(course_id).but(**changes)})

    def with_totals(self, amounts: Mapping[str, float]) -> Self:
        added = {name: self.tally(name) + amount for name, amount in amounts.items() if amount}
        return self.but(tallies={**self.tallies, **added})

    def with_peaks(self, peaks: Mapping[str, float]) -> Self:
        higher = {name: float(peak) for name, peak in peaks.items() if peak > self.tally(name)}
        return self.but(tallies={**self.tallies, **higher})


PROGRESS_FILE = "progress.json"
PROGRESS_FORMAT: Format[Progress] = Format(
    1, Progress(), Progress.model_validate, lambda progress: progress.model_dump()
)
