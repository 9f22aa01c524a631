import pytest

from tests.tools.report.cohorts import MadeUpTester, level
from tools.report.statistics import Share


def test_a_levels_figures_are_those_counted_by_hand(analyse):
    both, first = {"sections": ["bridge", "ferry"]}, {"sections": ["bridge"]}
    testers = [
        MadeUpTester("a", device="controller")
        .tries(1, "fall", "fall", part="raft", mover=1, **first)
        .clears(1, seconds=10, holds_artifact=True, **both)
        .clears(1, seconds=20, **both)
        .record("note", 1, rating=1, text="Hm")
        .record("note", 1, rating=5, text=""),
        MadeUpTester("b")
        .tries(1, "timeout", "quit", holds_artifact=True)
        .tries(1, "retry", fell=True, part="pier")
        .clears(1, seconds=3, fresh=False)
        .record("note", 1, rating=2, text="Too long"),
        MadeUpTester("c").clears(1, seconds=30, **both),
        MadeUpTester("d").tries(1, "crush", "retry", "fall", "fall", "fall", part="raft", mover=1),
    ]
    findings = analyse(testers)
    version = level(findings, 1)
    everyone = version.everyone
    assert everyone.rate[:3] == (4, 13, 4)
    assert (everyone.cleared, everyone.artifact) == (Share(3, 4), Share(1, 3))
    assert (everyone.attempts_for(0.5), everyone.attempts_for(0.9)) == (3, None)
    assert version.times == pytest.approx((3, 12, 20, 28))
    assert (version.fresh_attempts, version.fresh_clears) == (12, 3)
    assert list(version.sections.items()) == [("bridge", 5), ("ferry", 3)]
    assert version.worst_section is None  # most failed before the first
    assert version.endings == {"fall": 6, "goal": 4, "timeout": 1, "crush": 1, "retry": 1}
    assert version.fall_parts == [("raft", True, 5), ("pier", False, 1)]
    rates = {device: rate[:3] for device, rate in version.devices.items()}
    assert rates == {"controller": (1, 4, 2), "mouse": (3, 9, 2)}
    assert findings.ratings[version] == (3.5, 2)
    assert [note.text for note in findings.notes["ordinary", "tour/l1"]] == ["Too long", "Hm"]


def test_the_worst_section_is_where_most_failures_ended(analyse):
    tester = MadeUpTester("a").tries(1, "fall", sections=["bridge"]).clears(1, 1, 1, sections=["x"])
    tester.tries(1, "timeout", "fall", sections=["bridge", "ferry"])
    assert level(analyse([tester]), 1).worst_section == ("ferry", 2)
