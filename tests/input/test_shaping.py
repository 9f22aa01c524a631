from itertools import pairwise
from math import atan2, cos, degrees, hypot, radians, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.input.shaping import shaped
from game.options import OPTIONS, Settings


def pushed(bearing, size, **options):
    raw = (size * sin(radians(bearing)), size * cos(radians(bearing)))
    return shaped(raw, Settings(**options))


def within_range(name):
    return st.floats(OPTIONS[name].low, OPTIONS[name].high)


@given(st.floats(0, 360), st.floats(0, 1.4))
def test_the_response_is_the_same_in_every_direction(bearing, size):
    assert hypot(*pushed(bearing, size)) == pytest.approx(hypot(*pushed(0, size)), abs=1e-9)


@given(
    st.floats(0, 360),
    st.fixed_dictionaries(
        {name: within_range(name) for name in ("dead_zone", "curve", "snap", "stick_sensitivity")}
    ),
)
def test_a_full_push_is_full_tilt_whatever_the_options(bearing, options):
    assert hypot(*pushed(bearing, 1, **options)) == pytest.approx(1)


def test_tilt_grows_from_nothing_at_the_rim_of_the_dead_zone():
    sizes = [pushed(0, step / 100)[1] for step in range(101)]
    assert set(sizes[:16]) == {0}
    assert all(0 <= later - earlier < 0.02 for earlier, later in pairwise(sizes))


def test_the_curve_is_fine_near_the_centre():
    assert pushed(0, 0.35, curve=1)[1] == pytest.approx(0.25)
    assert pushed(0, 0.35)[1] == pytest.approx(0.125)


@pytest.mark.parametrize("bearing", [3, -3, 177, 183])
def test_nearly_straight_is_straight(bearing):
    assert pushed(bearing, 1)[0] == 0
    assert pushed(bearing, 1, snap=0)[0] != 0


def test_the_snap_leaves_every_direction_within_reach():
    bearings = [degrees(atan2(*pushed(step / 10, 1))) for step in range(901)]
    assert all(0 <= later - earlier < 0.16 for earlier, later in pairwise(bearings))
    assert bearings[300] == pytest.approx(30)
