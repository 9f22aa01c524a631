import json

from game.level.catalogue import find_level
from game.level.space import ZERO
from game.sim.state import TICK_RATE, State
from tests.tools import courses
from tests.tools.courses import after, on, written
from tests.tools.running import askew
from tools.rate.attempts import Attempt
from tools.rate.rater import Method, play_on, rate
from tools.rate.rating import Rating


def rated(level, *skills, attempts=12):
    chosen = [word for skill in skills for word in ("--skill", skill)]
    result = askew("rate", level, "--json", "--jobs", 1, "--attempts", attempts, *chosen)
    return json.loads(result.stdout)[0]


def clear_rate(folder, parts, skill="middling"):
    return rated(written(folder, parts), skill)["skills"][skill]["clear_rate"]


def test_narrowing_a_path_lowers_the_clear_rate(tmp_path):
    wide, middling, thin = (clear_rate(tmp_path, courses.bend(width)) for width in (5, 1.2, 0.4))
    assert wide > middling > thin
    assert wide - thin > 0.7


def test_speeding_a_mover_lowers_the_clear_rate(tmp_path):
    slow, fast = (clear_rate(tmp_path, courses.shuttles(period)) for period in (9, 2))
    assert slow > fast + 0.3


def test_better_bots_clear_more_and_the_figures_are_labelled_and_repeatable(tmp_path):
    sections = [{"type": "section", "name": "bends", "at": [0, 2, 0]}]
    level = written(tmp_path, courses.bend(1.2) + sections)
    rating = rated(level)
    novice, middling, expert = (figures["clear_rate"] for figures in rating["skills"].values())
    assert novice < middling < expert
    assert rating["played_by"] == "bots"
    assert rating["flags"] == []
    assert 1.5 < rating["suggested_par"] <= rating["skills"]["expert"]["median_time"] + 0.5
    falls = {part["name"]: part["failed_at"] for part in rating["skills"]["novice"]["sections"]}
    assert sum(map(len, falls.values())) == round(12 * (1 - novice))
    assert all(y > 2 for _, y, _ in falls["bends"])
    assert rated(level, "novice")["skills"]["novice"] == rating["skills"]["novice"]


def test_more_attempts_add_to_those_made(tmp_path):
    level, method = (
        find_level(str(written(tmp_path, courses.LANE))),
        Method(["expert"], 2, 60, False),
    )
    rating, whole = rate(level, method), rate(level, method._replace(attempts=4))
    play_on(rating, method._replace(attempts=4))
    assert rating == whole


def test_the_par_comes_from_the_quicker_line_however_many_attempts_took_the_other():
    slow = Attempt("goal", State(20 * TICK_RATE, ZERO, ZERO, ZERO), ())
    for attempts in 5, 500:
        rating = Rating(None, None, None, frozenset(), bold_times=[9.0, 8.2])
        rating.attempts["expert"] = [slow] * attempts
        assert rating.par() == 8.5


def test_holding_forward_is_flagged_unless_intended(tmp_path):
    assert rated(written(tmp_path, courses.LANE), "expert", attempts=1)["flags"] == ["hold_forward"]
    waived = written(tmp_path, courses.LANE, waive="hold_forward")
    assert rated(waived, "expert", attempts=1)["flags"] == []


def test_a_level_for_perfect_play_only_is_flagged(tmp_path):
    assert rated(written(tmp_path, courses.bend(0.03)), "expert")["flags"] == ["frame_perfect"]


def test_a_drop_that_skips_the_level_is_flagged_unless_intended(tmp_path):
    steps = [16, {"turn": 180, "radius": 3.2, "rise": -2}, 16]
    hairpin = [
        courses.PAD,
        {"type": "track", "after": True, "steps": steps},
        after((6, 6)),
        on("goal"),
    ]
    assert rated(written(tmp_path, hairpin), "expert", attempts=2)["flags"] == ["shortcut"]
    assert rated(written(tmp_path, hairpin, waive="shortcut"), "expert", attempts=2)["flags"] == []


def test_an_unsolved_level_fails_and_says_not_found(tmp_path):
    result = askew("rate", written(tmp_path, courses.OUT_OF_REACH), "--seconds", 0.3, "--jobs", 1)
    assert result.exit_code == 1
    assert "not_found" in result.stdout


def test_the_attempts_can_be_reported_as_telemetry(tmp_path):
    level, file = written(tmp_path, courses.bend(4), "bends"), tmp_path / "bots.jsonl"
    result = askew("rate", level, "--attempts", 3, "-o", file, "--jobs", 2)
    assert "bots' figures, not players'" in result.stdout
    records = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    assert sum(record.get("mode") == "bot" and "outcome" in record for record in records) >= 9
    assert askew("report", file, "-o", tmp_path / "page.html").exit_code == 0
    assert "bends" in (tmp_path / "page.html").read_text(encoding="utf-8")
