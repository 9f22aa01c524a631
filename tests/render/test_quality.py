import pytest

from game.render.quality import TierChooser


def settle(frame_ms, name="Some GPU"):
    chooser = TierChooser(name)
    for frame in range(1000):
        # Now and then a frame hitches, whatever the tier.
        chooser.note(0.3 if frame % 25 == 0 else frame_ms[chooser.quality] / 1000)
    assert chooser.settled
    return chooser.quality


@pytest.mark.parametrize(
    ("frame_ms", "chosen"),
    [
        ({"high": 2}, "high"),
        ({"high": 16.7}, "high"),
        ({"high": 33, "medium": 16.7}, "medium"),
        ({"high": 200, "medium": 90, "low": 40}, "low"),
    ],
)
def test_the_highest_smooth_tier_is_chosen(frame_ms, chosen):
    assert settle(frame_ms) == chosen


def test_a_software_driver_never_stutters_through_the_higher_tiers():
    assert settle({"low": 16}, "llvmpipe (LLVM 15.0.6, 256 bits)") == "low"
