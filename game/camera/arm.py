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
ROOMY = 2.7  # any closer and the ball starts to hide the way ahead
SHORTEST = 1.8
CRAMPED = 1.4  # rather than come closer, the eye passes a thin wall and looks through it
LAST_RESORT = 0.9  # in a tight pipe, where no swing finds room
WALL_MARGIN = 0.15  # keeps the near plane out of a wall
SHORTEN_SECONDS = 0.07
LENGTHEN_SECONDS = 0.45

SWINGS = (0.0, 10.0, 20.0, 30.0, 42.0, 55.0, 80.0, -12.0, -24.0)  # degrees up
SWING_COST = 0.018  # the metres of arm that a degree of swing must gain
STEEPEST = 86.0
SWING_SECONDS = 0.16
SETTLE_SECONDS = 0.6

LOOPING_NORMAL = 0.2  # its height: a floor this steep is ridden only at speed
LOOP_HOLD_SECONDS = 0.3  # of rolling on a gentler floor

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
        self._held_for = 0.0

    def advance(self, boom: Boom, seconds: float) -> Reach:
        seconds = self._free_seconds(boom.moment, seconds)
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

    def _free_seconds(self, moment: Moment, seconds: float) -> float:
        """The arm holds still in a loop, where the track itself flicks past behind the ball."""
        if moment.floor is not None:
            looping = moment.floor.normal[2] < LOOPING_NORMAL
            self._held_for = LOOP_HOLD_SECONDS if looping else self._held_for - seconds
        return 0.0 if self._held_for > 0 else seconds

    def _roomiest_swing(self, boom: Boom) -> float:
        enough = min(ROOMY, boom.length)
        worth = {}
        for choice in SWINGS:
            swing = min(choice, STEEPEST - boom.elevation)
            room = self._room(boom, swing)
            worth[swing] = min(room, enough) - SWING_COST * abs(swing)
            if worth[swing] >= enough - 1e-9:
                break
        return max(worth, key=worth.__getitem__)

    def _room(self, boom: Boom, swing: float) -> float:
        reach = boom.length / CLEAR_SHARE
        return CLEAR_SHARE * next(self._faces(boom, swing, reach), reach)

    def _out_of_solids(self, boom: Boom, length: float, roomy: float) -> tuple[float, float]:
        """The nearest free spot on the arm, swinging it on toward `roomy` only if there is none."""
        for share in (0.0, 0.03, 0.06, 0.12, 0.25, 0.5, 1.0):
            swing = self._swing + (roomy - self._swing) * share
            spots = [clamp(length, near, far) for near, far in self._gaps(boom, swing, length)]
            if spots:
                return swing, min(spots, key=lambda spot: (spot < CRAMPED, abs(spot - length)))
        return roomy, self._room(boom, roomy)

    def _gaps(self, boom: Boom, swing: float, length: float) -> Iterator[tuple[float, float]]:
        """The stretches of the arm where the eye may be. Faces lead in and out by turns."""
        reach = max(length, boom.length) + 2 * WALL_MARGIN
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
