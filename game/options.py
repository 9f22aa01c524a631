"""Every option, with its default and its range. None of them changes the physics.

To add one, add a field to `Settings`: it is then saved, checked and listed in its group's menu.
This is read before the first frame, so it imports nothing slow.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, get_args

from game.option import Option, choice, slider, toggle
from game.translatable import N_

# For each device that the player has changed: the name of each action's control.
Bindings = Mapping[str, Mapping[str, str]]

GROUPS = {
    "game": N_("Game"),
    "controls": N_("Controls"),
    "display": N_("Display"),
    "sound": N_("Sound"),
    "comfort": N_("Comfort"),
    "playtest": N_("Playtest"),
}

_TIERS = {"low": N_("Low"), "medium": N_("Medium"), "high": N_("High")}
_GHOSTS = {"none": N_("Off"), "best": N_("Your best"), "par": N_("Par")}
_FRAME_CAPS = {0: N_("None")} | {rate: str(rate) for rate in (30, 60, 90, 120, 144, 165, 240, 360)}
_WINDOW_SIZES = {
    f"{height * 16 // 9}x{height}": f"{height * 16 // 9} × {height}"
    for height in (540, 720, 900, 1080, 1440, 2160)
}
_ANY_SIZE = r"[1-9][0-9]{2,3}x[1-9][0-9]{2,3}"
_ANY_LANGUAGE = r"[a-z]{2,3}(_[A-Za-z]{2,4})?"


# fmt: off
@dataclass(frozen=True)
class Settings:
    ghost: Annotated[str, choice(
        "game", N_("Ghost"), _GHOSTS, N_("An earlier run to race against."))] = "none"
    minimap: Annotated[bool, toggle(
        "game", N_("Minimap"), N_("The level from above, in a corner."))] = False
    hints: Annotated[bool, toggle(
        "game", N_("Hints"), N_("A line of advice where a level has something new."))] = True
    show_splits: Annotated[bool, toggle(
        "game", N_("Split times"),
        N_("Shows the course clock, and compares it with your best run."))] = True
    language: Annotated[str, choice(
        "game", N_("Language"), {"auto": N_("Automatic"), "en": "English"},
        also=_ANY_LANGUAGE)] = "auto"

    stick_sensitivity: Annotated[float, slider(
        "controls", N_("Stick sensitivity"), 1, 2, 0.05,
        N_("Higher reaches full tilt with a shorter push."))] = 1.0
    dead_zone: Annotated[float, slider(
        "controls", N_("Dead zone"), 0, 0.4, 0.01,
        N_("Raise it if the level tilts when you let go of the stick."))] = 0.15
    curve: Annotated[float, slider(
        "controls", N_("Response curve"), 1, 3, 0.1,
        N_("Higher gives finer control near the centre."), "{:.1f}")] = 1.5
    snap: Annotated[float, slider(
        "controls", N_("Snap to straight ahead"), 0, 12, 1,
        N_("Helps you hold a line on narrow beams."), "{:.0f}°")] = 4.0
    mouse_sensitivity: Annotated[float, slider(
        "controls", N_("Mouse sensitivity"), 0.1, 4, 0.1)] = 1.0
    key_ramp: Annotated[float, slider(
        "controls", N_("Key ramp"), 0, 0.5, 0.02,
        N_("How long a held key takes to reach full tilt."), "{:.2f} s")] = 0.2
    invert_x: Annotated[bool, toggle("controls", N_("Invert left and right"))] = False
    invert_y: Annotated[bool, toggle("controls", N_("Invert forward and back"))] = False
    invert_look: Annotated[bool, toggle("controls", N_("Invert camera up and down"))] = False
    swap_sticks: Annotated[bool, toggle("controls", N_("Tilt with the right stick"))] = False
    rumble: Annotated[float, slider("controls", N_("Rumble"), 0, 1, 0.1)] = 0.7

    fullscreen: Annotated[bool, toggle(
        "display", N_("Full screen"), N_("F11 or Alt+Enter switches it at any time."))] = False
    window_size: Annotated[str, choice(
        "display", N_("Window size"), _WINDOW_SIZES, also=_ANY_SIZE)] = "1280x720"
    quality: Annotated[str, choice(
        "display", N_("Quality"), {"auto": N_("Automatic")} | _TIERS)] = "auto"
    render_scale: Annotated[float, slider(
        "display", N_("Render scale"), 0.4, 1, 0.05,
        N_("Lower is faster on a weak machine. Text stays sharp."))] = 1.0
    vsync: Annotated[bool, toggle(
        "display", N_("Vertical sync"), N_("Prevents tearing, for a little more delay."))] = True
    frame_cap: Annotated[int, choice(
        "display", N_("Frame cap"), _FRAME_CAPS,
        N_("The most frames a second. Lower saves the battery."))] = 240
    field_of_view: Annotated[float, slider(
        "display", N_("Field of view"), 45, 100, 5, pattern="{:.0f}°")] = 60.0
    show_fps: Annotated[bool, toggle("display", N_("Show frame rate"))] = False

    master_volume: Annotated[float, slider("sound", N_("Master volume"), 0, 1, 0.05)] = 0.8
    music_volume: Annotated[float, slider("sound", N_("Music"), 0, 1, 0.05)] = 0.7
    effects_volume: Annotated[float, slider("sound", N_("Effects"), 0, 1, 0.05)] = 1.0

    drawn_tilt: Annotated[float, slider(
        "comfort", N_("Visible tilt"), 0, 1, 0.05,
        N_("How far the level is seen to lean. The ball rolls the same."))] = 0.6
    flashes: Annotated[bool, toggle("comfort", N_("Flashes"))] = True
    fringing: Annotated[bool, toggle(
        "comfort", N_("Colour fringing"), N_("The rainbow edges that grow with speed."))] = True
    camera_distance: Annotated[float, slider(
        "comfort", N_("Camera distance"), 2.5, 8, 0.5, pattern="{:.1f} m")] = 4.0
    camera_turn_speed: Annotated[float, slider(
        "comfort", N_("Camera turn speed"), 0.3, 2, 0.1)] = 1.0
    first_person: Annotated[bool, toggle(
        "comfort", N_("First-person view"), N_("Puts you inside the ball."))] = False
    text_scale: Annotated[float, slider("comfort", N_("Text size"), 1, 1.4, 0.1)] = 1.0

    telemetry: Annotated[bool, toggle(
        "playtest", N_("Record how I play"),
        N_("Kept on this computer only. The game opens no network connection."))] = True

    # What "auto" quality came to when it was measured. No menu lists it.
    measured_quality: Annotated[str, choice("unlisted", "", {"": ""} | _TIERS)] = ""
    bindings: Bindings = field(default_factory=dict, hash=False)
# fmt: on


OPTIONS: dict[str, Option] = {
    each.name: replace(option, name=each.name, default=each.default)
    for each in fields(Settings)
    for option in get_args(each.type)
    if isinstance(option, Option)
}


def options_in(group: str) -> list[Option]:
    return [option for option in OPTIONS.values() if option.group == group]
