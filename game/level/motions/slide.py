from typing import Self

import numpy as np
from pydantic import model_validator

from game.level.fields import SMALLEST, NotNegative, Positive, Vector, key
from game.level.frame import Frame
from game.level.motions.motion import (
    EASINGS,
    LOOP_HELP,
    UNEASINGS,
    Ease,
    Loop,
    Motion,
    Movement,
    looped,
    shifted,
)
from game.level.problems import Refusal
from game.level.space import AT_REST, UNTURNED, ZERO, Pose, new_pose


class Slide(Motion):
    """Goes out and back in a straight line, leaving at time 0. Its `sync` pose is the share of
    the way out, from 0 to 1."""

    by: Vector = key(..., "How far it goes.")
    period: Positive = key(..., "Seconds for the whole cycle, pauses included.")
    pause: NotNegative = key(0.0, "Seconds that it rests on reaching each end.")
    ease: Ease = key("smooth", "How it gathers and loses speed.")
    loop: Loop = key("return", LOOP_HELP)

    @model_validator(mode="after")
    def _has_time_to_move(self) -> Self:
        if self.seconds_out < SMALLEST / 2:
            raise Refusal("its pauses take up the whole period", "pause")
        return self

    @property
    def seconds_out(self) -> float:
        return self.period / (2 if self.loop == "return" else 1) - self.pause

    def movement(self, frame: Frame) -> Movement:
        x, y, z = by = frame.vector(self.by)
        seconds, ease = self.seconds_out, EASINGS[self.ease]
        fold, period = looped(self.loop, seconds, self.pause)

        def pose(time: float) -> Pose:
            share = ease(fold(time) / seconds)
            return new_pose(((x * share, y * share, z * share), UNTURNED))

        ends = np.array([ZERO, by])
        far_end = AT_REST if self.loop == "wrap" else Pose(by)
        return Movement(
            pose, period, lambda points: shifted(points, ends), self.loop == "once", far_end=far_end
        )

    def time_of(self, pose: float) -> float:
        if not 0 <= pose <= 1:
            raise Refusal("a slide's pose is from 0 to 1", "sync", "pose")
        return UNEASINGS[self.ease](pose) * self.seconds_out
