"""Controllers by their standard layout. The only module that uses pygame's experimental API."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import dist, hypot

import pygame
from pygame._sdl2 import controller

from game.input.actions import CENTRE, Stick
from game.input.buttons import Change

AXIS_RANGE = 32767
# Some triggers read one half until first touched. The gaps keep a shaky hand from chattering.
TRIGGER_DOWN, TRIGGER_UP = 0.65, 0.55
MENU_PUSH, MENU_RELEASE = 0.6, 0.4
DELIBERATE_PUSH = 0.2  # a worn stick drifts by less
DELIBERATE_MOVE = 0.12  # from where the stick lay when another device took over

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad_right",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "left_trigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "right_trigger",
}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_BUTTON_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
EVENTS = frozenset(
    {
        *_BUTTON_EVENTS,
        pygame.CONTROLLERAXISMOTION,
        pygame.CONTROLLERDEVICEADDED,
        pygame.CONTROLLERDEVICEREMOVED,
    }
)
STICK_DIRECTIONS = ("stick_right", "stick_left", "stick_up", "stick_down")


@dataclass
class _Pad:
    device: controller.Controller
    name: str
    axes: dict[int, float] = field(default_factory=dict)
    rest: Stick = CENTRE
    triggers_down: set[str] = field(default_factory=set)
    direction: str | None = None  # that the stick is holding, for menus

    def stick(self, axes: tuple[int, int]) -> Stick:
        return (self.axes.get(axes[0], 0.0), -self.axes.get(axes[1], 0.0))


class Pads:
    """All that are plugged in, of which the one last used is listened to."""

    def __init__(self) -> None:
        controller.init()
        self.swap_sticks = False
        self._pads: dict[int, _Pad] = {}  # by instance id
        self._current: _Pad | None = None
        for index in range(controller.get_count()):
            self._open(index)

    @property
    def present(self) -> bool:
        return self._current is not None

    @property
    def name(self) -> str:
        return self._current.name if self._current else ""

    @property
    def tilt(self) -> Stick:
        return self._current.stick(self._tilt_axes) if self._current else CENTRE

    @property
    def look(self) -> Stick:
        axes = _LEFT_STICK if self.swap_sticks else _RIGHT_STICK
        return self._current.stick(axes) if self._current else CENTRE

    @property
    def _tilt_axes(self) -> tuple[int, int]:
        return _RIGHT_STICK if self.swap_sticks else _LEFT_STICK

    def read(self, event: pygame.Event) -> Iterator[Change]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif (pad := self._pads.get(event.instance_id)) is None:
            return
        elif event.type in _BUTTON_EVENTS and event.button in BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            if down:
                self._use(pad)
            yield Change("controller", BUTTONS[event.button], down)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            pad.axes[event.axis] = event.value / AXIS_RANGE
            if name := _TRIGGERS.get(event.axis):
                yield from self._trigger(pad, name, pad.axes[event.axis])

    def remove(self, instance_id: int) -> bool:
        """True if that was the pad last used."""
        pad = self._pads.pop(instance_id, None)
        if pad is None:
            return False
        pad.device.quit()
        was_current = pad is self._current
        if was_current:
            self._current = next(iter(self._pads.values()), None)
        return was_current

    def pushed_deliberately(self, dead_zone: float) -> bool:
        """Whether a stick has just been pushed, as opposed to lying off centre."""
        for pad in self._pads.values():
            stick = pad.stick(self._tilt_axes)
            if hypot(*stick) <= max(dead_zone, DELIBERATE_PUSH):
                pad.rest = CENTRE
            elif dist(stick, pad.rest) > DELIBERATE_MOVE:
                self._use(pad)
                return True
        return False

    def set_aside(self) -> None:
        """From now on, each stick must move to count as used."""
        for pad in self._pads.values():
            pad.rest = pad.stick(self._tilt_axes)

    def menu_changes(self) -> Iterator[Change]:
        """The left stick, and the one that tilts, as four buttons of which one at most is down."""
        for pad in self._pads.values():
            x, y = pad.stick(_LEFT_STICK) if pad is self._current else CENTRE
            if self.swap_sticks and pad is self._current:
                x, y = max((x, y), pad.stick(_RIGHT_STICK), key=lambda stick: hypot(*stick))
            if not pad.direction and max(abs(x), abs(y)) <= MENU_PUSH:
                continue
            pushes = dict(zip(STICK_DIRECTIONS, (x, -x, y, -y), strict=True))
            if pad.direction and pushes[pad.direction] < MENU_RELEASE:
                yield Change("controller", pad.direction, False)
                pad.direction = None
            strongest = max(pushes, key=pushes.__getitem__)
            if not pad.direction and pushes[strongest] > MENU_PUSH:
                pad.direction = strongest
                yield Change("controller", strongest, True)

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if self._current:
            self._current.device.rumble(low, high, round(seconds * 1000))

    def close(self) -> None:
        for instance_id in list(self._pads):
            self.remove(instance_id)

    def _use(self, pad: _Pad) -> None:
        self._current = pad
        self.set_aside()

    def _open(self, index: int) -> None:
        # It may have gone again by the time that its arrival is read.
        with suppress(pygame.error):
            if not controller.is_controller(index):
                return
            device = controller.Controller(index)
            instance_id = device.as_joystick().get_instance_id()
            if instance_id not in self._pads:
                sticks = _LEFT_STICK + _RIGHT_STICK
                axes = {axis: device.get_axis(axis) / AXIS_RANGE for axis in sticks}
                pad = _Pad(device, device.name or "", axes)
                pad.rest = pad.stick(self._tilt_axes)
                self._pads[instance_id] = pad
                self._current = self._current or pad

    def _trigger(self, pad: _Pad, name: str, pull: float) -> Iterator[Change]:
        if pull > TRIGGER_DOWN and name not in pad.triggers_down:
            pad.triggers_down.add(name)
            self._use(pad)
            yield Change("controller", name, True)
        elif pull < TRIGGER_UP and name in pad.triggers_down:
            pad.triggers_down.remove(name)
            yield Change("controller", name, False)
