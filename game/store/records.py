"""What an attempt does to its level's record."""

from typing import NamedTuple

from game.store.attempt import FinishedAttempt
from game.store.medals import Medal, better_medal, medal_for
from game.store.progress import Progress

NARROW_MARGIN = 0.1  # seconds either side of a best time


class Result(NamedTuple):
    """All that records need of an attempt: small enough to keep until it has been saved."""

    level_id: str
    version: str  # the level's hash
    seconds: float
    cleared: bool
    failed: bool  # a retry too, as most are pressed on the way down
    timed: bool  # cleared in a way that may set a record
    artifact: bool  # won by this clear
    par: float | None

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.seconds, self.par) if self.timed else None


def result_of(attempt: FinishedAttempt) -> Result:
    cleared = attempt.ending == "goal"
    return Result(
        attempt.circumstances.level_id,
        attempt.level.hash,
        attempt.replay.seconds,
        cleared,
        failed=not cleared and attempt.ending != "quit",
        timed=cleared and attempt.sets_records,
        artifact=cleared and attempt.holds_artifact,
        par=attempt.level.par,
    )


def with_result(progress: Progress, result: Result) -> Progress:
    old = progress.level(result.level_id)
    progress = progress.with_level(
        result.level_id,
        reached=True,
        cleared=old.cleared or result.cleared,
        artifact=old.artifact or result.artifact,
        attempts=old.attempts + 1,
        failures=old.failures + result.failed,
    )
    if result.cleared and not old.cleared:
        progress = progress.with_peaks({"failures_before_a_first_clear": old.failures})
    if not result.timed:
        return progress

    # A time stands only against others on the same version. The old ones are kept, in case the
    # level is changed back.
    previous = old.best_on(result.version)
    best = result.seconds if previous is None else min(previous, result.seconds)
    progress = progress.with_level(
        result.level_id,
        times={**old.times, result.version: best},
        version=result.version,
        medal=better_medal(old.medal, medal_for(best, result.par)),
    )
    if previous is None:
        return progress
    gain = previous - result.seconds
    return progress.with_totals(
        {
            "records_beaten": gain > 0,
            "records_barely_beaten": 0 < gain < NARROW_MARGIN,
            "records_barely_missed": -NARROW_MARGIN < gain < 0,
        }
    )
