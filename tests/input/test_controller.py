from math import hypot

import pytest

from game.input.controls import Controls
from game.options import Settings
from game.sim.state import Event


def test_a_pad_plugged_in_during_play_tilts_in_the_frame_that_it_is_pushed(desk):
    desk.wait(0.1)
    desk.plug().stick(0, 1)
    frame = desk.frame()
    assert frame.device == "controller"
    assert frame.stick == pytest.approx((0, 1))


def test_a_pad_present_at_the_start_is_the_device_in_the_prompts(desk):
    desk.plug()
    assert Controls(Settings()).prompt("confirm") == "A"


def test_a_stick_with_ten_percent_drift_tilts_nothing(desk):
    pad = desk.plug()
    pad.press("a")
    pad.stick(0.1, -0.1)
    pad.right_stick(-0.1, 0.1)
    frame = desk.frame()
    assert (frame.device, frame.stick, frame.nudge) == ("controller", (0, 0), (0, 0))


@pytest.mark.parametrize("rest", [0, 0.05, 0.5])
def test_a_resting_trigger_does_nothing(desk, rest):
    pad = desk.plug()
    pad.trigger("left", rest)
    pad.trigger("right", rest)
    for frame in desk.wait(0.1):
        assert (frame.stick, frame.device) == ((0, 0), "keyboard")
        assert not (frame.held or frame.any_press)


def test_a_pulled_trigger_is_a_button_and_tilts_nothing(desk):
    pad = desk.plug()
    pad.trigger("left", 1)
    frame = desk.frame()
    assert (frame.pressed, frame.stick) == ({"rewind"}, (0, 0))
    pad.trigger("left", 0)
    assert not desk.frame().held


@pytest.mark.parametrize("lying_at", [0.1, 0.45, 0.9])
def test_an_idle_pad_never_overrides_the_mouse(desk, lying_at):
    pad = desk.plug()
    pad.stick(lying_at, 0)
    desk.frame()
    desk.move(0, -150)
    for tremor in (0.03, -0.03, 0.02, 0):
        pad.stick(lying_at + tremor, tremor)
        frame = desk.frame()
        assert (frame.device, frame.stick, frame.menu) == ("mouse", (0, 0.5), ())


def test_a_knock_on_the_desk_does_not_take_over_from_the_pad(desk):
    desk.plug().stick(1, 0)
    desk.frame()
    assert desk.move(3, -2).stick == pytest.approx((1, 0))


def test_the_device_last_used_wins(desk):
    pad = desk.plug()
    assert desk.move(150, 0).stick == (0.5, 0)
    pad.stick(0, -1)
    assert desk.frame().stick == pytest.approx((0, -1))
    frame = desk.key("left")
    assert frame.device == "keyboard"
    assert frame.stick[0] < 0 == frame.stick[1]
    desk.key("left", down=False)
    desk.wait(0.2)
    assert desk.move(0, -30).stick == (0, pytest.approx(0.1))  # from the centre again


def test_of_two_pads_the_one_last_pushed_steers(desk):
    first, second = desk.plug(), desk.plug()
    first.stick(1, 0)
    assert desk.frame().stick == pytest.approx((1, 0))
    second.stick(0, 1)
    assert desk.wait(0.1)[-1].stick == pytest.approx((0, 1))
    first.unplug()
    assert not desk.frame().interrupted


def test_unplugging_pauses_and_lets_go_and_plugging_in_again_works(desk):
    pad = desk.plug()
    pad.stick(1, 0)
    pad.press("y")
    desk.frame()
    pad.unplug()
    frame = desk.frame()
    assert (frame.interrupted, frame.stick, frame.held) == (True, (0, 0), {})
    assert not desk.frame().interrupted
    desk.plug().stick(-1, 0)
    assert desk.frame().stick == pytest.approx((-1, 0))


def test_an_unused_pad_going_to_sleep_does_not_pause_a_mouse_player(desk):
    pad = desk.plug()
    desk.move(50, 0)
    pad.unplug()
    assert not desk.frame().interrupted


def test_the_other_stick_nudges_the_camera_and_the_two_can_be_swapped(desk):
    pad = desk.plug()
    pad.stick(0, 1)
    pad.right_stick(1, 0)
    assert desk.frame().nudge == pytest.approx((1, 0))
    desk.controls.apply(Settings(swap_sticks=True, invert_x=True, invert_look=True))
    frame = desk.frame()
    assert (frame.stick, frame.nudge) == (pytest.approx((-1, 0)), pytest.approx((0, -1)))


def test_the_corner_of_a_square_gate_is_no_stronger(desk):
    desk.plug().stick(1, 1)
    assert hypot(*desk.frame().stick) == pytest.approx(1)


def test_the_stick_steps_through_a_menu_without_skipping_a_shot(desk):
    pad = desk.plug()
    pad.stick(0.5, -0.8)
    frame = desk.frame()
    assert (frame.menu, frame.any_press) == (("down",), False)
    pad.stick(0.7, -0.55)
    assert desk.frame().menu == ()


def landing(speed):
    return [Event("landing", 0, (0, 0, 0), strength=speed)]


def test_harder_landings_rumble_more_and_a_light_one_never_cuts_in(desk):
    pad = desk.plug()
    pad.press("a")
    desk.frame()
    for speed in (1, 6, 30, 6):
        desk.controls.rumble(landing(speed))
    (light, _), (heavy, _) = pad.rumbles
    assert 0 < light < heavy == pytest.approx(Settings().rumble, abs=0.01)


def test_no_rumble_when_it_is_off_or_the_pad_is_not_in_use(desk):
    pad = desk.plug()
    desk.controls.rumble(landing(30))
    pad.press("a")
    desk.frame()
    desk.controls.apply(Settings(rumble=0))
    desk.controls.rumble(landing(30))
    assert pad.rumbles == []


def test_changing_the_rumble_option_is_felt(desk):
    pad = desk.plug()
    pad.press("a")
    desk.frame()
    desk.controls.apply(Settings(minimap=True))
    assert pad.rumbles == []
    desk.controls.apply(Settings(rumble=0.5))
    assert pad.rumbles == [pytest.approx((0.4, 0.4), abs=0.01)]


def test_with_the_sticks_swapped_either_one_works_the_menus(desk):
    pad = desk.plug()
    desk.controls.apply(Settings(swap_sticks=True))
    pad.right_stick(0, 1)
    assert desk.frame().menu == ("up",)
    pad.right_stick(0, 0)
    pad.stick(0, -1)
    assert desk.frame().menu == ("down",)
