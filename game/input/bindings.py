"""Which control does what, and changing that without losing any action.

Menu controls are fixed, and each device has a way to pause that cannot be taken, so no binding
locks a player out.
"""

from itertools import combinations

from game.input.actions import Action, Device, MenuAction, may_share
from game.input.names import MOUSE_LABELS, PAD_LABELS, is_key
from game.options import Bindings
from game.translatable import N_

DEVICE_LABELS: dict[Device, str] = {
    "controller": N_("Controller"),
    "mouse": N_("Mouse"),
    "keyboard": N_("Keyboard"),
}

ACTION_LABELS: dict[Action, str] = {
    "tilt_up": N_("Tilt forward"),
    "tilt_down": N_("Tilt back"),
    "tilt_left": N_("Tilt left"),
    "tilt_right": N_("Tilt right"),
    "look_up": N_("Look up"),
    "look_down": N_("Look down"),
    "look_left": N_("Look left"),
    "look_right": N_("Look right"),
    "retry": N_("Retry"),
    "pause": N_("Pause"),
    "recentre": N_("Recentre the mouse"),
    "rewind": N_("Rewind"),
    "slow_motion": N_("Slow motion"),
    "instant_replay": N_("Instant replay"),
    "skip": N_("Next level"),
}

DEFAULTS: dict[Device, dict[Action, str]] = {
    "controller": {
        "retry": "y",
        "pause": "start",
        "recentre": "right_stick",
        "rewind": "left_shoulder",
        "slow_motion": "right_shoulder",
        "instant_replay": "x",
        "skip": "a",
    },
    "mouse": {
        "retry": "right",
        "pause": "middle",
        "recentre": "left",
        "rewind": "wheel_down",
        "slow_motion": "wheel_up",
        "instant_replay": "wheel_up",
        "skip": "left",
    },
    "keyboard": {
        "tilt_up": "w",
        "tilt_down": "s",
        "tilt_left": "a",
        "tilt_right": "d",
        "look_up": "i",
        "look_down": "k",
        "look_left": "j",
        "look_right": "l",
        "retry": "r",
        "pause": "p",
        "recentre": "c",
        "rewind": "backspace",
        "slow_motion": "f",
        "instant_replay": "v",
        "skip": "space",
    },
}

# These work too, for as long as nothing else is bound to them.
_SPARES: dict[Device, dict[str, Action]] = {
    "controller": {"back": "retry", "left_trigger": "rewind", "right_trigger": "slow_motion"},
    "mouse": {},
    "keyboard": {
        "up": "tilt_up",
        "down": "tilt_down",
        "left": "tilt_left",
        "right": "tilt_right",
        "return": "skip",
    },
}

ALWAYS_PAUSES: dict[Device, str] = {"controller": "start", "mouse": "both", "keyboard": "escape"}

# Prompts show the first of each.
MENU_CONTROLS: dict[Device, dict[MenuAction, tuple[str, ...]]] = {
    "controller": {
        "up": ("dpad_up", "stick_up"),
        "down": ("dpad_down", "stick_down"),
        "left": ("dpad_left", "stick_left"),
        "right": ("dpad_right", "stick_right"),
        "confirm": ("a",),
        "back": ("b",),
        "previous_tab": ("left_shoulder",),
        "next_tab": ("right_shoulder",),
    },
    "mouse": {"back": ("right", "side_1")},
    "keyboard": {
        "up": ("up", "w"),
        "down": ("down", "s"),
        "left": ("left", "a"),
        "right": ("right", "d"),
        "confirm": ("return", "enter", "space"),
        "back": ("escape", "backspace"),
        "previous_tab": ("q", "page up"),
        "next_tab": ("e", "page down", "tab"),
    },
}


def actions_on(device: Device) -> list[Action]:
    return list(DEFAULTS[device])


def layout(bindings: Bindings, device: Device) -> dict[Action, str]:
    """Each action's control. Whatever a file says, every action has one, and none clash."""
    stored = bindings.get(device, {})
    wanted = {
        action: stored[action]
        for action in DEFAULTS[device]
        if action in stored and _may_take(device, action, stored[action])
    }
    controls = DEFAULTS[device] | wanted
    pairs = combinations(controls, 2)
    if all(controls[one] != controls[other] or may_share(one, other) for one, other in pairs):
        return controls
    controls = dict(DEFAULTS[device])
    for action, control in wanted.items():
        controls = _swapped(controls, device, action, control)
    return controls


def actions_by_control(bindings: Bindings, device: Device) -> dict[str, tuple[Action, ...]]:
    found: dict[str, tuple[Action, ...]] = {}
    for action, control in layout(bindings, device).items():
        found[control] = (*found.get(control, ()), action)
    spares = {control: (action,) for control, action in _SPARES[device].items()}
    return {**spares, **found, ALWAYS_PAUSES[device]: ("pause",)}


def rebind(bindings: Bindings, device: Device, action: Action, control: str) -> Bindings:
    """Whatever had the control gets the one that the action leaves."""
    controls = _swapped(layout(bindings, device), device, action, control)
    return {**bindings, device: {str(each): name for each, name in controls.items()}}


def without_device(bindings: Bindings, device: Device) -> Bindings:
    return {name: changes for name, changes in bindings.items() if name != device}


def _swapped(
    controls: dict[Action, str], device: Device, action: Action, control: str
) -> dict[Action, str]:
    if not _may_take(device, action, control):
        return controls
    vacated = controls[action]
    rivals = [other for other, name in controls.items() if name == control and other != action]
    if all(may_share(action, rival) for rival in rivals):
        return {**controls, action: control}
    if vacated == ALWAYS_PAUSES[device]:
        # Pause is leaving Start, which nothing else may have.
        free = (name for name in PAD_LABELS if name not in controls.values())
        return {**controls, **dict.fromkeys(rivals, next(free)), action: control}
    # Whole controls trade places, so that actions which shared one still do.
    trade = {vacated: control, control: vacated}
    return {each: trade.get(name, name) for each, name in controls.items()}


def _may_take(device: Device, action: Action, control: str) -> bool:
    if control == ALWAYS_PAUSES[device]:
        return action == "pause" and control == DEFAULTS[device]["pause"]
    if device == "keyboard":
        return is_key(control)
    return control in (PAD_LABELS if device == "controller" else MOUSE_LABELS)
