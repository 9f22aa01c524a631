"""Poses as pure functions of the clock and of the switches fired.

Each stage is a closure made for its own case, since these run in every tick.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, inf
from operator import attrgetter, countOf
from typing import NamedTuple

import numpy as np

from game.level.built import Fired
from game.level.elements.orders import Move
from game.level.frame import Frame, Points
from game.level.layout import Drive
from game.level.motions.motion import EASINGS, Hinge, corners, shifted
from game.level.space import AT_REST, ZERO, Bounds, Pose, along, new_pose

Posing = Callable[[float, Fired], Pose]

_MOST_POINTS = 400  # swept through a stage, past which their bounding box stands in for them
_SURELY_OVER = 1e-6  # seconds, for rounding
_SWITCH_OF = attrgetter("switch")


class Stage(NamedTuple):
    pose: Posing
    sweep: Callable[[Points], Points]
    far_end: Pose | None = None  # of a motion; None for a switch's move
    triggers: frozenset[int] = frozenset()  # all whose firing bears on its pose
    waits: bool = False  # it is still until one of them fires
    stops: Callable[[Fired], float] = lambda _: inf  # once one has, a time after which it is still

    def still_after(self, fired: Fired) -> float:
        dormant = self.waits and self.triggers.isdisjoint(map(_SWITCH_OF, fired))
        return -inf if dormant else self.stops(fired)


class Toggle(NamedTuple):
    """Something that switches turn on and off."""

    at_first: bool
    switches: Mapping[int, bool]

    def after(self, fired: Fired) -> bool:
        for switch, _ in reversed(fired):
            if switch in self.switches:
                return self.switches[switch]
        return self.at_first


class UntilGone(NamedTuple):
    """Shows a crumbling floor until its element has fired for the second time."""

    element: int

    @property
    def switches(self) -> tuple[int]:
        return (self.element,)

    def after(self, fired: Fired) -> bool:
        return countOf(map(_SWITCH_OF, fired), self.element) < 2


def driven(drive: Drive, running: Toggle) -> Stage:
    pose, period, sweep, once, _, far_end = drive.movement
    head_start, delay = drive.head_start, drive.motion.delay
    if running.at_first and not running.switches:
        if delay:
            return Stage(lambda time, _: pose(max(time - delay, 0.0) + head_start), sweep, far_end)
        return Stage(lambda time, _: pose(time + head_start), sweep, far_end)

    def home_after(clock: float) -> float:
        return period if once else ceil(clock / period - 1e-9) * period

    def switched(time: float, fired: Fired) -> Pose:
        # Its clock reads `base` until `since`, then runs on as far as `limit`.
        base, since, limit = head_start, delay, inf if running.at_first else head_start
        for switch, when in fired:
            starts = running.switches.get(switch)
            if starts is None or (when is not None and when > time):
                continue
            if when is None:
                base = home_after(head_start) if once or not starts else head_start
                since, limit = delay, inf if starts else base
                continue
            clock = min(base + max(when - since, 0.0), limit)
            if not starts:
                limit = min(limit, max(clock, home_after(clock)))
            elif clock >= limit:
                base, since, limit = clock, when + delay, inf
            else:
                limit = inf
        return pose(min(base + max(time - since, 0.0), limit))

    return Stage(switched, sweep, far_end, frozenset(running.switches), not running.at_first)


def moved(moves: Sequence[tuple[int, Move]], frame: Frame) -> Stage:
    """The moves that switches make, each carrying those fired before it."""
    by_switch: dict[int, list[Callable[[float], Pose]]] = {}
    for switch, move in moves:
        by_switch.setdefault(switch, []).append(_mover(move, frame))

    longest = max(move.delay + move.seconds for _, move in moves)

    def under_way(time: float, fired: Fired) -> Pose:
        total = AT_REST
        for switch, when in fired:
            for mover in by_switch.get(switch, ()):
                step = mover(inf if when is None else time - when)
                total = step if total is AT_REST else step.carrying(total)
        return total

    @lru_cache(maxsize=4)
    def finished(fired: Fired) -> tuple[float, Pose]:
        """A time by which every move is over, and the pose from then on."""
        times = [when for switch, when in fired if switch in by_switch and when is not None]
        return max(times, default=-inf) + longest + _SURELY_OVER, under_way(inf, fired)

    def pose(time: float, fired: Fired) -> Pose:
        since, last_pose = finished(fired)
        return last_pose if time > since else under_way(time, fired)

    def sweep(points: Points) -> Points:
        # Turns do not commute, so with any among several moves, each could come at any stage.
        passes = len(moves) if any(move.turn for _, move in moves) else 1
        if passes > 2:
            return _within_reach(points, [move for _, move in moves], frame)
        for _, move in list(moves) * passes:
            if move.turn:
                hinge = Hinge(frame.point(move.pivot), frame.axis(move.axis))
                points = hinge.sweep(_few(points), min(move.turn, 0), max(move.turn, 0))
            points = shifted(_few(points), np.array([ZERO, frame.vector(move.by)]))
        return points

    def stops(fired: Fired) -> float:
        return finished(fired)[0]

    return Stage(pose, sweep, triggers=frozenset(by_switch), waits=True, stops=stops)


def _within_reach(points: Points, moves: list[Move], frame: Frame) -> Points:
    """A box that holds the points after any of these moves, in any order."""
    pivots = np.array([frame.point(move.pivot) for move in moves if move.turn])
    reach = np.linalg.norm(points - pivots[0], axis=1).max()
    reach += 2 * np.linalg.norm(pivots - pivots[0], axis=1).sum()
    reach += np.linalg.norm([move.by for move in moves], axis=1).sum()
    return corners(np.array([pivots[0] - reach, pivots[0] + reach]))


def _mover(move: Move, frame: Frame) -> Callable[[float], Pose]:
    turned = Hinge(frame.point(move.pivot), frame.axis(move.axis)).turner()
    by, turn, ease = frame.vector(move.by), move.turn, EASINGS[move.ease]
    delay, seconds = move.delay, move.seconds

    def part_way(progress: float) -> Pose:
        share = ease(progress)
        position, rotation = turned(turn * share)
        return new_pose((along(position, by, share), rotation))

    waiting, done = part_way(0.0), part_way(1.0)

    def pose(elapsed: float) -> Pose:
        progress = (elapsed - delay) / seconds
        return done if progress >= 1.0 else waiting if progress <= 0.0 else part_way(progress)

    return pose


def _few(points: Points) -> Points:
    return points if len(points) <= _MOST_POINTS else corners(points)


def _nested(outer: Posing, inner: Posing) -> Posing:
    return lambda time, fired: outer(time, fired).carrying(inner(time, fired))


@dataclass(frozen=True, eq=False)
class StagedRig:
    stages: tuple[Stage, ...]  # outermost first
    showing: tuple[Toggle | UntilGone, ...]  # it shows while all of these are on
    moves: bool
    pose: Posing
    triggers: frozenset[int]  # all its stages'

    @classmethod
    def of(
        cls, stages: Sequence[Stage] = (), showing: Sequence[Toggle | UntilGone] = ()
    ) -> "StagedRig":
        pose: Posing = stages[0].pose if stages else lambda time, fired: AT_REST
        for stage in stages[1:]:
            pose = _nested(pose, stage.pose)
        triggers = frozenset(trigger for stage in stages for trigger in stage.triggers)
        return cls(tuple(stages), tuple(showing), bool(stages), pose, triggers)

    @property
    def heeds(self) -> frozenset[int]:
        return self.triggers.union(*(toggle.switches for toggle in self.showing))

    def rest(self, fired: Fired, far_end: bool = False) -> Pose:
        total = AT_REST
        for stage in self.stages:
            if stage.far_end is None:
                total = total.carrying(stage.pose(inf, fired))
            elif far_end:
                total = total.carrying(stage.far_end)
        return total

    def still_after(self, fired: Fired) -> float:
        return max([stage.still_after(fired) for stage in self.stages], default=-inf)

    def concerning(self, fired: Fired) -> Fired:
        triggers = self.triggers
        return tuple([firing for firing in fired if firing.switch in triggers]) if triggers else ()

    def shown(self, fired: Fired) -> bool:
        return not self.showing or all(toggle.after(fired) for toggle in self.showing)

    def swept(self, points: Points) -> Bounds:
        for depth, stage in enumerate(reversed(self.stages)):
            points = stage.sweep(_few(points) if depth else points)
        (x0, y0, z0), (x1, y1, z1) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        return Bounds((x0, y0, z0), (x1, y1, z1))
