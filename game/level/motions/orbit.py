from game.level.fields import Vector, key
from game.level.frame import Frame
from game.level.motions.motion import Movement
from game.level.motions.spin import Spin


class Orbit(Spin):
    """Circles its `pivot` without turning or tipping, as a gondola does. Its `sync` pose is the
    degrees gone round."""

    pivot: Vector = key(..., "The centre of the circle, measured from `at`.")

    def movement(self, frame: Frame) -> Movement:
        hinge, rate, origin = self.hinge(frame), self.rate, frame.pose.position
        carried = hinge.turner(upright=origin)
        return Movement(
            lambda time: carried(time * rate),
            360 / abs(rate),
            lambda points: hinge.sweep_upright(points, origin),
        )
