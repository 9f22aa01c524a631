"""What is down on every device, and what that means in play and in menus."""

from collections.abc import Container
from typing import NamedTuple

from game.input.actions import Action, Device, MenuAction
from game.input.bindings import DEFAULTS, MENU_CONTROLS, actions_by_control
from game.options import Bindings

REPEAT_DELAY = 0.35  # seconds
REPEAT_INTERVAL = 0.08
_REPEATING = frozenset({"up", "down", "left", "right"})


class Change(NamedTuple):
    """A control goes down or comes up."""

    device: Device
    control: str
    down: bool


class Buttons:
    def __init__(self, bindings: Bindings) -> None:
        self.pressed: set[Action] = set()
        self.held: dict[Action, float] = {}
        self.menu: list[MenuAction] = []
        self.menu_held: set[MenuAction] = set()
        self._down: set[tuple[Device, str]] = set()
        self._repeating: MenuAction | None = None
        self._until_repeat = 0.0
        self._menu_actions = {
            (device, control): action
            for device, actions in MENU_CONTROLS.items()
            for action, controls in actions.items()
            for control in controls
        }
        self.bind(bindings)

    def bind(self, bindings: Bindings) -> None:
        self._actions = {
            (device, control): actions
            for device in DEFAULTS
            for control, actions in actions_by_control(bindings, device).items()
        }

    def actions_of(self, device: Device, control: str) -> tuple[Action, ...]:
        return self._actions.get((device, control), ())

    def knows(self, device: Device, control: str) -> bool:
        return (device, control) in self._actions or (device, control) in self._menu_actions

    def is_down(self, device: Device, control: str) -> bool:
        return (device, control) in self._down

    def begin_frame(self) -> None:
        self.pressed, self.menu = set(), []

    def press(self, device: Device, control: str) -> None:
        self._down.add((device, control))
        self.pressed.update(self.actions_of(device, control))
        if action := self._menu_actions.get((device, control)):
            self.menu.append(action)
            if action in _REPEATING:
                self._repeating, self._until_repeat = action, REPEAT_DELAY

    def release(self, device: Device, control: str) -> None:
        self._down.discard((device, control))

    def release_all(self, device: Device | None = None) -> None:
        self._down = {each for each in self._down if device not in (None, each[0])}

    def keep_only(self, wanted: Container[Action]) -> None:
        """Stops any repeat, and lets go of controls that stand for none of these actions."""
        self._repeating = None
        self._down = {
            each
            for each in self._down
            if any(action in wanted for action in self.actions_of(*each))
        }

    def end_frame(self, seconds: float) -> None:
        if not (self._down or self.pressed):
            self.held, self.menu_held = {}, set()
            return
        # A tap that began and ended within the frame still counts as held for that frame.
        still_down = {action for each in self._down for action in self.actions_of(*each)}
        self.held = {action: self.held.get(action, 0.0) + seconds for action in still_down}
        self.held.update(dict.fromkeys(self.pressed, 0.0))
        self.menu_held = {action for each in self._down if (action := self._menu_actions.get(each))}
        if self._repeating in self.menu_held and self._repeating not in self.menu:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self.menu.append(self._repeating)
                # One at most, so that a slow frame does not send the cursor flying.
                self._until_repeat = max(0.0, self._until_repeat + REPEAT_INTERVAL)
