"""A camera that an author flies anywhere."""

from game.camera.easing import clamp, closing, ramp, wrap
from game.camera.view import View
from game.level.space import UP, ZERO, Vec3, along, lerp

SPEEDS = (9.0, 45.0)  # m/s, at first and after keeping on for a while
HURRY_SECONDS = (0.6, 2.5)
EASE_SECONDS = 0.07


class FreeCamera:
    def __init__(self, view: View) -> None:
        self.view = View(view.eye, view.yaw, view.pitch, view.field_of_view)
        self._velocity = ZERO
        self._flown_for = 0.0

    def look(self, right: float, up: float) -> None:
        """Turns by so many degrees."""
        view = self.view
        self.view = view._replace(yaw=wrap(view.yaw + right), pitch=clamp(view.pitch + up, -90, 90))

    def dolly(self, metres: float) -> None:
        """Glides that far along the line of sight."""
        self._velocity = along(self._velocity, self.view.forward, metres / EASE_SECONDS)

    def fly(self, push: Vec3, seconds: float) -> None:
        """`push` is to the right, ahead over the ground, and up, each from −1 to 1."""
        self._flown_for = self._flown_for + seconds if any(push) else 0.0
        speed = SPEEDS[0] + (SPEEDS[1] - SPEEDS[0]) * ramp(self._flown_for, *HURRY_SECONDS)
        level = self.view._replace(pitch=0.0)
        wanted = ZERO
        for direction, amount in zip((level.right, level.forward, UP), push, strict=True):
            wanted = along(wanted, direction, amount * speed)
        eased = closing(seconds, EASE_SECONDS)
        coasted = along(self.view.eye, along(self._velocity, wanted, -1), EASE_SECONDS * eased)
        self.view = self.view._replace(eye=along(coasted, wanted, seconds))
        self._velocity = lerp(self._velocity, wanted, eased)
