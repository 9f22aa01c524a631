from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.input.actions import may_share
from game.input.bindings import (
    ALWAYS_PAUSES,
    actions_by_control,
    actions_on,
    layout,
    rebind,
    without_device,
)
from game.input.names import MOUSE_LABELS, PAD_LABELS
from game.options import Settings

EVERY_ACTION = {"retry", "pause", "recentre", "rewind", "slow_motion", "instant_replay", "skip"}
CONTROLS = {
    "controller": list(PAD_LABELS),
    "mouse": list(MOUSE_LABELS),
    "keyboard": ["w", "a", "r", "p", "c", "v", "space", "up", "return", "é", "left shift"],
}


def test_a_controller_alone_reaches_every_action(desk):
    pad, reached = desk.plug(), set()
    for button in ("a", "x", "y", "start", "left_shoulder", "right_shoulder", "right_stick"):
        pad.press(button)
        reached |= desk.frame().pressed
    assert reached == EVERY_ACTION


def test_a_mouse_with_three_buttons_and_a_wheel_reaches_every_action(desk):
    reached = desk.scroll(1).pressed | desk.scroll(-1).pressed
    for button in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
        reached |= desk.button(button).pressed
        desk.button(button, down=False)
    assert reached == EVERY_ACTION


def test_the_keyboard_alone_reaches_every_action(desk):
    keys = ("r", "escape", "c", "backspace", "f", "v", "space")
    assert {action for key in keys for action in desk.key(key).pressed} == EVERY_ACTION


def assert_playable(bindings, device):
    controls = layout(bindings, device)
    meanings = actions_by_control(bindings, device)
    assert all(action in meanings[controls[action]] for action in actions_on(device))
    for one, other in combinations(controls, 2):
        assert controls[one] != controls[other] or may_share(one, other)
    assert meanings[ALWAYS_PAUSES[device]] == ("pause",)


@pytest.mark.parametrize("device", CONTROLS)
@given(st.data())
def test_no_rebinding_loses_an_action_or_the_way_to_the_menu(device, data):
    choices = st.tuples(st.sampled_from(actions_on(device)), st.sampled_from(CONTROLS[device]))
    bindings = {}
    for action, control in data.draw(st.lists(choices, min_size=1, max_size=12)):
        bindings = rebind(bindings, device, action, control)
        assert_playable(bindings, device)
        assert layout(bindings, device) == bindings[device]
        assert layout(bindings, device)[action] == control or control == "start"


@pytest.mark.parametrize("device", CONTROLS)
@given(st.data())
def test_nor_does_an_edited_file(device, data):
    controls = st.sampled_from([*CONTROLS[device], "escape", "both", "", "no such thing"])
    actions = st.sampled_from([*actions_on(device), "jump"])
    assert_playable({device: data.draw(st.dictionaries(actions, controls))}, device)


def test_taking_another_actions_control_swaps_the_two():
    bindings = rebind({}, "keyboard", "retry", "w")
    controls = layout(bindings, "keyboard")
    assert (controls["retry"], controls["tilt_up"]) == ("w", "r")
    assert layout(without_device(bindings, "keyboard"), "keyboard")["retry"] == "r"


def test_rebinding_hears_one_press_and_the_prompt_follows(desk):
    desk.controls.set_mode("menu")
    desk.controls.listen("keyboard")
    assert desk.button(pygame.BUTTON_LEFT).heard is None
    frame = desk.key("return")
    assert (frame.heard, frame.menu, desk.controls.listening) == ("return", (), None)
    desk.key("return", down=False)
    desk.controls.apply(Settings(bindings=rebind({}, "keyboard", "retry", frame.heard)))
    assert desk.controls.prompt("retry", "keyboard") == "Enter"
    frame = desk.key("return")
    assert (frame.pressed, frame.menu) == ({"retry"}, ("confirm",))
    assert not desk.key("r").pressed


def test_listening_ends_on_escape_or_by_itself(desk):
    desk.controls.listen("controller")
    frame = desk.key("escape")
    assert (frame.heard, frame.menu, desk.controls.listening) == (None, (), None)
    desk.controls.listen("controller")
    desk.frame(seconds=6)
    assert desk.controls.listening is None


def test_prompts_name_the_device_in_use(desk):
    def prompts():
        return [desk.controls.prompt(action) for action in ("retry", "confirm", "tilt_up")]

    assert prompts() == ["R", "Enter", "W"]
    desk.move(40, 0)
    assert prompts() == ["Right click", "Left click", "Mouse"]
    desk.plug().press("b")
    desk.frame()
    assert prompts() == ["Y", "A", "Left stick"]


def test_prompts_use_the_labels_on_the_pad_in_hand(desk):
    desk.plug("PS5 Controller").press("a")
    desk.frame()
    assert [desk.controls.prompt(action) for action in ("confirm", "rewind")] == ["Cross", "L1"]
