from math import floor

from game.level.fields import NotNegative, Number, Positive, key
from game.level.frame import Frame
from game.level.motions.motion import EASINGS, UNEASINGS, Ease, Movement, Turning
from game.level.problems import Refusal
from game.level.space import Pose


class Steps(Turning):
    """Rests, turns by an angle, and does so again. A cycle is one step. Its `sync` pose is the
    degrees turned, on arrival."""

    angle: Number = key(90.0, "Degrees in each step.")
    seconds: Positive = key(..., "How long each turn takes.")
    pause: NotNegative = key(..., "Seconds of rest before each turn.")
    ease: Ease = key("smooth", "How it gathers and loses speed.")

    def movement(self, frame: Frame) -> Movement:
        hinge, ease = self.hinge(frame), EASINGS[self.ease]
        turned, angle, seconds, pause = hinge.turner(), self.angle, self.seconds, self.pause
        period = seconds + pause

        def pose(time: float) -> Pose:
            done, into = divmod(time, period)
            share = ease((into - pause) / seconds) if into > pause else 0.0
            return turned(angle * (done + share))

        return Movement(pose, period, hinge.sweep)

    def time_of(self, pose: float) -> float:
        if not self.angle:
            raise Refusal("it never turns", "angle")
        done = floor(pose / self.angle)
        share = pose / self.angle - done
        into = self.pause + UNEASINGS[self.ease](share) * self.seconds if share else 0.0
        return done * (self.seconds + self.pause) + into
