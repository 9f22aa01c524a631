from dataclasses import replace

import pytest

from game.errors import AskewError
from game.store.gauntlet import artifacts_held, next_course
from game.store.progress import FAILURES_BEFORE_SKIP
from tests.store.attempts import attempt, course_of

SIMPLE = course_of()


def clear(career, course=SIMPLE, **how):
    return career.record(attempt(career.progress.run(course.id).level, **how), course)


def play_through(career, course=SIMPLE, **how):
    career.begin(course)
    reports = [clear(career, course, **how)]
    while reports[-1].next_level:
        reports.append(clear(career, course, **how))
    return reports


def test_the_course_clock_counts_failed_attempts_and_the_run_survives_a_restart(career, launch):
    assert career.resume(SIMPLE).id == "simple/a"
    career.record(attempt("simple/a", 4, "fall"), SIMPLE)
    report = clear(career, seconds=10)
    assert (report.split, report.next_level.id) == (14, "simple/b")
    career.record(attempt("simple/b", 1, "quit"), SIMPLE)
    career.close()

    later = launch()
    assert later.resume(SIMPLE).id == "simple/b"
    result = [clear(later, seconds=10) for _ in "bcd"][-1].result
    assert [split.seconds for split in result.splits] == [14, 25, 35, 45]
    assert (result.seconds, result.failures, result.best_time) == (45, 1, True)
    assert (result.with_extras, result.ending) == (False, False)
    assert later.progress.run("simple") is None


def test_splits_compare_with_the_best_run_which_only_a_quicker_one_replaces(career):
    play_through(career, seconds=10)
    slower = play_through(career, seconds=11)
    assert [report.split_lead for report in slower] == [1, 2, 3, 4]
    assert (slower[-1].result.best_time, slower[-1].result.previous_best) == (False, 40)
    assert career.progress.course("simple").best_seconds == 40
    assert play_through(career, seconds=9)[-1].result.best_time
    assert career.progress.course("simple").best_seconds == 36


def test_a_course_time_from_before_a_level_changed_gives_way(career):
    play_through(career, seconds=10)
    reports = play_through(career, seconds=15, version="v2")
    assert {report.split_lead for report in reports} == {None}
    assert career.progress.course("simple").best_seconds == 60


def test_a_special_goal_skips_ahead_and_opens_what_it_passes_for_practice(career):
    career.begin(SIMPLE)
    assert clear(career, leads_to="c").next_level.id == "simple/c"
    assert [career.progress.level(ref.id).reached for ref in SIMPLE.levels] == [1, 1, 1, 0]
    assert not career.progress.level("simple/b").cleared


def test_a_special_goal_to_a_level_that_is_gone_goes_to_the_next(career):
    career.begin(SIMPLE)
    assert clear(career, leads_to="gone").next_level.id == "simple/b"


def test_many_falls_bring_the_offer_to_skip_which_forfeits_the_course_time(career):
    career.begin(SIMPLE)
    for _ in range(FAILURES_BEFORE_SKIP):
        assert not career.progress.run("simple").may_skip
        career.record(attempt("simple/a", 2, "fall"), SIMPLE)
    assert career.progress.run("simple").may_skip
    assert career.skip(SIMPLE).next_level.id == "simple/b"
    assert not career.progress.run("simple").may_skip

    result = [clear(career) for _ in "bcd"][-1].result
    assert (result.seconds, result.best_time, result.forfeited) == (None, False, True)
    assert career.progress.course("simple").best_seconds is None
    assert career.progress.course("simple").finished
    assert "simple" not in career.progress.achievements


def test_every_artifact_opens_the_extras_at_the_end_outside_the_course_time(career):
    reports = play_through(career, seconds=10, artifact=True)
    assert [report.extras_opened for report in reports] == [0, 0, 0, 1, 0, 0]
    assert reports[3].next_level.id == "simple-extra/x"
    result = reports[-1].result
    assert (result.seconds, result.with_extras, result.ending) == (40, True, True)
    assert career.progress.course("simple").best_seconds == 40
    assert career.progress.course("simple").extras_finished


def test_the_last_artifact_may_be_won_in_practice(career):
    play_through(career)
    for name in "abc":
        career.record(attempt(f"simple/{name}", mode="practice", artifact=True))
    assert artifacts_held(career.progress, SIMPLE) == (3, 4)
    with pytest.raises(AskewError, match="not open"):
        career.begin(SIMPLE, at_extras=True)
    assert career.record(attempt("simple/d", mode="practice", artifact=True)).extras_opened
    assert career.begin(SIMPLE, at_extras=True).id == "simple-extra/x"
    result = [clear(career) for _ in "xy"][-1].result
    assert (result.seconds, result.with_extras, result.forfeited) == (None, True, False)
    assert career.progress.course("simple").best_seconds == 80


def test_the_last_course_has_an_ending_and_a_users_course_has_none(career):
    assert play_through(career, course_of("impossible"))[-1].result.ending
    mine = course_of("user/mine", shipped=False)
    assert not play_through(career, mine, artifact=True)[-1].result.ending


def test_practice_and_playing_a_cleared_level_again_leave_the_run_alone(career):
    career.begin(SIMPLE)
    clear(career, seconds=10)
    career.record(attempt("simple/b", mode="practice"), SIMPLE)
    assert career.record(attempt("simple/a"), SIMPLE).next_level.id == "simple/b"
    run = career.progress.run("simple")
    assert (run.level, run.seconds) == ("simple/b", 10)


@pytest.mark.parametrize(("levels", "resumes_at"), [("cabd", "b"), ("acd", "c"), ("a", "a")])
def test_a_run_resumes_in_a_course_that_has_been_rearranged(career, levels, resumes_at):
    career.begin(SIMPLE)
    clear(career)
    assert career.resume(course_of(levels=levels)).id == f"simple/{resumes_at}"


def test_a_playtest_round_is_a_gauntlet_that_opens_no_real_level(career):
    borrowed = course_of("impossible", extras="")
    round = type(borrowed)("round-one", "One", borrowed.levels)
    assert play_through(career, round, mode="playtest")[-1].result.seconds == 80
    assert career.progress.levels == {}


def test_a_course_that_opens_after_another_waits_for_it_to_be_finished(career):
    later = replace(SIMPLE, id="later", name="Later", opens_after="simple")
    with pytest.raises(AskewError, match="Later is not open"):
        career.begin(later)
    play_through(career)
    assert career.begin(later) == later.levels[0]


def test_finishing_a_course_reports_the_one_that_it_opens_once(launch):
    later = replace(course_of("later"), opens_after="simple")
    career = launch([SIMPLE, later])
    assert [report.courses_opened for report in play_through(career)] == [(), (), (), (later,)]
    assert not any(report.courses_opened for report in play_through(career))


def test_the_course_to_continue_is_the_one_last_played_and_not_the_hardest_tried(launch):
    courses = [SIMPLE, course_of("difficult"), course_of("impossible")]
    career = launch(courses)
    assert next_course(career.progress, courses) == SIMPLE
    for course in (SIMPLE, courses[2], SIMPLE):
        career.resume(course)
    career.close()
    assert next_course(launch(courses).progress, courses) == SIMPLE
    play_through(career)
    assert next_course(career.progress, courses) == courses[2]
