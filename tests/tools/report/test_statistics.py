from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tools.report.statistics import (
    Rate,
    Share,
    allowing_for_many,
    attempts_needed,
    chance_of_excess,
)

shares = st.integers(1, 300).flatmap(lambda n: st.builds(Share, st.integers(0, n), st.just(n)))


@given(shares)
def test_intervals_are_wilsons(share):
    expected = stats.binomtest(*share).proportion_ci(method="wilson")
    assert share.estimate[1:] == pytest.approx(tuple(expected), abs=1e-6)


@given(shares, shares)
def test_chances_are_fishers(here, elsewhere):
    table = [[share.some, share.total - share.some] for share in (here, elsewhere)]
    expected = stats.fisher_exact(table, alternative="greater").pvalue
    assert chance_of_excess(here, elsewhere) == pytest.approx(expected, rel=1e-6)


def test_holms_correction():
    adjusted = allowing_for_many({"a": 0.04, "b": 0.01, "c": 0.03})
    assert adjusted == pytest.approx({"b": 0.03, "c": 0.06, "a": 0.06})


def test_a_clear_rates_interval_holds_the_truth_though_players_differ_widely():
    random, held = Random(3), 0
    for _ in range(400):
        skills = [random.uniform(0.05, 0.95) for _ in range(12)]
        clears = [sum(random.random() < skill for _ in range(30)) for skill in skills]
        rate = Rate(12, 360, sum(clears), 12 * 900, sum(c * c for c in clears), 30 * sum(clears))
        held += rate.estimate.low < 0.5 < rate.estimate.high
    assert 370 <= held <= 396


def test_those_who_gave_up_count_in_attempts_to_first_clear():
    # Two clear at once, five leave after 8 attempts, and the last three clear at 9, 12 and 20.
    outcomes = [(1, 2, 0), (8, 0, 5), (9, 1, 0), (12, 1, 0), (20, 1, 0)]
    assert attempts_needed(outcomes, 0.5) == 12
    assert attempts_needed(outcomes[:2], 0.5) is None


def test_a_bot_that_never_clears_says_more_than_one_player_would():
    one_player = Rate(1, 100, 0, 100**2, 0, 0)
    assert one_player.estimate.high > 0.7
    assert one_player._replace(independent=True).estimate.high == pytest.approx(0.037, abs=0.001)
