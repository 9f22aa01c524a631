"""The mouse: a pointer in menus and, once captured, a stick that stays where it is put."""

from collections.abc import Iterator
from contextlib import suppress
from math import exp, hypot
from warnings import catch_warnings

import pygame

from game.input.actions import CENTRE
from game.input.buttons import Change
from game.input.shaping import clamped

FULL_TILT_TRAVEL = 300  # counts from the centre, at a sensitivity of 1
DELIBERATE_TRAVEL = 12  # counts; less is a knock on the desk
TRAVEL_MEMORY = 0.4  # seconds
NOTCH_SECONDS = 0.25  # a wheel cannot be held, so each notch stands for this long a hold

_BUTTONS = {
    pygame.BUTTON_LEFT: "left",
    pygame.BUTTON_MIDDLE: "middle",
    pygame.BUTTON_RIGHT: "right",
    pygame.BUTTON_X1: "side_1",
    pygame.BUTTON_X2: "side_2",
}
EVENTS = frozenset(
    {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL}
)


class Mouse:
    def __init__(self) -> None:
        self.stick = CENTRE
        self.pointer = (0.0, 0.0)
        self.motion = (0.0, 0.0)  # in this frame
        self.wheel = 0
        self.captured = False
        self._pointer_shown = True
        self._travel = (0.0, 0.0)  # of late
        self._down: set[str] = set()
        self._notches: dict[str, float] = {}  # seconds left of each

    @property
    def moved_deliberately(self) -> bool:
        return any(self.motion) and hypot(*self._travel) >= DELIBERATE_TRAVEL

    def capture(self, wanted: bool) -> None:
        if wanted != self.captured:
            self.captured, self.stick = wanted, CENTRE
            self._down.clear()
            # A driver with no real mouse has nothing to capture. pygame warns of there being no
            # window unless `set_mode` made it, which cannot ask for HiDPI.
            with suppress(pygame.error), catch_warnings(action="ignore"):
                pygame.mouse.set_relative_mode(wanted)

    def show_pointer(self, wanted: bool) -> None:
        if wanted != self._pointer_shown:
            self._pointer_shown = wanted
            pygame.mouse.set_visible(wanted)

    def begin_frame(self, seconds: float) -> list[Change]:
        self.motion, self.wheel = (0.0, 0.0), 0
        fade = exp(-seconds / TRAVEL_MEMORY)
        self._travel = (self._travel[0] * fade, self._travel[1] * fade)
        if not self._notches:
            return []
        ended = [Change("mouse", name, False) for name, left in self._notches.items() if left <= 0]
        self._notches = {name: left - seconds for name, left in self._notches.items() if left > 0}
        return ended

    def read(self, event: pygame.Event, sensitivity: float) -> Iterator[Change]:
        if event.type == pygame.MOUSEMOTION:
            self.pointer = event.pos
            self._move(event.rel[0], event.rel[1], sensitivity / FULL_TILT_TRAVEL)
        elif event.type == pygame.MOUSEWHEEL:
            self.wheel += event.y
            name = "wheel_up" if event.y > 0 else "wheel_down"
            if event.y:
                # Notches in quick succession are one long press.
                fresh = name not in self._notches
                self._notches[name] = NOTCH_SECONDS
                if fresh:
                    yield Change("mouse", name, True)
        elif event.button in _BUTTONS:
            self.pointer = event.pos
            yield from self._button(_BUTTONS[event.button], event.type == pygame.MOUSEBUTTONDOWN)

    def _button(self, name: str, down: bool) -> Iterator[Change]:
        (self._down.add if down else self._down.discard)(name)
        if down and self.captured and self._down == {"left", "right"}:
            yield Change("mouse", "both", True)
            yield Change("mouse", "both", False)
        else:
            yield Change("mouse", name, down)

    def _move(self, right: float, down: float, tilt_per_count: float) -> None:
        self.motion = (self.motion[0] + right, self.motion[1] + down)
        self._travel = (self._travel[0] + right, self._travel[1] + down)
        if self.captured:
            # Travel past the rim is dropped, so the way back is never longer than the radius.
            x, y = self.stick
            self.stick = clamped((x + right * tilt_per_count, y - down * tilt_per_count))
