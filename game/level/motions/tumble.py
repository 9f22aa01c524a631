from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from game.level.fields import NotNegative, Positive, Word, key
from game.level.frame import Frame, Points, posed
from game.level.motions.motion import (
    EASINGS,
    LOOP_HELP,
    Hinge,
    Loop,
    Motion,
    Movement,
    corners,
    looped,
)
from game.level.space import AT_REST, UP, Pose, along, cross

_SPANS_A_ROLL = 20  # each is swept by itself, which takes about as long as this many spans
_COMPASS = {
    "n": (0.0, 1.0, 0.0),
    "e": (1.0, 0.0, 0.0),
    "s": (0.0, -1.0, 0.0),
    "w": (-1.0, 0.0, 0.0),
}


def _compass_letters(path: str) -> str:
    if not path or set(path) - _COMPASS.keys():
        raise ValueError('should be made of the letters N, E, S and W, such as "NNE"')
    return path


class Tumble(Motion):
    """Rolls a cube edge over edge, resting before each roll. `at` is the middle of its top, as a
    box's is. Its `sync` pose is the number of rolls made."""

    size: Positive = key(..., "The side of the cube.")
    path: Annotated[str, AfterValidator(_compass_letters), Word] = key(
        ..., "The way of each roll, such as `NNEN`."
    )
    seconds: Positive = key(..., "How long each roll takes.")
    pause: NotNegative = key(0.5, "Seconds of rest before each roll.")
    loop: Loop = key("return", LOOP_HELP)

    def movement(self, frame: Frame) -> Movement:
        rolls: list[tuple[Hinge, Pose]] = []
        base, before = (0.0, 0.0, -self.size), AT_REST
        for way in (_COMPASS[letter] for letter in self.path):
            hinge = Hinge(frame.point(along(base, way, self.size / 2)), frame.axis(cross(UP, way)))
            rolls.append((hinge, before))
            base, before = along(base, way, self.size), hinge.turner()(90).carrying(before)
        turners = [(hinge.turner(), before) for hinge, before in rolls]
        seconds, pause, ease, last = self.seconds, self.pause, EASINGS["smooth"], len(rolls) - 1
        each = seconds + pause
        fold, period = looped(self.loop, each * len(rolls), pause)

        def pose(time: float) -> Pose:
            time = fold(time)
            index = min(int(time / each), last)
            turned, before = turners[index]
            into = time - index * each - pause
            return turned(90 * ease(into / seconds)).carrying(before) if into > 0 else before

        def sweep(points: Points) -> Points:
            few = corners(points)
            return np.vstack([corners(hinge.sweep(posed(at, few), 0, 90)) for hinge, at in rolls])

        return Movement(pose, period, sweep, self.loop == "once", _SPANS_A_ROLL * len(rolls))

    def time_of(self, pose: float) -> float:
        return pose * (self.seconds + self.pause)
