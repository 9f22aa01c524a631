from math import hypot

import pygame
import pytest

from game.options import Settings

LEFT, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT


def test_the_mouse_stick_stays_where_it_is_put_until_recentred(desk):
    desk.move(90, -120)
    assert desk.wait(1)[-1].stick == pytest.approx((0.3, 0.4))
    assert desk.button(LEFT).stick == (0, 0)


def test_a_huge_mouse_jump_clamps_and_leaves_nothing_to_wind_back(desk):
    assert desk.move(30_000, 0).stick == (1, 0)
    assert desk.move(-300, 0).stick == (0, 0)


def test_mouse_sensitivity_and_inversion(desk):
    desk.controls.apply(Settings(mouse_sensitivity=2, invert_y=True))
    assert desk.move(0, -75).stick == (0, -0.5)


def test_a_slow_steady_mouse_takes_over_too(desk):
    frames = [desk.move(1, 0) for _ in range(30)]
    assert frames[-1].stick == pytest.approx((0.1, 0))


def test_in_a_menu_the_mouse_is_a_pointer(desk):
    desk.controls.set_mode("menu")
    frame = desk.move(200, 0)
    assert (frame.stick, frame.pointer, frame.pointer_moved) == ((0, 0), (100, 50), True)
    frame = desk.button(LEFT)
    assert (frame.click, frame.dragging, frame.menu) == (True, True, ())
    frame = desk.frame()
    assert (frame.click, frame.dragging) == (False, True)
    assert desk.button(RIGHT).menu == ("back",)
    assert desk.scroll(-2).wheel == -2


def test_a_mouse_with_two_buttons_can_pause(desk):
    desk.button(LEFT)
    assert desk.button(RIGHT).pressed == {"pause"}


def test_turning_the_wheel_steadily_is_one_long_press(desk):
    assert desk.scroll(-1).pressed == {"rewind"}
    for _ in range(5):
        assert all("rewind" in frame.held for frame in desk.wait(0.15))
        assert not desk.scroll(-1).pressed
    assert not desk.wait(0.3)[-1].held


def test_pressing_retry_on_the_keyboard_leaves_the_mouse_steering(desk):
    desk.move(150, 0)
    frame = desk.key("r")
    assert (frame.pressed, frame.device, frame.stick) == ({"retry"}, "mouse", (0.5, 0))


def test_losing_focus_pauses_frees_the_mouse_and_lets_go_of_keys(desk):
    desk.key("up")
    assert desk.controls.mouse_captured
    frame = desk.send(pygame.WINDOWFOCUSLOST)
    assert (frame.interrupted, frame.held) == (True, {})
    desk.controls.set_mode("play")
    assert not desk.controls.mouse_captured
    desk.send(pygame.WINDOWFOCUSGAINED)
    assert desk.controls.mouse_captured


def test_a_tap_is_a_small_tilt_and_a_hold_is_a_full_one(desk):
    assert 0 < desk.key("w").stick[1] < 0.15
    assert desk.wait(Settings().key_ramp)[-1].stick == (0, 1)
    desk.key("w", down=False)
    assert desk.wait(0.1)[-1].stick == (0, 0)


def test_a_tap_shorter_than_a_frame_still_counts(desk):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_d))
    assert desk.key("d", down=False).stick[0] > 0


@pytest.mark.parametrize("rate", [20, 60, 240])
def test_keys_ramp_and_reverse_alike_at_any_frame_rate(desk, rate):
    desk.key("d")
    desk.wait(0.5)
    pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_d))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
    frames = [desk.frame(1 / rate) for _ in range(round(0.15 * rate))]
    # 0.08 s back to the centre, then 0.07 s of a 0.2 s ramp.
    assert frames[-1].stick == pytest.approx((-0.35, 0))


def test_two_keys_tilt_no_harder_than_one(desk):
    desk.key("up")
    desk.wait(0.5)
    desk.key("right")
    frames = desk.wait(0.5)
    assert max(hypot(*frame.stick) for frame in frames) <= 1 + 1e-9
    assert frames[-1].stick == pytest.approx((0.5**0.5, 0.5**0.5))


def test_the_default_keys_work_on_a_cyrillic_layout(desk):
    assert desk.key("к", scancode=pygame.KSCAN_R).pressed == {"retry"}
    assert not desk.key("к", down=False, scancode=pygame.KSCAN_R).held


def test_the_four_keys_in_wasds_place_tilt_on_a_french_layout(desk):
    places = {"z": pygame.KSCAN_W, "q": pygame.KSCAN_A, "s": pygame.KSCAN_S, "d": pygame.KSCAN_D}
    pressed = [desk.key(name, scancode=place).pressed for name, place in places.items()]
    assert pressed == [{"tilt_up"}, {"tilt_left"}, {"tilt_down"}, {"tilt_right"}]
    desk.key("q", down=False)
    desk.controls.set_mode("menu")
    assert desk.key("q", scancode=pygame.KSCAN_A).menu == ("previous_tab",)


def test_the_full_screen_keys_choose_and_skip_nothing(desk):
    alt = pygame.KMOD_LALT
    for key, mod in ((pygame.K_RETURN, alt), (pygame.K_KP_ENTER, alt), (pygame.K_F11, 0)):
        frame = desk.send(pygame.KEYDOWN, key=key, scancode=0, mod=mod)
        assert (frame.menu, frame.any_press) == ((), False)


def test_held_says_for_how_long(desk):
    assert desk.key("r").held == {"retry": 0}
    frame = desk.wait(0.5)[-1]
    assert (frame.held, frame.pressed) == ({"retry": pytest.approx(0.5)}, set())


def test_menu_directions_repeat_after_a_delay_and_confirm_never_does(desk):
    desk.controls.set_mode("menu")
    assert desk.key("return").menu == ("confirm",)
    assert desk.key("down").menu == ("down",)
    assert not any(frame.menu for frame in desk.wait(0.3))
    assert [step for frame in desk.wait(0.5) for step in frame.menu] == ["down"] * 6
    assert desk.frame(seconds=3).menu == ("down",)
    desk.key("down", down=False)
    assert not any(frame.menu for frame in desk.wait(0.5))


def test_while_typing_letters_do_not_steer_the_menu(desk):
    desk.controls.set_mode("text")
    assert desk.key("s").menu == ()
    assert desk.send(pygame.TEXTINPUT, text="sé").typed == "sé"
    frame = desk.key("backspace")
    assert (frame.typed, frame.menu) == ("\b", ())
    assert desk.key("return").menu == ("confirm",)


def test_only_tilt_keys_stay_held_between_play_and_a_menu(desk):
    desk.key("up")
    desk.controls.set_mode("menu")
    assert not any(frame.menu for frame in desk.wait(1))
    assert desk.button(RIGHT).menu == ("back",)
    desk.controls.set_mode("play")
    assert set(desk.frame().held) == {"tilt_up"}


def test_the_pointer_is_hidden_in_menus_while_a_controller_is_in_charge(desk):
    desk.plug().press("a")
    desk.frame()
    desk.controls.set_mode("menu")
    assert not pygame.mouse.get_visible()
    desk.move(30, 0)
    desk.controls.set_mode("menu")
    assert pygame.mouse.get_visible()
