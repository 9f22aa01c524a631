from tests.tools.report.cohorts import LEVELS, MadeUpTester, cohort, level, random_stops
from tools.report.courses import Funnel, Step
from tools.report.figures import Group, Version
from tools.report.rework import change, compare_stops
from tools.report.statistics import Share


def named(comparisons):
    return [comparison.version.name for comparison in comparisons]


def alarms_for(stops):
    """Straight from the counts, so that hundreds of cohorts take no time."""
    steps = []
    for number in range(1, LEVELS + 1):
        stopped = Share(stops.count(number), sum((stop or LEVELS) >= number for stop in stops))
        version = Version(number, "ordinary", f"l{number}", "", f"Level {number}")
        version.groups["all"] = Group(stopped.total, None, None, None, stopped)
        steps.append(Step(number, versions=[version] if stopped.total else []))
    comparisons = compare_stops([Funnel("ordinary", "Tour", False, len(stops), 0, steps)])
    return named(comparison for comparison in comparisons if comparison.alarm)


def test_a_planted_level_comes_first_with_its_true_counts(analyse):
    findings = analyse(cohort([2, 4] + [6] * 9 + [8] + [None] * 8))
    [planted] = findings.to_rework
    assert (planted.version.name, planted.stopped) == ("Level 6", Share(9, 18))
    assert planted.neighbours == Share(2, 19 + 18 + 9 + 9)
    [funnel] = findings.populations["ordinary"].funnels
    assert [step.reached for step in funnel.steps] == [20, 20, 19, 19, 18, 18, 9, 9, 8, 8]
    assert (funnel.players, funnel.finished) == (20, 8)


def test_a_clean_cohort_raises_nothing(analyse):
    findings = analyse(cohort(random_stops(1, 40, hazard=0.05)))
    assert findings.to_rework == findings.to_watch == []


def test_clean_cohorts_of_any_size_seldom_raise_anything():
    for testers in 5, 20, 200:
        assert sum(bool(alarms_for(random_stops(s, testers, 0.08))) for s in range(200)) <= 10


def test_twenty_testers_nearly_always_find_a_level_that_stops_half_of_them():
    found = [alarms_for(random_stops(seed, 20, 0.02, {5: 0.5}))[:1] for seed in range(200)]
    assert found.count(["Level 5"]) >= 180
    assert found.count(["Level 5"]) + found.count([]) == 200


def test_three_players_raise_no_alarm():
    assert alarms_for([5, 5, 5]) == alarms_for([5] * 3 + [None] * 100) == []


def test_a_trifling_excess_in_a_crowd_raises_no_alarm():
    assert alarms_for([3, 4, 6, 7] * 100 + [5] * 300 + [None] * 10_000) == []


def test_a_bad_level_does_not_hide_a_bad_neighbour():
    assert alarms_for([5] * 50 + [6] * 9 + [None] * 41) == ["Level 5", "Level 6"]


def test_finishing_warping_and_coming_back_are_not_stopping(analyse):
    testers = [
        MadeUpTester("finisher").plays_until(None),
        MadeUpTester("again").plays_until(None).comes_back().plays_until(3),
        MadeUpTester("warper").clears(1, 2).clears(3, leads_to="l7"),
        MadeUpTester("warped-on").clears(1, 2).clears(3, leads_to="l7").clears(7, 8, 9, 10),
        MadeUpTester("returner").plays_until(3).comes_back().clears(*range(3, 11)),
        MadeUpTester("skipper").plays_until(10).record("course_finished", 10),
        MadeUpTester("quitter").plays_until(3).comes_back().plays_until(2),
    ]
    findings = analyse(testers)
    stops = {number: level(findings, number).everyone.stopped for number in range(1, 11)}
    assert {number: share for number, share in stops.items() if share.some} == {3: Share(1, 7)}
    assert findings.populations["ordinary"].funnels[0].steps[4].passed_over == 1


def test_practice_assisted_and_bot_runs_change_no_ordinary_figure(analyse):
    others = cohort([4] * 8, "p", mode="practice") + cohort([4] * 9, "b", mode="bot")
    findings = analyse(cohort([None] * 6) + others + cohort([4] * 7, "a", assists=["rewind"]))
    assert findings.to_rework == []
    players = {kind: level(findings, 4, kind).everyone.players for kind in findings.populations}
    assert players == {"ordinary": 6, "practice": 8, "bots": 9, "assisted": 7}


def test_a_rework_is_judged_by_first_time_players_and_lifts_the_alarm(analyse):
    first = cohort([6] * 10 + [None] * 10, round="one")
    for tester in first[:5]:
        tester.comes_back(round="two").plays_until(None, {6: 2})
    findings = analyse(first + cohort([6] + [None] * 14, "new", {6: 2}, round="two"))
    assert (findings.to_rework, named(findings.reworked)) == ([], ["Level 6"])
    before, after = findings.history(level(findings, 6))
    assert (before.hash, before.groups["first-time"].stopped) == ("l6v1", Share(10, 20))
    assert after.groups["first-time"].stopped == Share(1, 15)
    assert after.groups["returning"].stopped == Share(0, 5)
    assert change(before, after).verdict == "helped"
    assert level(findings, 2).everyone.stopped == Share(0, 35)
    curves = [funnel.curves[""] for funnel in findings.populations["ordinary"].funnels]
    assert [curve[5][1].value for curve in curves] == [10 / 40, 19 / 40]


def test_returning_players_alone_do_not_show_that_a_rework_helped(analyse):
    testers = cohort([6] * 10, round="one")
    for tester in testers:
        tester.comes_back(round="two").plays_until(None, {6: 2})
    findings = analyse(testers)
    assert change(*findings.history(level(findings, 6))).verdict == "too few"
