from bisect import bisect_right
from itertools import accumulate

import numpy as np

from game.level import limits
from game.level.fields import Number, Positive, Spec, Vector, key
from game.level.frame import Frame, Points
from game.level.motions.motion import (
    EASINGS,
    LOOP_HELP,
    Ease,
    Loop,
    Movement,
    Turning,
    looped,
    shifted,
)
from game.level.problems import Refusal
from game.level.space import ZERO, Pose, new_pose, sub


class Key(Spec):
    """A pose to move to. With only `seconds`, it is a pause."""

    seconds: Positive = key(..., "How long it takes to get here from the key before.")
    to: Vector | None = key(None, "Where it gets to, measured from `at`.")
    turn: Number | None = key(None, "Degrees that it is turned by then, in all.")
    ease: Ease = key("smooth", "How it gathers and loses speed on the way.")


class Keyframes(Turning):
    """Starts at rest and goes from key to key. Its `sync` pose is a number of keys reached."""

    keys: tuple[Key, ...] = key(..., "The poses, in order.", min_length=1, max_length=limits.STEPS)
    loop: Loop | None = key(
        None, f"{LOOP_HELP} Left out, it returns unless it ends where it began."
    )

    def _times(self) -> list[float]:
        return list(accumulate((key.seconds for key in self.keys), initial=0.0))

    def movement(self, frame: Frame) -> Movement:
        offsets, turns, spans = [ZERO], [0.0], []
        for step in self.keys:
            offset = offsets[-1] if step.to is None else frame.vector(step.to)
            turn = turns[-1] if step.turn is None else step.turn
            moves = sub(offset, offsets[-1]), turn - turns[-1]
            spans.append(
                (*offsets[-1], turns[-1], *moves[0], moves[1], step.seconds, EASINGS[step.ease])
            )
            offsets.append(offset)
            turns.append(turn)
        loop = self.loop or ("wrap" if offsets[-1] == ZERO and turns[-1] % 360 == 0 else "return")
        *starts, seconds = self._times()
        fold, period = looped(loop, seconds)
        hinge = self.hinge(frame)
        turned = hinge.turner()

        def pose(time: float) -> Pose:
            time = fold(time)
            index = bisect_right(starts, time, 1) - 1
            x, y, z, turn, dx, dy, dz, more, lasts, ease = spans[index]
            share = ease((time - starts[index]) / lasts)
            (px, py, pz), rotation = turned(turn + more * share)
            position = (px + x + dx * share, py + y + dy * share, pz + z + dz * share)
            return new_pose((position, rotation))

        def sweep(points: Points) -> Points:
            swung = hinge.sweep(points, min(turns), max(turns)) if any(turns) else points
            return shifted(swung, np.array(offsets))

        return Movement(pose, period, sweep, loop == "once", len(starts))

    def time_of(self, pose: float) -> float:
        if not pose.is_integer() or not 0 <= pose <= len(self.keys):
            raise Refusal(f"should be a whole number from 0 to {len(self.keys)}", "sync", "pose")
        return self._times()[int(pose)]
