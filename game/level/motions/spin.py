from typing import Self

from pydantic import model_validator

from game.level.fields import SMALLEST, Number, key
from game.level.frame import Frame
from game.level.motions.motion import Movement, Turning
from game.level.problems import Refusal


class Spin(Turning):
    """Turns steadily. Its `sync` pose is the degrees turned."""

    speed: Number | None = key(None, "Degrees a second. Negative turns it the other way.")
    period: Number | None = key(None, "Seconds for a whole turn, in place of `speed`.")

    @model_validator(mode="after")
    def _has_one_rate(self) -> Self:
        if (self.speed is None) == (self.period is None):
            raise Refusal('give either "speed" or "period"')
        if abs(self.speed or self.period or 0.0) < SMALLEST:
            raise Refusal("cannot be zero", "period" if self.speed is None else "speed")
        return self

    @property
    def rate(self) -> float:
        """Degrees a second."""
        return 360 / self.period if self.period else self.speed or 0.0

    def movement(self, frame: Frame) -> Movement:
        hinge, rate = self.hinge(frame), self.rate
        turned = hinge.turner()
        return Movement(lambda time: turned(time * rate), 360 / abs(rate), hinge.sweep)

    def time_of(self, pose: float) -> float:
        return pose / self.rate
