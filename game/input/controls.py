"""Controller, mouse and keys as one stick and one set of actions. The device last used wins."""

from collections.abc import Iterable
from typing import Any

import pygame

from game.input import keyboard, mouse, pads
from game.input.actions import CENTRE, Action, Device, InputMode, MenuAction, Stick
from game.input.bindings import ALWAYS_PAUSES
from game.input.buttons import Buttons, Change
from game.input.frame import InputFrame
from game.input.keys import LOOK_KEYS, TILT_KEYS, KeyStick
from game.input.prompts import printed_on, prompt
from game.input.rumble import SAMPLE_PULSE, Pulse, Rumble
from game.input.shaping import shaped, snapped
from game.options import Settings
from game.sim.state import Event

LISTEN_SECONDS = 5.0  # a player with only a mouse has no other way to cancel


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._pads = pads.Pads()
        self._mouse = mouse.Mouse()
        self._keyboard = keyboard.Keyboard()
        self._buttons = Buttons(settings.bindings)
        self._tilt_keys = KeyStick(TILT_KEYS)
        self._look_keys = KeyStick(LOOK_KEYS)
        self._rumble = Rumble()
        self._mode: InputMode = "menu"
        self._focused = True
        self._listen_left = 0.0
        self._happened: dict[str, Any] = {}  # in this frame, by the names of `InputFrame`
        self.listening: Device | None = None
        self.device: Device = "controller" if self._pads.present else "keyboard"
        self._settings = settings
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        if settings.rumble != before.rumble:
            self._shake(SAMPLE_PULSE)
        self._buttons.bind(settings.bindings)
        self._pads.swap_sticks = settings.swap_sticks

    def set_mode(self, mode: InputMode) -> None:
        if mode != self._mode:
            self._mode = mode
            # The right click that closes the pause menu must not go on as a held retry.
            self._buttons.keep_only(TILT_KEYS)
            self._keyboard.set_typing(mode == "text")
        if mode != "play":  # in play it is captured, which hides it
            self._mouse.show_pointer(self.device != "controller")
        self._mouse.capture(mode == "play" and self._focused)

    @property
    def mouse_captured(self) -> bool:
        return self._mouse.captured

    def recentre(self) -> None:
        self._mouse.stick = CENTRE

    def listen(self, device: Device) -> None:
        """The next press on this device is reported as `heard`, and does nothing else."""
        self.listening, self._listen_left = device, LISTEN_SECONDS
        self._buttons.release_all()

    def stop_listening(self) -> None:
        self.listening = None

    def prompt(self, action: Action | MenuAction, device: Device | None = None) -> str:
        """The name of the control for an action, to be translated."""
        return prompt(action, device or self.device, self._settings, self._pads.name)

    def name_of(self, device: Device, control: str) -> str:
        """To be translated."""
        return printed_on(device, control, self._pads.name)

    def rumble(self, events: Iterable[Event]) -> None:
        if pulse := self._rumble.pulse_for(events):
            self._shake(pulse)

    def update(self, events: Iterable[pygame.Event], seconds: float) -> InputFrame:
        self._happened = {}
        self._rumble.advance(seconds)
        self._listen_left -= seconds
        if self._listen_left <= 0:
            self.stop_listening()
        self._buttons.begin_frame()
        self._keyboard.begin_frame()
        self._take(self._mouse.begin_frame(seconds))
        for event in events:
            self._read(event)
        self._follow_movement()
        self._buttons.end_frame(seconds)
        if "recentre" in self._buttons.pressed:
            self.recentre()
        for keys in (self._tilt_keys, self._look_keys):
            keys.advance(self._buttons.held, seconds, self._settings.key_ramp)
        return InputFrame(
            stick=self._stick(),
            nudge=self._nudge(),
            device=self.device,
            pressed=frozenset(self._buttons.pressed),
            held=self._buttons.held,
            menu=tuple(self._buttons.menu),
            menu_held=frozenset(self._buttons.menu_held),
            pointer=self._mouse.pointer,
            pointer_moved=any(self._mouse.motion) and self.device == "mouse",
            motion=self._mouse.motion,
            dragging=self._buttons.is_down("mouse", "left"),
            wheel=0 if self.listening or "heard" in self._happened else self._mouse.wheel,
            typed=self._keyboard.typed,
            **self._happened,
        )

    def close(self) -> None:
        self._mouse.capture(False)
        self._mouse.show_pointer(True)
        self._pads.close()

    def _shake(self, pulse: Pulse) -> None:
        if (share := self._settings.rumble) and self.device == "controller":
            self._pads.rumble(pulse.low * share, pulse.high * share, pulse.seconds)

    def _read(self, event: pygame.Event) -> None:
        if event.type in mouse.EVENTS:
            self._take(self._mouse.read(event, self._settings.mouse_sensitivity))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type in pads.EVENTS:
            self._take(self._pads.read(event))
        elif event.type in keyboard.EVENTS:
            self._take(self._keyboard.read(event, self._key_has_use))
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._focus(event.type == pygame.WINDOWFOCUSGAINED)

    def _key_has_use(self, name: str) -> bool:
        if self._mode == "play":
            return bool(self._buttons.actions_of("keyboard", name))
        return bool(self.listening) or self._buttons.knows("keyboard", name)

    def _take(self, changes: Iterable[Change]) -> None:
        for device, control, down in changes:
            if not down:
                self._buttons.release(device, control)
            elif self.listening:
                self._hear(device, control)
            elif device != "keyboard" or not self._buttons.is_down(device, control):  # a repeat
                self._press(device, control)

    def _press(self, device: Device, control: str) -> None:
        self._buttons.press(device, control)
        if control in pads.STICK_DIRECTIONS or control in keyboard.SYSTEM_KEYS:
            return
        self._happened["any_press"] = True
        if (device, control) == ("mouse", "left"):
            self._happened["click"] = True
        # One hand may steer with the mouse while the other presses retry.
        steers = not set(self._buttons.actions_of(device, control)).isdisjoint(TILT_KEYS)
        if device != "keyboard" or steers or self._mode != "play":
            self._use(device)

    def _hear(self, device: Device, control: str) -> None:
        if control in pads.STICK_DIRECTIONS:
            return
        if control == ALWAYS_PAUSES[device]:
            self.stop_listening()
        elif device == self.listening:
            self.stop_listening()
            self._happened["heard"] = control

    def _follow_movement(self) -> None:
        steering_by_keys = self.device == "keyboard" and any(self._tilt_keys.position)
        if self._mouse.moved_deliberately and not steering_by_keys:
            self._use("mouse")
        if self._pads.pushed_deliberately(self._settings.dead_zone):
            self._use("controller")
        if self.device == "controller":
            self._take(self._pads.menu_changes())
        if self.device != "mouse" and not any(self._mouse.motion):
            self.recentre()

    def _use(self, device: Device) -> None:
        if device != self.device:
            self.device = device
            self._pads.set_aside()
            for direction in pads.STICK_DIRECTIONS:
                self._buttons.release("controller", direction)

    def _unplug(self, instance_id: int) -> None:
        if self._pads.remove(instance_id):
            self._buttons.release_all("controller")
            if self.device == "controller":
                self._happened.update(interrupted=True, unplugged=True)
                self.device = "controller" if self._pads.present else "keyboard"

    def _focus(self, focused: bool) -> None:
        self._focused = focused
        self.set_mode(self._mode)
        if not focused:
            self._buttons.release_all()
            self.stop_listening()
            self._happened["interrupted"] = True

    def _stick(self) -> Stick:
        settings = self._settings
        if self.device == "controller":
            x, y = shaped(self._pads.tilt, settings)
        elif self.device == "mouse":
            x, y = snapped(self._mouse.stick, settings.snap)
        else:
            x, y = self._tilt_keys.stick
        return (-x if settings.invert_x else x, -y if settings.invert_y else y)

    def _nudge(self) -> Stick:
        if self.device == "controller":
            x, y = shaped(self._pads.look, self._settings)
        else:
            x, y = self._look_keys.stick
        return (x, -y if self._settings.invert_look else y)
