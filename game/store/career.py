"""The player's progress: attempts go in, records and rewards come out, and all of it is saved."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from game.errors import AskewError
from game.level.catalogue import Course, LevelRef, shipped_courses
from game.paths import home
from game.sim.replay import Replay
from game.store import feats, gauntlet
from game.store.achievements import ACHIEVEMENTS, Achievement, with_achievements
from game.store.attempt import FinishedAttempt
from game.store.gauntlet import CourseResult, Step
from game.store.medals import Medal
from game.store.notices import Notice
from game.store.progress import PROGRESS_FILE, PROGRESS_FORMAT, Progress, Run
from game.store.records import Result, result_of, with_result
from game.store.replay_shelf import BestRuns
from game.store.save_file import SaveFile
from game.store.writer import Writer


class Report(NamedTuple):
    """What there is to tell the player."""

    best_time: bool = False
    previous_best: float | None = None
    medal: Medal | None = None  # this run's
    new_artifact: bool = False
    courses_opened: tuple[Course, ...] = ()
    extras_opened: bool = False
    achievements: tuple[Achievement, ...] = ()
    # In a gauntlet, after a clear or a skip:
    split: float | None = None  # the course clock; None once forfeited
    split_lead: float | None = None  # against the best run; negative is ahead
    next_level: LevelRef | None = None
    result: CourseResult | None = None


class Career:
    def __init__(self, campaign: Sequence[Course] | None = None) -> None:
        self._campaign = shipped_courses() if campaign is None else tuple(campaign)
        self._writer = Writer()
        self._file = SaveFile(home() / PROGRESS_FILE, PROGRESS_FORMAT, self._writer)
        self._best_runs = BestRuns(self._writer)
        # Another copy of the game may save its own run of a course; this one stays with its own.
        self._runs: dict[str, Run] = {}

    @property
    def progress(self) -> Progress:
        return self._file.value

    def begin(self, course: Course, at_extras: bool = False) -> LevelRef:
        if not gauntlet.course_open(self.progress, course):
            raise AskewError(f"{course.name} is not open yet")
        if at_extras and not gauntlet.may_begin_at_extras(self.progress, course):
            raise AskewError(f"the Extra levels of {course.name} are not open")
        return self._take_up(course, gauntlet.new_run(course, at_extras))

    def resume(self, course: Course) -> LevelRef:
        return self._take_up(course, gauntlet.resumed(self.progress, course))

    def record(self, attempt: FinishedAttempt, course: Course | None = None) -> Report:
        mode = attempt.circumstances.mode
        if mode == "bot" or "dropped" in attempt.circumstances.assists:
            return Report()
        result, earned = result_of(attempt), feats.feats_of(attempt)
        # A playtest round has its own copies of levels, under the ids of the real ones.
        is_real = mode != "playtest"
        if is_real and result.timed:
            self._best_runs.offer(attempt.replay)

        def with_attempt(progress: Progress) -> Progress:
            progress = progress.with_totals(earned.totals).with_peaks(earned.peaks)
            return with_result(progress, result) if is_real else progress

        step = None
        run = self._run(course) if course and mode != "practice" else None
        if course and run and run.level == result.level_id:
            leads_to = feats.special_goal(attempt)
            step = gauntlet.after_attempt(
                with_attempt(self.progress), course, run, result, leads_to
            )
        before, after = self._change(with_attempt, course, step, opens_levels=is_real)
        report = self._report(before, after, course, step)
        if course and run and step is None and result.cleared:
            # A level played again after its clear leaves the run where it is.
            report = report._replace(next_level=gauntlet.level_in(course, run.level))
        return _with_level_news(report, before, after, result) if is_real else report

    def skip(self, course: Course) -> Report:
        """Gives up the run's level, and with it the course time."""
        run = self._run(course) or gauntlet.resumed(self.progress, course)
        step = gauntlet.after_skip(self.progress, course, run)
        before, after = self._change(lambda progress: progress, course, step, course.shipped)
        return self._report(before, after, course, step)

    def best_replay(self, level_id: str, level_hash: str) -> Replay | None:
        return self._best_runs.best(level_id, level_hash)

    def notices(self) -> list[Notice]:
        return self._writer.notices()

    def close(self) -> None:
        """Returns once all is saved."""
        self._writer.flush()

    def _run(self, course: Course) -> Run | None:
        return self._runs.get(course.id) or self.progress.run(course.id)

    def _take_up(self, course: Course, run: Run) -> LevelRef:
        step = Step(run, opened=(run.level,))
        self._change(lambda progress: progress, course, step, course.shipped)
        return next(ref for ref in course.levels + course.extras if ref.id == run.level)

    def _change(
        self,
        first: Callable[[Progress], Progress],
        course: Course | None,
        step: Step | None,
        opens_levels: bool,
    ) -> tuple[Progress, Progress]:
        today = date.today().isoformat()
        if course and step:
            self._runs[course.id] = step.run
            if step.result:
                del self._runs[course.id]

        def change(progress: Progress) -> Progress:
            progress = first(progress)
            if course and step:
                progress = gauntlet.with_step(progress, course.id, step)
                for level_id in step.opened if opens_levels else ():
                    progress = progress.with_level(level_id, reached=True)
                if course.shipped:
                    progress = progress.with_peaks(feats.run_peaks(course, step))
            progress = progress.with_peaks(feats.collection_peaks(progress, self._campaign))
            return with_achievements(progress, today)

        return self._file.change(change)

    def _report(
        self, before: Progress, after: Progress, course: Course | None, step: Step | None
    ) -> Report:
        earned = after.achievements.keys() - before.achievements.keys()
        report = Report(
            achievements=tuple(each for each in ACHIEVEMENTS if each.id in earned),
            courses_opened=tuple(
                each
                for each in self._campaign
                if gauntlet.course_open(after, each) and not gauntlet.course_open(before, each)
            ),
            extras_opened=any(
                gauntlet.extras_open(after, each) and not gauntlet.extras_open(before, each)
                for each in ([course] if course else self._campaign)
            ),
        )
        if step is None or not (step.next_level or step.result):
            return report
        return report._replace(
            split=None if step.run.forfeited else step.run.seconds,
            split_lead=step.split_lead,
            next_level=step.next_level,
            result=step.result,
        )


def _with_level_news(report: Report, before: Progress, after: Progress, result: Result) -> Report:
    old, new = before.level(result.level_id), after.level(result.level_id)
    return report._replace(
        best_time=new.best_on(result.version) != old.best_on(result.version),
        previous_best=old.best_on(result.version),
        medal=result.medal,
        new_artifact=new.artifact and not old.artifact,
    )
