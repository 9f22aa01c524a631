from math import asin, sin, tau

from game.level.fields import Flag, Number, Positive, key
from game.level.frame import Frame, Points
from game.level.motions.motion import Movement, Turning
from game.level.problems import Refusal


class Swing(Turning):
    """Rocks to either side like a pendulum, passing the middle at time 0. Its `sync` pose is in
    degrees, on the way to `angle`."""

    angle: Number = key(..., "Degrees that it reaches on each side.")
    period: Positive = key(..., "Seconds for a swing there and back.")
    level: Flag = key(False, "Keeps it from tipping, as a deck hung from two ropes is.")

    def movement(self, frame: Frame) -> Movement:
        hinge, angle, rate = self.hinge(frame), self.angle, tau / self.period
        origin = frame.pose.position
        turned = hinge.turner(upright=origin if self.level else None)

        def sweep(points: Points) -> Points:
            if self.level:
                return hinge.sweep_upright(points, origin, -abs(angle), abs(angle))
            return hinge.sweep(points, -abs(angle), abs(angle))

        return Movement(lambda time: turned(angle * sin(time * rate)), self.period, sweep)

    def time_of(self, pose: float) -> float:
        if not self.angle or abs(pose) > abs(self.angle):
            raise Refusal("the swing never reaches this angle", "sync", "pose")
        return asin(pose / self.angle) / tau * self.period
