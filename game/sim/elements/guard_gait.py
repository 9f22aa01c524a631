"""Where a guard's deeds put it. Each holds a spot and a heading, and its kind sets a speed."""

from collections.abc import Sequence
from math import atan2, cos, degrees, radians, sin, tau

from game.level.space import NORTH, ZERO, Pose, Vec3, along, rotate
from game.sim.deeds import age
from game.sim.elements.rule import BEAT
from game.sim.state import Event

RADIUS, HEIGHT = 0.55, 1.6
SPEEDS = {"walk": 1.7, "run": 4.0, "shove": 8.0, "knock": 7.0}  # m/s; otherwise it stands
THOUGHT_BEATS = 2
THOUGHT = THOUGHT_BEATS * BEAT  # seconds between its decisions
SEARCH_SECONDS = 2.4
_SEARCH_SWEEP = 80.0  # degrees to either side


def toward(heading: float) -> Vec3:
    return (sin(radians(heading)), cos(radians(heading)), 0.0)


def bearing(start: Vec3, end: Vec3) -> float:
    return degrees(atan2(end[0] - start[0], end[1] - start[1])) % 360


def turn_between(heading: float, other: float) -> float:
    return (other - heading + 180) % 360 - 180


def spot_of(post: Pose, deeds: Sequence[Event], time: float) -> Vec3:
    if not deeds:
        return post.position
    latest = deeds[-1]
    if latest.kind not in SPEEDS:
        return latest.at
    return along(latest.at, toward(latest.strength), SPEEDS[latest.kind] * age(latest, time))


def heading_of(post: Pose, deeds: Sequence[Event], time: float) -> float:
    before = deeds[-2].strength if len(deeds) > 1 else bearing(ZERO, rotate(post.rotation, NORTH))
    if not deeds:
        return before
    latest = deeds[-1]
    elapsed = age(latest, time)
    heading = before + turn_between(before, latest.strength) * min(1.0, elapsed / THOUGHT)
    if latest.kind == "search":
        heading += _SEARCH_SWEEP * sin(tau * elapsed / SEARCH_SECONDS)
    return heading


def whereabouts(post: Pose, deeds: Sequence[Event], time: float) -> tuple[Vec3, float]:
    return spot_of(post, deeds, time), heading_of(post, deeds, time)
