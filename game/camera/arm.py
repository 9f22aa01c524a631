"""The spring arm, which holds the eye behind the ball and out of the level's solids."""

from collections.abc import Iterator
from math import cos, inf, radians, sin
from typing import NamedTuple

from game.camera.easing import clamp, closing
from game.camera.sight import Sight
from game.camera.view import Moment
from game.level.space import Quat, Vec3, along, opposite, rotate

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
SETTLED = 0.001  # degrees
HURRIED_SHARES = (0.0, 0.03, 0.06, 0.12, 0.25, 0.5, 1.0)  # of a swing, made at once to find room

LOOPING_NORMAL = 0.2  # its height: a floor this steep is ridden only at speed
LOOP_HOLD_SECONDS = 0.3  # of rolling on a gentler floor


class Boom(NamedTuple):
    """Where the arm would be with nothing in the way."""

    moment: Moment
    lean: Quat
    yaw: float
    elevation: float  # degrees above the ball
    length: float

    def direction(self, swing: float) -> Vec3:
        """From the ball to the eye, in the world where the level is drawn."""
        yaw, elevation = radians(self.yaw), radians(self.elevation + swing)
        back = -cos(elevation)
        return (back * sin(yaw), back * cos(yaw), sin(elevation))


class Reach(NamedTuple):
    swing: float  # degrees up from the boom
    length: float
    blocked: bool  # by a solid between the ball and the eye


class _Surroundings:
    """The solids along a boom at any swing, as far as `reach` from the ball."""

    def __init__(self, sight: Sight, boom: Boom, reach: float) -> None:
        self._sight, self._boom, self._reach = sight, boom, reach
        self._first_faces: dict[float, float] = {}

    def first_face(self, swing: float) -> float:
        """How far from the ball it is: infinitely, if there is none."""
        if swing not in self._first_faces:
            moment = self._boom.moment
            share = self._sight.clear_share(
                moment.ball, self._end(swing), moment.time, moment.fired
            )
            self._first_faces[swing] = self._reach * share if share < 1 else inf
        return self._first_faces[swing]

    def room(self, swing: float) -> float:
        return min(CLEAR_SHARE * self.first_face(swing), self._boom.length)

    def nearest_free(self, swing: float, length: float) -> float | None:
        """Where the eye may be in place of `length`, if anywhere."""
        if LAST_RESORT <= length <= self.first_face(swing) - WALL_MARGIN:
            return length
        spots = [clamp(length, near, far) for near, far in self._gaps(swing) if near <= far]
        return min(spots, key=lambda spot: (spot < CRAMPED, abs(spot - length)), default=None)

    def _gaps(self, swing: float) -> Iterator[tuple[float, float]]:
        moment, near = self._boom.moment, LAST_RESORT
        buried = self._sight.buried(moment.ball, self._end(swing), moment.time, moment.fired)
        for into, out in buried:
            yield near, min(into, self._reach) - WALL_MARGIN
            near = max(near, out + WALL_MARGIN)
        yield near, self._reach - WALL_MARGIN

    def _end(self, swing: float) -> Vec3:
        boom = self._boom
        # The level is drawn leaned about the ball, so in its own frame the arm leans the other way.
        direction = rotate(opposite(boom.lean), boom.direction(swing))
        return along(boom.moment.ball, direction, self._reach)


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
        longest = max(boom.length, self._length or 0.0)
        reach = max(boom.length / CLEAR_SHARE, longest + 2 * WALL_MARGIN)
        around = _Surroundings(self._sight, boom, reach)

        roomy = _roomiest_swing(around, boom)
        swing = self._swing
        if self._length is None or abs(roomy - swing) < SETTLED:
            swing = roomy
        urgent = abs(roomy) > abs(swing)
        swing += (roomy - swing) * closing(seconds, SWING_SECONDS if urgent else SETTLE_SECONDS)
        swing = min(swing, STEEPEST - boom.elevation)

        wanted = max(around.room(swing), min(SHORTEST, boom.length))
        length = wanted if self._length is None else self._length
        length += (wanted - length) * closing(
            seconds, SHORTEN_SECONDS if wanted < length else LENGTHEN_SECONDS
        )
        self._swing, spot = _out_of_solids(around, swing, length, roomy)
        # The track of a loop would otherwise sweep the eye in ahead of it, and leave it there.
        self._length = length if self._held_for > 0 else spot
        return Reach(self._swing, spot, around.first_face(self._swing) < spot)

    def _free_seconds(self, moment: Moment, seconds: float) -> float:
        """The arm holds still in a loop, where the track itself flicks past behind the ball."""
        if moment.floor is not None:
            looping = moment.floor.normal[2] < LOOPING_NORMAL
            self._held_for = LOOP_HOLD_SECONDS if looping else self._held_for - seconds
        return 0.0 if self._held_for > 0 else seconds


def _roomiest_swing(around: _Surroundings, boom: Boom) -> float:
    enough = min(ROOMY, boom.length)
    best, best_worth = 0.0, -inf
    for choice in SWINGS:
        swing = min(choice, STEEPEST - boom.elevation)
        cost = SWING_COST * abs(swing)
        if enough - cost > best_worth:  # or it is not worth a look
            worth = min(around.room(swing), enough) - cost
            if worth > best_worth:
                best, best_worth = swing, worth
            if worth == enough:
                break
    return best


def _out_of_solids(
    around: _Surroundings, swing: float, length: float, roomy: float
) -> tuple[float, float]:
    """The nearest free spot on the arm, swinging it on toward `roomy` only if there is none."""
    for share in HURRIED_SHARES if swing != roomy else (0.0,):
        hurried = swing + (roomy - swing) * share
        if (spot := around.nearest_free(hurried, length)) is not None:
            return hurried, spot
    return roomy, around.room(roomy)
