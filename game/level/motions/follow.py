from bisect import bisect_right
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import model_validator

from game.level.fields import SMALLEST, NotNegative, Positive, Word, key
from game.level.frame import Frame, Points, heading_of, rotation_of, units, vector_of
from game.level.motions.motion import (
    EASINGS,
    LOOP_HELP,
    UNEASINGS,
    Ease,
    Hinge,
    Loop,
    Motion,
    Movement,
    corners,
    looped,
    shifted,
)
from game.level.problems import Refusal
from game.level.space import (
    UNTURNED,
    UP,
    Pose,
    Quat,
    blend_turns,
    combine,
    facing,
    new_pose,
    opposite,
    rotate,
)
from game.level.ways.stations import Section
from game.level.ways.way import Look, Way
from game.level.ways.written import WrittenWay

_FILLET = 2.0  # metres


class _Line(NamedTuple):
    """A way as cubic spans between its stations, in the part's own axes."""

    starts: list[float]  # metres along, for each span
    length: float
    cubics: list[list[float]]  # its length, then x, y and z for each power from 0 to 3
    turns: list[Quat]  # at each station
    reach: Points
    closed: bool


@lru_cache(maxsize=32)
def _line(written: WrittenWay, face: str) -> _Line:
    stations = Way(written, Look(Section(0.0)), _FILLET).stations
    centre, chords = stations.centre, np.diff(stations.centre, axis=0)
    lengths = np.linalg.norm(chords, axis=1)[:, None].clip(1e-9)
    leaving, arriving = stations.forward[:-1] * lengths, stations.forward[1:] * lengths
    powers = [
        centre[:-1],
        leaving,
        3 * chords - 2 * leaving - arriving,
        leaving + arriving - 2 * chords,
    ]
    turns = [
        rotation_of(vector_of(forward), vector_of(up))
        if face == "full"
        else facing(heading_of(forward))
        for forward, up in zip(stations.forward, units(stations.up), strict=True)
    ]
    for index in range(1, len(turns)):
        if np.dot(turns[index - 1], turns[index]) < 0:
            x, y, z, w = turns[index]
            turns[index] = (-x, -y, -z, -w)
    *starts, length = np.concatenate([[0.0], lengths.cumsum()]).tolist()
    stray = (
        np.linalg.norm(leaving - chords, axis=1) + np.linalg.norm(arriving - chords, axis=1)
    ).max() / 4
    reach = corners(np.vstack([centre - stray, centre + stray]))
    closed = bool(np.linalg.norm(centre[-1] - centre[0]) < SMALLEST)
    return _Line(starts, length, np.hstack([lengths, *powers]).tolist(), turns, reach, closed)


class Follow(Motion, WrittenWay):
    """Travels a way that is written as a track's is, measured from `at`. A way that ends where it
    began is a circuit, for trains. Its `sync` pose is the share of the way gone, from 0 to 1."""

    speed: Positive | None = key(None, "Its mean speed, in m/s.")
    period: Positive | None = key(None, "Seconds for the whole cycle, in place of `speed`.")
    face: Annotated[Literal["none", "heading", "full"], Word] = key(
        "none", "Whether it turns to face the way that it goes; `full` also pitches and banks it."
    )
    pause: NotNegative = key(0.0, "Seconds that it rests on reaching each end.")
    loop: Loop | None = key(None, f"{LOOP_HELP} Left out, a circuit goes round and others return.")
    ease: Ease | None = key(None, "Left out, `linear` if it wraps and otherwise `smooth`.")

    @model_validator(mode="after")
    def _has_one_rate(self) -> Self:
        if (self.speed is None) == (self.period is None):
            raise Refusal('give either "speed" or "period"')
        return self

    def _timing(self) -> tuple[_Line, str, Ease, float]:
        written = {name: getattr(self, name) for name in WrittenWay.model_fields}
        line = _line(WrittenWay.model_construct(**written), self.face)
        loop = self.loop or ("wrap" if line.closed else "return")
        seconds = line.length / (self.speed or 1.0)
        if self.period:
            seconds = self.period / (2 if loop == "return" else 1) - self.pause
        if seconds < SMALLEST / 2:
            raise Refusal("it has no time left to move in")
        return line, loop, self.ease or ("linear" if loop == "wrap" else "smooth"), seconds

    def movement(self, frame: Frame) -> Movement:
        (starts, length, cubics, turns, reach, _), loop, easing, seconds = self._timing()
        fold, period = looped(loop, seconds, self.pause)
        ease, faces = EASINGS[easing], self.face != "none"
        origin, axes = frame.pose
        flip = -1.0 if frame.flipped else 1.0
        if faces and (frame.flipped or axes != UNTURNED):
            turns = [
                combine(frame.within(Pose(rotation=q)).pose.rotation, opposite(axes)) for q in turns
            ]

        def pose(time: float) -> Pose:
            gone = ease(fold(time) / seconds) * length
            index = bisect_right(starts, gone, 1) - 1
            span, x0, y0, z0, x1, y1, z1, x2, y2, z2, x3, y3, z3 = cubics[index]
            s = (gone - starts[index]) / span
            own = (
                flip * (x0 + s * (x1 + s * (x2 + s * x3))),
                y0 + s * (y1 + s * (y2 + s * y3)),
                z0 + s * (z1 + s * (z2 + s * z3)),
            )
            x, y, z = rotate(axes, own)
            if not faces:
                return new_pose(((x, y, z), UNTURNED))
            turn = blend_turns(turns[index], turns[index + 1], s)
            ox, oy, oz = rotate(turn, origin)
            return new_pose(((x + origin[0] - ox, y + origin[1] - oy, z + origin[2] - oz), turn))

        def sweep(points: Points) -> Points:
            if self.face == "heading":
                points = Hinge(origin, frame.vector(UP)).sweep(points)
            elif faces:
                radius = np.linalg.norm(points - origin, axis=1).max()
                points = corners(np.array([origin, origin]) + np.array([[-radius], [radius]]))
            return shifted(points, frame.points(reach) - origin)

        return Movement(pose, period, sweep, loop == "once", len(starts))

    def time_of(self, pose: float) -> float:
        if not 0 <= pose <= 1:
            raise Refusal("should be from 0 to 1", "sync", "pose")
        _, _, easing, seconds = self._timing()
        return UNEASINGS[easing](pose) * seconds
