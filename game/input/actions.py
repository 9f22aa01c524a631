"""What a player can ask for, whatever the device."""

from typing import Literal

Device = Literal["controller", "mouse", "keyboard"]

InputMode = Literal["menu", "play", "text"]  # in play the mouse is captured; in text, letters type

Action = Literal[
    "tilt_up",
    "tilt_down",
    "tilt_left",
    "tilt_right",
    "look_up",
    "look_down",
    "look_left",
    "look_right",
    "retry",
    "pause",
    "recentre",
    "rewind",
    "slow_motion",
    "instant_replay",
    "skip",
]

MenuAction = Literal["up", "down", "left", "right", "confirm", "back", "previous_tab", "next_tab"]

Stick = tuple[float, float]  # in the unit disc, +y away from the player
CENTRE: Stick = (0.0, 0.0)

# The game never wants one of each kind at once, so the two may share a control. That is how a
# mouse with three buttons and a wheel reaches seven actions.
_ONLY_IN_PLAY = {"recentre", "slow_motion"}
_ONLY_OUT_OF_PLAY = {"instant_replay", "skip"}


def may_share(one: Action, other: Action) -> bool:
    pair = {one, other}
    return bool(pair & _ONLY_IN_PLAY and pair & _ONLY_OUT_OF_PLAY)
