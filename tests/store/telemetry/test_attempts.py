from math import cos, dist, sin

import pytest

from game.level.load import level_from_data
from game.store.telemetry.attempts import PATH_POINTS, attempt_fields, thinned, worth_watching
from tests.store.telemetry.playing import PIER, a_clear, a_fall, attempt_on, pier


def test_a_clear_lists_what_it_met_and_which_goal():
    fields = attempt_fields(a_clear())
    assert (fields["outcome"], fields["goal"], fields["leads_to"]) == ("goal", 1, None)
    assert (fields["switches"], fields["sections"]) == (["bell"], ["half way"])
    met = [*fields["switch_times"], *fields["section_times"], fields["artifact_time"]]
    assert 0 < met[0] < met[1] < met[2] < fields["seconds"]


def test_a_fall_is_placed_at_the_edge_and_not_where_the_ball_vanished():
    fields = attempt_fields(a_fall())
    assert a_fall().state.position[0] > 5
    assert (fields["part"], fields["mover"]) == ("deck", None)
    assert [fields[f"floor_{axis}"] for axis in "xyz"] == pytest.approx([2, 0, 0], abs=0.05)
    assert [fields[f"part_{axis}"] for axis in "xyz"] == pytest.approx([2, -4, 0], abs=0.05)


def test_a_fall_from_a_mover_is_also_placed_on_that_mover():
    slide = {"type": "slide", "by": [0, 0, 6], "period": 4}
    lift = {"type": "box", "name": "lift", "size": [2, 6, 0.5], "heading": 90, "motion": slide}
    level = level_from_data(PIER | {"parts": [lift]})
    fields = attempt_fields(attempt_on(level, lambda state: (0.6, 0)))
    assert fields["part"] == "lift"
    assert fields["mover"] is not None
    assert fields["floor_z"] > 1
    assert [fields[f"rest_{axis}"] for axis in "xyz"] == pytest.approx([3, 0, 0], abs=0.06)
    # It faces east, so its east end is its own far end.
    assert [fields[f"part_{axis}"] for axis in "xyz"] == pytest.approx([0, 3, 0], abs=0.06)


def test_a_retry_on_the_way_down_is_a_fall_and_one_on_the_floor_is_not():
    dropping = attempt_on(pier(), lambda state: (1, 0), a_fall().replay.seconds - 0.05)
    rolling = attempt_on(pier(), lambda state: (1, 0), 0.3)
    assert (dropping.ending, attempt_fields(dropping)["fell"]) == ("retry", True)
    assert (rolling.ending, attempt_fields(rolling)["fell"]) == ("retry", False)
    assert worth_watching(dropping)
    assert not worth_watching(rolling)


def test_a_thinned_path_keeps_its_ends_and_corners():
    out, back = [(0, n, 0) for n in range(50)], [(n, 50, 0) for n in range(30)]
    assert thinned(out + back) == [[0, 0, 0], [0, 50, 0], [29, 50, 0]]
    assert thinned([(1, 2, 3)]) == [[1, 2, 3]]


def test_a_long_path_is_thinned_evenly_to_its_limit():
    spiral = [(20 * cos(n / 50), 20 * sin(n / 50), n / 100) for n in range(1500)]
    path = thinned(spiral)
    assert len(path) == PATH_POINTS
    assert max(map(dist, path, path[1:])) < 20


DECK = {"type": "box", "size": [3, 3, 0.5]}
BENEATH = {"type": "box", "at": [0, 0, -2], "size": [40, 40, 1]}


@pytest.mark.parametrize(
    ("parts", "east", "outcome", "cause"),
    [
        ([DECK], 1, "fall", None),
        ([DECK, BENEATH | {"surface": "lava"}], 1, "burn", "lava"),
        ([DECK, BENEATH | {"surface": "spikes"}], 1, "spike", "spikes"),
        ([DECK | {"crumbles": 1}], 1, "fall", None),
        ([DECK | {"crumbles": 1}, BENEATH | {"surface": "lava"}], 0, "burn", "crumble"),
        ([DECK, {"type": "lobber", "at": [0, 9, 0]}], 0, "burn", "lobber"),
        ([DECK, {"type": "boss", "at": [0, 9, 0]}], 0, "burn", "boss"),
        ([DECK, {"type": "flailer", "at": [0, 1.3, 0]}], 0, "fall", "flailer"),
        ([DECK, {"type": "guard", "at": [0, 1, 0], "heading": 180}], 0, "fall", "guard"),
    ],
)
def test_a_failure_names_its_cause(parts, east, outcome, cause):
    fields = attempt_fields(
        attempt_on(level_from_data(PIER | {"parts": parts}), lambda _: (east, 0))
    )
    assert (fields["outcome"], fields["cause"]) == (outcome, cause)
