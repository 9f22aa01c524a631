"""Keys as a stick. They ramp, so that a tap is a small tilt."""

from collections.abc import Collection
from math import copysign

from game.input.actions import CENTRE, Action, Stick
from game.input.shaping import clamped

RETURN_SPEED = 2.5  # toward the centre, as a multiple of the speed away from it

Compass = tuple[Action, Action, Action, Action]  # right, left, up, down
TILT_KEYS: Compass = ("tilt_right", "tilt_left", "tilt_up", "tilt_down")
LOOK_KEYS: Compass = ("look_right", "look_left", "look_up", "look_down")


class KeyStick:
    def __init__(self, actions: Compass) -> None:
        self._actions = actions
        self.position = CENTRE

    def advance(self, held: Collection[Action], seconds: float, ramp_seconds: float) -> None:
        if not held and self.position == CENTRE:
            return
        right, left, up, down = (float(action in held) for action in self._actions)
        goal = clamped((right - left, up - down))
        if ramp_seconds:
            reach = seconds / ramp_seconds
            x, y = self.position
            goal = (_ramped(x, goal[0], reach), _ramped(y, goal[1], reach))
        self.position = goal

    @property
    def stick(self) -> Stick:
        return clamped(self.position)


def _ramped(value: float, goal: float, reach: float) -> float:
    """Quickly in toward the centre, then steadily out with what is left of the frame."""
    nearest = copysign(min(abs(value), abs(goal)), value) if value * goal > 0 else 0.0
    inward = abs(value - nearest) / RETURN_SPEED
    if inward > reach:
        return value - copysign(reach * RETURN_SPEED, value)
    return nearest + copysign(min(reach - inward, abs(goal - nearest)), goal)
