"""What a camera decides, and the moment that it looks at."""

from typing import NamedTuple

from game.level.built import Fired
from game.level.space import UNTURNED, ZERO, Quat, Vec3
from game.sim.state import Footing, Outcome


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
