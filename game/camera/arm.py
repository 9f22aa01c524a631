"""The spring arm, which holds the eye behind the ball and out of the level's solids."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.camera.easing import clamp, closing
from game.camera.view import Moment
from game.level.built import Fired
from game.level.space import NORTH, Quat, Vec3, along, facing, opposite, rotate

# From, to, time and fired switches: the share of that segment that is free of solids.
Sight = Callable[[Vec3, Vec3, float, Fired], float]

CLEAR_SHARE = 0.9  # of the way to a wall
SHORTEST = 2.5  # any closer and the ball hides the way ahead
LAST_RESORT = 0.9  # in a tight pipe, where no swing finds room
WALL_MARGIN = 0.15  # keeps the near plane out of a wall
SHORTEN_SECONDS = 0.07
LENGTHEN_SECONDS = 0.45

SWINGS = (0.0, 10.0, 20.0, 30.0, 42.0, 55.0, 80.0, -12.0, -24.0)  # degrees up, best first
STEEPEST = 86.0
SWING_SECONDS = 0.16
SETTLE_SECONDS = 0.6

STEP_PAST = 0.002  # through a face, to look for the next
MOST_FACES = 8


def open_air(origin: Vec3, end: Vec3, time: float, fired: Fired) -> float:
    """A sight for which nothing is ever in the way."""
    return 1.0


class Boom(NamedTuple):
    """Where the arm would be with nothing in the way."""

    moment: Moment
    lean: Quat
    yaw: float
    elevation: float  # degrees above the ball
    length: float

    def direction(self, swing: float) -> Vec3:
        """From the ball to the eye, in the world where the level is drawn."""
        return rotate(facing(self.yaw + 180, self.elevation + swing), NORTH)


class Reach(NamedTuple):
    swing: float  # degrees up from the boom
    length: float
    blocked: bool  # by a solid between the ball and the eye


class SpringArm:
    """Shortens before a wall, and swings up over one that is too close for that.

    Both are eased, so for a moment something may hide the ball, which the renderer then cuts away.
    Only keeping the eye out of solids is done at once.
    """

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._swing = 0.0
        self._length: float | None = None

    def advance(self, boom: Boom, seconds: float) -> Reach:
        roomy = self._roomiest_swing(boom)
        if self._length is None:
            self._swing = roomy
        urgent = abs(roomy) > abs(self._swing)
        self._swing += (roomy - self._swing) * closing(
            seconds, SWING_SECONDS if urgent else SETTLE_SECONDS
        )
        self._swing = min(self._swing, STEEPEST - boom.elevation)

        wanted = max(self._room(boom, self._swing), min(SHORTEST, boom.length))
        length = wanted if self._length is None else self._length
        length += (wanted - length) * closing(
            seconds, SHORTEN_SECONDS if wanted < length else LENGTHEN_SECONDS
        )
        self._swing, self._length = self._out_of_solids(boom, length, roomy)
        blocked = next(self._faces(boom, self._swing, self._length), None) is not None
        return Reach(self._swing, self._length, blocked)

    def _roomiest_swing(self, boom: Boom) -> float:
        rooms = {}
        for choice in SWINGS:
            swing = min(choice, STEEPEST - boom.elevation)
            rooms[swing] = self._room(boom, swing)
            if rooms[swing] >= min(SHORTEST, boom.length):
                return swing
        return max(rooms, key=rooms.__getitem__)

    def _room(self, boom: Boom, swing: float) -> float:
        reach = boom.length / CLEAR_SHARE
        return CLEAR_SHARE * next(self._faces(boom, swing, reach), reach)

    def _out_of_solids(self, boom: Boom, length: float, roomy: float) -> tuple[float, float]:
        """The nearest free spot on the arm, swinging it on toward `roomy` only if there is none."""
        for share in (0.0, 0.03, 0.06, 0.12, 0.25, 0.5, 1.0):
            swing = self._swing + (roomy - self._swing) * share
            spots = [clamp(length, near, far) for near, far in self._gaps(boom, swing, length)]
            if spots:
                return swing, min(spots, key=lambda spot: abs(spot - length))
        return roomy, self._room(boom, roomy)

    def _gaps(self, boom: Boom, swing: float, length: float) -> Iterator[tuple[float, float]]:
        """The stretches of the arm where the eye may be. Faces lead in and out by turns."""
        reach = max(length, SHORTEST) + 2 * WALL_MARGIN
        ends = [0.0, *islice(self._faces(boom, swing, reach), MOST_FACES - 1), reach]
        for out, into in zip(ends[::2], ends[1::2], strict=False):
            near, far = max(out + WALL_MARGIN, LAST_RESORT), into - WALL_MARGIN
            if near <= far:
                yield near, far

    def _faces(self, boom: Boom, swing: float, reach: float) -> Iterator[float]:
        """How far from the ball the arm passes through each face."""
        moment = boom.moment
        # The level is drawn leaned about the ball, so in its own frame the arm leans the other way.
        direction = rotate(opposite(boom.lean), boom.direction(swing))
        end = along(moment.ball, direction, reach)
        distance = 0.0
        while distance < reach:
            origin = along(moment.ball, direction, distance)
            share = self._sight(origin, end, moment.time, moment.fired)
            if share >= 1:
                return
            distance += (reach - distance) * share
            yield distance
            distance += STEP_PAST
