from math import hypot, radians, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.level.space import UP, length, opposite, rotate, scale
from game.sim.feel import GRAVITY
from game.sim.state import TICK
from game.sim.tilt import FULL_TARGET, MAX_TILT, eased, gravity, lean, target_for

shares = st.floats(-1.5, 1.5)
degrees = st.floats(-16, 16)


@pytest.mark.parametrize(
    ("yaw", "stick", "toward"),
    [(0, (0, 1), (0, 1)), (0, (-1, 0), (-1, 0)), (90, (1, 0), (0, -1)), (180, (0, -1), (0, 1))],
)
def test_the_stick_is_relative_to_the_camera(yaw, stick, toward):
    assert target_for(stick, yaw) == (toward[0] * FULL_TARGET, toward[1] * FULL_TARGET)


@given(shares, shares, st.floats(-720, 720))
def test_the_tilt_is_equally_strong_at_every_yaw_and_on_diagonals(x, y, yaw):
    strength = min(1, hypot(x, y)) * FULL_TARGET
    assert hypot(*target_for((x, y), yaw)) == pytest.approx(strength, abs=0.75)


def test_the_tilt_is_half_way_within_26_ms():
    tilt = (0.0, 0.0)
    for _ in range(int(0.026 / TICK)):
        tilt = eased(tilt, (0, FULL_TARGET))
    assert MAX_TILT / 2 <= tilt[1] < MAX_TILT * 0.6


@given(st.integers(-32768, 32767), st.integers(-32768, 32767))
def test_no_target_tilts_past_the_cap(east, north):
    tilt = (0.0, 0.0)
    for _ in range(120):
        tilt = eased(tilt, (east, north))
    assert hypot(*tilt) <= MAX_TILT + 1e-9


@given(degrees, degrees)
def test_gravity_is_what_the_leaning_level_would_feel(east, north):
    felt = rotate(opposite(lean((east, north))), scale(UP, -GRAVITY))
    assert gravity((east, north)) == pytest.approx(felt, abs=1e-9)
    assert length(felt) == pytest.approx(GRAVITY)


def test_the_level_leans_down_toward_the_tilt():
    assert rotate(lean((0, 20), 0.5), (0, 1, 0))[2] == pytest.approx(-sin(radians(10)))
