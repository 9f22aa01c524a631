"""While a boss stands, the chase draws back and looks up, to show both it and the ball."""

from math import atan2, degrees, hypot

from game.camera.easing import clamp, closing
from game.camera.view import Moment
from game.level.space import UP, Quat, Vec3, add, along, rotate, sub

DRAW_BACK = 0.7  # of the arm's length, added
EASE_SECONDS = 0.5
HEADROOM = 5.5  # m above the boss's mouth: its head is then clear of the clock
MOST_RAISE = 0.24  # of the field of view, which still leaves the ball in the picture
FASTEST_RAISE = 18.0  # degrees a second


class Duel:
    def __init__(self) -> None:
        self._share = self._raised = 0.0

    def stretch(self, moment: Moment, seconds: float) -> float:
        """The arm's length, against the usual."""
        self._share += ((moment.foe is not None) - self._share) * closing(seconds, EASE_SECONDS)
        return 1 + DRAW_BACK * self._share

    def raised(
        self, moment: Moment, eye: Vec3, pitch: float, lean: Quat, field: float, seconds: float
    ) -> float:
        """Degrees to add to the pitch."""
        wanted = 0.0
        if moment.foe is not None:
            crown = sub(along(moment.foe, UP, HEADROOM), moment.ball)
            east, north, up = sub(add(moment.ball, rotate(lean, crown)), eye)
            over_the_top = degrees(atan2(up, hypot(east, north))) - pitch - field / 2
            wanted = clamp(over_the_top, 0.0, MOST_RAISE * field)
        step = (wanted - self._raised) * closing(seconds, EASE_SECONDS / 2)
        self._raised += clamp(step, -FASTEST_RAISE * seconds, FASTEST_RAISE * seconds)
        return self._raised
