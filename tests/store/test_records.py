import pytest

from game.store.medals import medal_for, next_medal
from tests.store.attempts import attempt


def test_only_a_quicker_clear_replaces_the_best_time_and_its_replay(career, launch):
    reports = [career.record(attempt(seconds=seconds)) for seconds in (12, 11, 15)]
    career.record(attempt(seconds=3, ending="fall"))
    assert [(each.best_time, each.previous_best) for each in reports] == [
        (True, None),
        (True, 12),
        (False, 11),
    ]
    assert career.best_replay("simple/a", "v1").seconds == 11
    career.close()
    later = launch()
    assert later.progress.level("simple/a").best == 11
    assert later.best_replay("simple/a", "v1").seconds == 11


@pytest.mark.parametrize(
    "help", [{"assists": ["rewind"]}, {"assists": ["slow_motion"]}, {"fired": (1,)}]
)
def test_an_assist_or_a_checkpoint_wins_the_artifact_but_no_record(career, help):
    report = career.record(attempt(seconds=5, mode="practice", artifact=True, **help))
    record = career.progress.level("simple/a")
    assert (report.best_time, report.medal, report.new_artifact) == (False, None, True)
    assert (record.cleared, record.artifact, record.best, record.medal) == (True, True, None, None)
    assert career.best_replay("simple/a", "v1") is None


@pytest.mark.parametrize("how", [{"assists": ["dropped"]}, {"mode": "bot"}, {"mode": "playtest"}])
def test_a_dropped_ball_a_bot_and_a_playtest_leave_the_levels_record_alone(career, how):
    career.record(attempt(artifact=True, **how))
    assert career.progress.levels == {}
    assert career.best_replay("simple/a", "v1") is None


def test_an_artifact_is_kept_only_once_the_level_is_cleared(career):
    career.record(attempt(ending="fall", artifact=True))
    assert not career.progress.level("simple/a").artifact
    career.record(attempt(artifact=True))
    career.record(attempt(artifact=False))
    assert career.progress.level("simple/a").artifact


@pytest.mark.parametrize(
    ("seconds", "medal"),
    [(9, "gold"), (10.004, "gold"), (10.01, "silver"), (13, "silver"), (18, "bronze"), (19, None)],
)
def test_medals_come_from_par(seconds, medal):
    assert medal_for(seconds, 10) == medal
    assert medal_for(seconds, None) is None


def test_a_changed_level_starts_a_new_best_time_and_loses_nothing(career):
    career.record(attempt(seconds=9, artifact=True))
    assert career.progress.level("simple/a").best_on("v2") is None
    assert career.best_replay("simple/a", "v2") is None

    report = career.record(attempt(seconds=30, version="v2"))
    record = career.progress.level("simple/a")
    assert (report.best_time, report.previous_best, record.best) == (True, None, 30)
    assert (record.medal, record.artifact, record.best_on("v1")) == ("gold", True, 9)
    assert career.best_replay("simple/a", "v1").seconds == 9


def test_the_medal_to_aim_for_is_the_easiest_not_yet_won():
    aims = [next_medal(seconds, par=10) for seconds in (30, 18, 13, 10.01, 10.004)]
    assert aims == ["bronze", "silver", "gold", "gold", None]
