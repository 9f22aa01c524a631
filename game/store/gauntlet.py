"""The rules of playing a course in order, as pure functions."""

from collections.abc import Sequence
from typing import NamedTuple

from game.level.catalogue import Course, LevelRef
from game.store.progress import CourseTime, Progress, Run, Split
from game.store.records import Result

LAST_COURSE = "impossible"  # finishing it shows the ending, as do any shipped course's Extras


class CourseResult(NamedTuple):
    splits: tuple[Split, ...]
    seconds: float | None  # for the main levels alone; None if forfeited or not played
    previous_best: float | None
    failures: int
    with_extras: bool
    ending: bool
    forfeited: bool = False

    @property
    def best_time(self) -> bool:
        if self.seconds is None:
            return False
        return self.previous_best is None or self.seconds < self.previous_best


class Step(NamedTuple):
    """What became of a run. `with_step` puts it in the save."""

    run: Run  # as it stands, or as it ended
    next_level: LevelRef | None = None
    opened: tuple[str, ...] = ()  # levels reached or warped over
    split_lead: float | None = None
    main_finished: bool = False
    result: CourseResult | None = None


def artifacts_held(progress: Progress, course: Course) -> tuple[int, int]:
    return sum(progress.level(ref.id).artifact for ref in course.levels), len(course.levels)


def course_open(progress: Progress, course: Course) -> bool:
    return course.opens_after is None or progress.course(course.opens_after).finished


def extras_open(progress: Progress, course: Course) -> bool:
    held, total = artifacts_held(progress, course)
    return bool(course.extras) and held == total


def may_begin_at_extras(progress: Progress, course: Course) -> bool:
    """So that winning the last artifact in practice does not mean playing the course again."""
    return progress.course(course.id).finished and extras_open(progress, course)


def last_played(progress: Progress, courses: Sequence[Course]) -> list[Course]:
    """Those that have been begun, the latest first."""
    by_id = {course.id: course for course in courses}
    return [by_id[name] for name in reversed(progress.courses) if name in by_id]


def next_course(progress: Progress, courses: Sequence[Course]) -> Course:
    """The one under way that was played last, or else the first that is not finished."""
    under_way = [course for course in last_played(progress, courses) if progress.run(course.id)]
    unfinished = [course for course in courses if not progress.course(course.id).finished]
    return (*under_way, *unfinished, *courses)[0]


def new_run(course: Course, at_extras: bool = False) -> Run:
    if at_extras:
        return Run(level=course.extras[0].id, course_time=CourseTime())
    return Run(level=course.levels[0].id)


def resumed(progress: Progress, course: Course) -> Run:
    run = progress.run(course.id)
    if run is None:
        return new_run(course)
    if level_in(course, run.level):
        return run
    # Its level has been taken out of the course: go on after the last one that was played.
    order = [ref.id for ref in _stage(course, run)]
    played = [order.index(split.level) for split in run.splits if split.level in order]
    following = order[max(played, default=-1) + 1 :] or order[-1:]
    return run.but(level=following[0], failures_here=0) if following else new_run(course)


def level_in(course: Course, name: str) -> LevelRef | None:
    """By its id or, as a special goal names it, by the id's last part."""
    refs = course.levels + course.extras
    return next((ref for ref in refs if name in (ref.id, ref.id.rpartition("/")[2])), None)


def after_attempt(
    progress: Progress, course: Course, run: Run, result: Result, leads_to: str | None
) -> Step:
    """`progress` already holds any artifact that the attempt won."""
    run = run.but(seconds=run.seconds + result.seconds)
    if result.cleared:
        run = run.but(streak=0 if run.failures_here else run.streak + 1)
        return _onward(progress, course, run, result.version, leads_to)
    if result.failed:
        run = run.but(failures=run.failures + 1, failures_here=run.failures_here + 1, streak=0)
    return Step(run)


def after_skip(progress: Progress, course: Course, run: Run) -> Step:
    return _onward(progress, course, run.but(forfeited=True, streak=0), "", None)


def with_step(progress: Progress, course_id: str, step: Step) -> Progress:
    run, record = step.run, progress.course(course_id)
    progress = progress.with_course(course_id, run=None if step.result else run)
    if step.main_finished:
        to_beat = _comparable_best(record.best, run)
        quicker = not run.forfeited and (to_beat is None or run.seconds < to_beat)
        progress = progress.with_course(
            course_id, finished=True, best=run.splits if quicker else record.best
        )
    if step.result and step.result.with_extras:
        progress = progress.with_course(course_id, extras_finished=True)
    return progress


def _stage(course: Course, run: Run) -> tuple[LevelRef, ...]:
    return course.levels if run.course_time is None else course.extras


def _onward(
    progress: Progress, course: Course, run: Run, version: str, leads_to: str | None
) -> Step:
    best = progress.course(course.id).best
    split = Split(level=run.level, version=version, seconds=run.seconds)
    run = run.but(splits=(*run.splits, split), failures_here=0)
    lead = None
    if not run.forfeited and _comparable_best(best, run) is not None:
        lead = next((run.seconds - old.seconds for old in best if old.level == run.level), None)

    order = course.levels + course.extras
    here = [ref.id for ref in order].index(run.level)
    in_main = run.course_time is None
    target = level_in(course, leads_to) if leads_to else None
    there = order.index(target) if target else here + 1
    main_finished = in_main and there >= len(course.levels)
    if main_finished:
        seconds = None if run.forfeited else run.seconds
        time = CourseTime(seconds=seconds, previous_best=_comparable_best(best, run))
        run = run.but(course_time=time)

    shut = main_finished and target is None and not extras_open(progress, course)
    if shut or there >= len(order):
        return Step(run, None, (), lead, main_finished, _result(course, run, not in_main))
    opened = tuple(ref.id for ref in order[here + 1 : there + 1])
    return Step(run.but(level=order[there].id), order[there], opened, lead, main_finished)


def _result(course: Course, run: Run, with_extras: bool) -> CourseResult:
    time = run.course_time or CourseTime()
    ending = course.shipped and (with_extras or course.id == LAST_COURSE)
    forfeited = run.forfeited and time.seconds is None
    return CourseResult(
        run.splits, time.seconds, time.previous_best, run.failures, with_extras, ending, forfeited
    )


def _comparable_best(best: tuple[Split, ...], run: Run) -> float | None:
    """None if there is no best run, or a level has changed since it."""
    versions = {split.level: split.version for split in run.splits if split.version}
    same = all(versions.get(split.level, split.version) == split.version for split in best)
    return best[-1].seconds if best and same else None
