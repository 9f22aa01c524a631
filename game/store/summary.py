"""The save as `askew progress` prints it. Looking changes nothing on disk."""

from typing import Any

from game.errors import AskewError
from game.paths import home
from game.store.progress import PROGRESS_FILE, PROGRESS_FORMAT, CourseRecord, Progress
from game.store.save_file import NewerFormat, find_good_copy


def read_progress() -> tuple[Progress, list[str]]:
    """The save, and any warnings about it."""
    path = home() / PROGRESS_FILE
    try:
        progress, damaged = find_good_copy(path, PROGRESS_FORMAT)
    except NewerFormat:
        raise AskewError(f"{path}: this save is from a newer version of Askew") from None
    except OSError as error:
        raise AskewError(f"{path}: cannot be read: {error.strerror}") from error
    if progress is None and damaged:
        copy, where = next(iter(damaged.items()))
        raise AskewError(f"{copy}: this save is damaged{where}, and there is no good copy")
    warnings = [f"{copy}: this save is damaged; showing the last good copy" for copy in damaged]
    return progress or Progress(), warnings


def summary(progress: Progress) -> dict[str, Any]:
    levels = sorted(progress.levels.items())
    return {
        "best_times": {name: level.best for name, level in levels if level.best is not None},
        "medals": {name: level.medal for name, level in levels if level.medal},
        "reached": [name for name, level in levels if level.reached],
        "cleared": [name for name, level in levels if level.cleared],
        "artifacts": [name for name, level in levels if level.artifact],
        "courses": {name: _course(course) for name, course in sorted(progress.courses.items())},
        "achievements": progress.achievements,
        "statistics": dict(sorted(progress.tallies.items())),
    }


def _course(course: CourseRecord) -> dict[str, Any]:
    return {
        "finished": course.finished,
        "extras_finished": course.extras_finished,
        "best_time": course.best_seconds,
        "best_splits": {split.level: split.seconds for split in course.best},
        "resumes_at": course.run.level if course.run else None,
    }
