"""What to call the control for an action, as it is printed on the player's own device."""

import re

from game.input.actions import Action, Device, MenuAction
from game.input.bindings import ALWAYS_PAUSES, DEFAULTS, MENU_CONTROLS, layout
from game.input.keys import LOOK_KEYS, TILT_KEYS
from game.input.names import label
from game.options import Settings
from game.translatable import N_

# Where a family of controllers, known by its name, differs from the standard labels.
_FAMILIES = {
    r"PS[345]|PlayStation|DualSense|DualShock": {
        "a": N_("Cross"),
        "b": N_("Circle"),
        "x": N_("Square"),
        "y": N_("Triangle"),
        "back": "Share",
        "start": "Options",
        "left_shoulder": "L1",
        "right_shoulder": "R1",
        "left_trigger": "L2",
        "right_trigger": "R2",
        "left_stick": "L3",
        "right_stick": "R3",
    },
    r"Nintendo|Switch|Joy-Con": {
        "back": "-",
        "start": "+",
        "left_shoulder": "L",
        "right_shoulder": "R",
        "left_trigger": "ZL",
        "right_trigger": "ZR",
    },
}


def printed_on(device: Device, control: str, pad_name: str) -> str:
    if device == "controller":
        for pattern, labels in _FAMILIES.items():
            if control in labels and re.search(pattern, pad_name):
                return labels[control]
    return label(device, control)


def prompt(action: Action | MenuAction, device: Device, settings: Settings, pad_name: str) -> str:
    if control := _control_for(action, device, settings):
        return printed_on(device, control, pad_name)
    if action not in TILT_KEYS + LOOK_KEYS:
        return label("mouse", "left")  # which works menus by pointing
    if device == "mouse":
        return N_("Mouse")
    on_right = (action in LOOK_KEYS) != settings.swap_sticks
    return N_("Right stick") if on_right else N_("Left stick")


def _control_for(action: str, device: Device, settings: Settings) -> str | None:
    bound = layout(settings.bindings, device)
    if device == "keyboard" and bound["pause"] == DEFAULTS[device]["pause"]:
        bound["pause"] = ALWAYS_PAUSES[device]  # the better known of the two
    in_menus = ((each, controls[0]) for each, controls in MENU_CONTROLS[device].items())
    return next((name for each, name in (*bound.items(), *in_menus) if each == action), None)
