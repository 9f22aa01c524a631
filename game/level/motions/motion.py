"""What every motion provides, and the easing and turning that they share."""

from collections.abc import Callable
from math import acos, cos, pi, radians, sin, sqrt
from typing import Annotated, Literal, NamedTuple

import numpy as np

from game.level.fields import Axis, NotNegative, Number, Spec, Vector, Word, key
from game.level.frame import Frame, Points
from game.level.space import (
    AT_REST,
    UNTURNED,
    UP,
    ZERO,
    Pose,
    Vec3,
    cross,
    dot,
    new_pose,
    scale,
    sub,
    unit,
)

EaseName = Literal["smooth", "linear", "in", "out"]
Ease = Annotated[EaseName, Word]
Loop = Annotated[Literal["return", "wrap", "once"], Word]

EASINGS: dict[EaseName, Callable[[float], float]] = {
    "smooth": lambda share: 0.5 - 0.5 * cos(pi * share),
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
}
UNEASINGS: dict[EaseName, Callable[[float], float]] = {
    "smooth": lambda done: acos(1 - 2 * done) / pi,
    "linear": lambda done: done,
    "in": sqrt,
    "out": lambda done: 1 - sqrt(1 - done),
}

LOOP_HELP = "At the end: `return` the way it came, `wrap` to the start in a jump, or stop (`once`)."

_SWEEP_FACET = 15.0  # degrees between the samples of a turn


class Movement(NamedTuple):
    """A motion in the level's frame. `pose` runs in every tick, so it uses plain arithmetic."""

    pose: Callable[[float], Pose]  # at a time on the motion's own clock, which may be negative
    period: float
    sweep: Callable[[Points], Points]  # points whose hull holds these at every time
    once: bool = False
    spans: int = 1  # the stretches that it is made of, which is what it costs to make
    far_end: Pose = AT_REST  # where it docks, if it goes out and stops


class Sync(Spec):
    """Sets a motion's phase by saying where it is at some moment."""

    time: Number = key(..., "Seconds on the attempt's clock.")
    pose: Number = key(0.0, "Where it is then, in the units that the motion names.")


class Motion(Spec):
    """Every motion takes these keys."""

    phase: Number = key(0.0, "The share of a cycle already gone at time 0, such as `0.5` or `i/n`.")
    sync: Sync | None = key(None, "A pose at a time, as another way to give the phase.")
    delay: NotNegative = key(0.0, "Seconds that it waits before it first moves.")

    def movement(self, frame: Frame) -> Movement:
        """`frame` has the axes that the part's `at` is given in, and its origin at the part."""
        raise NotImplementedError

    def time_of(self, pose: float) -> float:
        """When it is first at a pose given in `sync`. Raises `Refusal` if it never is."""
        raise NotImplementedError

    def head_start(self, period: float) -> float:
        """Its own clock at the moment that it first moves."""
        synced = self.time_of(self.sync.pose) - self.sync.time + self.delay if self.sync else 0.0
        return self.phase * period + synced


class Hinge(NamedTuple):
    """A line in the level's frame to turn about."""

    pivot: Vec3
    axis: Vec3

    def turner(self, upright: Vec3 | None = None) -> Callable[[float], Pose]:
        """Degrees to a pose. Given `upright`, that point goes round but nothing tips."""
        ax, ay, az = self.axis
        arm = sub(upright, self.pivot) if upright else scale(self.pivot, -1)
        ux, uy, uz = sub(arm, scale(self.axis, dot(arm, self.axis)))
        vx, vy, vz = cross(self.axis, arm)
        per_degree = pi / 360

        def turned(degrees: float) -> Pose:
            if not degrees:
                return AT_REST  # which all that uses it has a short cut for
            half = degrees * per_degree
            sine, cosine = sin(half), cos(half)
            u, v = -2.0 * sine * sine, 2.0 * sine * cosine
            turn = UNTURNED if upright else (ax * sine, ay * sine, az * sine, cosine)
            return new_pose(((ux * u + vx * v, uy * u + vy * v, uz * u + vz * v), turn))

        return turned

    def sweep(self, points: Points, least: float = 0.0, most: float = 360.0) -> Points:
        """Points whose hull holds these, turned by any angle from `least` to `most` degrees."""
        axis = np.array(self.axis)
        arms = points - self.pivot
        heights = arms @ axis
        spokes = arms - heights[:, None] * axis
        if most - least >= 360:
            side = unit(cross(self.axis, UP if abs(self.axis[2]) < 0.9 else (1.0, 0.0, 0.0)))
            spokes = np.array([side, side]) * np.sqrt((spokes * spokes).sum(axis=1).max())
            heights, least, most = np.array([heights.min(), heights.max()]), 0.0, 360.0
        angles = np.radians(np.linspace(least, most, int((most - least) / _SWEEP_FACET) + 2))
        # Between two samples the arc bulges out to, at most, this far.
        reach = np.r_[np.full(len(angles), 1 / cos(radians(_SWEEP_FACET / 2))), 1, 1]
        angles = np.r_[angles, angles[0], angles[-1]]
        swept: Points = (
            np.multiply.outer(reach * np.cos(angles), spokes)
            + np.multiply.outer(reach * np.sin(angles), np.cross(axis, spokes))
            + (heights[:, None] * axis + self.pivot)
        )
        return swept.reshape(-1, 3)

    def sweep_upright(
        self, points: Points, carried: Vec3, least: float = 0.0, most: float = 360.0
    ) -> Points:
        """As `sweep`, for points that go with the point `carried` and never tip."""
        return shifted(points, self.sweep(np.array([carried]), least, most) - carried)


class Turning(Motion):
    axis: Axis = key(UP, "It turns about this by the right-hand rule: anticlockwise from its tip.")
    pivot: Vector = key(ZERO, "A point on the axis, measured from `at`.")

    def hinge(self, frame: Frame) -> Hinge:
        return Hinge(frame.point(self.pivot), frame.axis(self.axis))


def corners(points: Points) -> Points:
    """Eight points whose hull holds all of these."""
    (x0, y0, z0), (x1, y1, z1) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return np.array([(x, y, z) for x in (x0, x1) for y in (y0, y1) for z in (z0, z1)])


def shifted(points: Points, offsets: Points) -> Points:
    """Points whose hull holds these, moved by anything within the hull of `offsets`."""
    few = offsets if len(offsets) <= 8 else corners(offsets)
    moved: Points = points[:, None] + few
    return moved.reshape(-1, 3)


def looped(loop: str, seconds: float, pause: float = 0.0) -> tuple[Callable[[float], float], float]:
    """Folds a clock into the `seconds` that one pass takes. Returns that fold, and its period."""
    leg = seconds + pause
    if loop == "once":
        return lambda time: 0.0 if time < 0 else time if time < seconds else seconds, seconds
    if loop == "wrap":
        return lambda time: min(time % leg, seconds), leg

    def there_and_back(time: float) -> float:
        time %= 2 * leg
        if time < leg:
            return time if time < seconds else seconds
        return leg + seconds - time if time < leg + seconds else 0.0

    return there_and_back, 2 * leg
