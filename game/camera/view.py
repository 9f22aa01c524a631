"""What a camera decides, and the moment that it looks at."""

from math import radians, tan
from typing import NamedTuple

from game.level.built import Fired
from game.level.space import (
    EAST,
    NORTH,
    UNTURNED,
    UP,
    ZERO,
    Pose,
    Quat,
    Vec3,
    add,
    facing,
    opposite,
    rotate,
    sub,
    unit,
)
from game.sim.state import Deeds, Footing, Outcome


class Moment(NamedTuple):
    """The game at one instant, in the level's frame. It may lie between two ticks."""

    time: float  # the attempt's clock, which poses the movers
    ball: Vec3
    velocity: Vec3 = ZERO
    ball_turn: Quat = UNTURNED
    tilt: tuple[float, float] = (0.0, 0.0)  # the true tilt: degrees down toward east and north
    floor: Footing | None = None
    fired: Fired = ()
    artifact_taken: bool = False
    outcome: Outcome | None = None
    deeds: Deeds = ()
    foe: Vec3 | None = None  # the mouth of the boss that stands now


class View(NamedTuple):
    """A camera with a level horizon, in the world where the level is drawn.

    The level is turned by `lean` about the ball, which therefore has the same coordinates in both.
    """

    eye: Vec3
    yaw: float  # compass bearing
    pitch: float  # degrees above the horizon
    field_of_view: float = 60.0  # vertical, degrees
    lean: Quat = UNTURNED
    follows_ball: bool = False  # then whatever hides the ball is cut away
    ball_hidden: bool = False  # a solid lies between the eye and the ball
    shows_ball: bool = True  # not in first person

    @property
    def forward(self) -> Vec3:
        return rotate(self._pose.rotation, NORTH)

    @property
    def right(self) -> Vec3:
        return rotate(self._pose.rotation, EAST)

    @property
    def up(self) -> Vec3:
        return rotate(self._pose.rotation, UP)

    def in_level(self, drawn: Vec3, ball: Vec3) -> Vec3:
        """The point of the level that is drawn at `drawn`."""
        return add(ball, rotate(opposite(self.lean), sub(drawn, ball)))

    def project(self, point: Vec3, ball: Vec3, aspect: float) -> Vec3:
        """Where a point of the level is seen: x and y from −1 to 1, y up, and its depth.

        Only a point of positive depth is in front of the eye.
        """
        right, depth, up = self._pose.undo(add(ball, rotate(self.lean, sub(point, ball))))
        half_height = max(abs(depth), 1e-9) * self._slope
        return (right / (half_height * aspect), up / half_height, depth)

    def sees(self, point: Vec3, ball: Vec3, aspect: float) -> bool:
        x, y, depth = self.project(point, ball, aspect)
        return depth > 0 and abs(x) <= 1 and abs(y) <= 1

    def ray(self, x: float, y: float, ball: Vec3, aspect: float) -> tuple[Vec3, Vec3]:
        """The origin and direction, in the level's frame, of the sight line through a spot."""
        through = self._pose.apply((x * self._slope * aspect, 1.0, y * self._slope))
        origin = self.in_level(self.eye, ball)
        return origin, unit(sub(self.in_level(through, ball), origin))

    @property
    def _pose(self) -> Pose:
        return Pose(self.eye, facing(self.yaw, self.pitch))

    @property
    def _slope(self) -> float:
        return tan(radians(self.field_of_view / 2))
