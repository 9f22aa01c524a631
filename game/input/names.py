"""Controls' names: as settings store them, and as prompts show them."""

import pygame

from game.input.actions import Device
from game.translatable import N_

PAD_LABELS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "back": N_("Select"),
    "start": N_("Start"),
    "left_shoulder": "LB",
    "right_shoulder": "RB",
    "left_trigger": "LT",
    "right_trigger": "RT",
    "left_stick": "LS",
    "right_stick": "RS",
    "dpad_up": N_("D-pad up"),
    "dpad_down": N_("D-pad down"),
    "dpad_left": N_("D-pad left"),
    "dpad_right": N_("D-pad right"),
}

MOUSE_LABELS = {
    "left": N_("Left click"),
    "right": N_("Right click"),
    "middle": N_("Middle click"),
    "wheel_up": N_("Wheel up"),
    "wheel_down": N_("Wheel down"),
    "side_1": N_("Mouse 4"),
    "side_2": N_("Mouse 5"),
}

_KEY_LABELS = {
    "escape": N_("Esc"),
    "return": N_("Enter"),
    "enter": N_("Keypad Enter"),
    "space": N_("Space"),
    "backspace": N_("Backspace"),
    "tab": N_("Tab"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
}

_LABELS = {"controller": PAD_LABELS, "mouse": MOUSE_LABELS, "keyboard": _KEY_LABELS}

_KEY_NAMES = {
    code: pygame.key.name(code)
    for constant, code in vars(pygame.constants).items()
    if constant.startswith("K_")
}
_FIRST_NON_CHARACTER = 1 << 30  # below it, a key's code is the character on the key


def key_name(code: int) -> str:
    """Empty for a key that has no name."""
    return _KEY_NAMES.get(code) or (chr(code) if 0 < code < _FIRST_NON_CHARACTER else "")


def is_key(name: str) -> bool:
    return len(name) == 1 or name in _KEY_NAMES.values()


def label(device: Device, control: str) -> str:
    return _LABELS[device].get(control) or control.title()
