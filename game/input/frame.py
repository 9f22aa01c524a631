"""All that the player did in one frame."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.input.actions import CENTRE, Action, Device, MenuAction, Stick


class InputFrame(NamedTuple):
    """Game and menu actions are both given, always: each screen reads those that it wants."""

    stick: Stick = CENTRE
    nudge: Stick = CENTRE  # of the camera
    device: Device = "keyboard"

    pressed: frozenset[Action] = frozenset()  # went down in this frame
    held: Mapping[Action, float] = MappingProxyType({})  # for how many seconds
    any_press: bool = False  # any button or key went down

    menu: tuple[MenuAction, ...] = ()  # in order; held directions repeat
    menu_held: frozenset[MenuAction] = frozenset()

    pointer: tuple[float, float] = (0.0, 0.0)  # in the window, from its top left
    pointer_moved: bool = False
    motion: tuple[float, float] = (0.0, 0.0)
    click: bool = False  # the left button went down
    dragging: bool = False  # the left button is down
    wheel: int = 0  # notches away from the player

    typed: str = ""  # in text mode; "\b" is a backspace
    heard: str | None = None  # the control that `Controls.listen` was waiting for
    interrupted: bool = False  # focus was lost, or the controller in use was unplugged
    unplugged: bool = False
