"""A controller that SDL takes for real: it plugs in, moves, rumbles and unplugs."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.input.pads import AXIS_RANGE, BUTTONS

_BUTTON_NUMBERS = {name: number for number, name in BUTTONS.items()}
_TRIGGER_AXES = {"left": 4, "right": 5}
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl():
    """The very library that pygame has loaded, from wherever its wheel keeps it."""
    package = Path(pygame.__file__).parent
    (path,) = (
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    )
    sdl = ctypes.CDLL(str(path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    # With no window in focus, SDL would drop the pad's events.
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return sdl


class VirtualPad:
    """Changes reach the game with the next `pygame.event.get()`. Let a frame run between two."""

    def __init__(self, name="Virtual pad"):
        self._sdl = _sdl()
        controller.init()
        self.rumbles = []  # (low, high), each 0 to 1
        self._on_rumble = _Rumble(self._rumble)
        description = _Description(
            version=1, type=1, axes=6, buttons=15, name=name.encode(), rumble=self._on_rumble
        )
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0, pygame.get_error()
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)
        self._sdl.SDL_JoystickUpdate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def stick(self, x, y):
        """+y is away from the player."""
        self._axis(0, x)
        self._axis(1, -y)

    def right_stick(self, x, y):
        self._axis(2, x)
        self._axis(3, -y)

    def trigger(self, side, pull):
        self._axis(_TRIGGER_AXES[side], pull * 2 - 1)

    def press(self, button):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _BUTTON_NUMBERS[button], 1)

    def release(self, button):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _BUTTON_NUMBERS[button], 0)

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._joystick)
                return

    def _axis(self, axis, value):
        position = ctypes.c_int16(round(max(-1, min(1, value)) * AXIS_RANGE))
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, position)

    def _rumble(self, _, low, high):
        self.rumbles.append((low / 0xFFFF, high / 0xFFFF))
        return 0
