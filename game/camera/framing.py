"""Views described by what they look at, which makes them easy to fit and to glide between."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import radians, tan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.camera.easing import turn_toward
from game.camera.view import View
from game.level.built import Fired, Goal, Hint, Level, Section
from game.level.space import (
    EAST,
    NORTH,
    UNTURNED,
    UP,
    Quat,
    Vec3,
    along,
    blend_turns,
    dot,
    facing,
    lerp,
    rotate,
    sub,
)

Points = NDArray[np.float64]  # (n, 3)

FILL = 0.9  # of the picture's width or height
CLOSEST = 1.0
ELEMENT_REACH = 1.0  # about how far an element is drawn around its spot
GOAL_HEIGHT = 4.0  # with the marker that floats over it


class Framing(NamedTuple):
    focus: Vec3
    yaw: float
    pitch: float
    distance: float
    field_of_view: float
    lean: Quat = UNTURNED

    @classmethod
    def of(cls, view: View, subject: Vec3) -> "Framing":
        """The same view, focused as deep as `subject` lies."""
        distance = max(CLOSEST, dot(sub(subject, view.eye), view.forward))
        focus = along(view.eye, view.forward, distance)
        return cls(focus, view.yaw, view.pitch, distance, view.field_of_view, view.lean)

    def view(self) -> View:
        eye = along(self.focus, rotate(facing(self.yaw, self.pitch), NORTH), -self.distance)
        return View(eye, self.yaw, self.pitch, self.field_of_view, self.lean)

    def toward(self, other: "Framing", share: float) -> "Framing":
        # Distance changes by a steady ratio, which the eye takes for a steady zoom.
        ratio = other.distance / self.distance
        travel = share if abs(ratio - 1) < 1e-6 else (ratio**share - 1) / (ratio - 1)
        return Framing(
            lerp(self.focus, other.focus, travel),
            turn_toward(self.yaw, other.yaw, share),
            self.pitch + (other.pitch - self.pitch) * share,
            self.distance + (other.distance - self.distance) * travel,
            self.field_of_view + (other.field_of_view - self.field_of_view) * share,
            blend_turns(self.lean, other.lean, share),
        )


def glide(keys: Sequence[Framing], share: float) -> Framing:
    """A Bézier curve from the first framing to the last, drawn toward the others on the way."""
    while len(keys) > 1:
        keys = [before.toward(after, share) for before, after in pairwise(keys)]
    return keys[0]


def fit(points: Points, yaw: float, pitch: float, field_of_view: float, aspect: float) -> Framing:
    """The closest framing from that direction that shows every point, centred in the picture."""
    right, ahead, up = axes = _axes(facing(yaw, pitch))
    across, depth, height = axes @ points.T
    slope = FILL * tan(radians(field_of_view / 2))
    eye_depth = min(
        _furthest_in(across, depth, slope * aspect),
        _furthest_in(height, depth, slope),
        float(depth.min()) - CLOSEST,
    )
    away = depth - eye_depth
    distance = float(away.min() + away.max()) / 2
    x, y, z = (
        right * _centred(across, away)
        + up * _centred(height, away)
        + ahead * (eye_depth + distance)
    )
    return Framing((float(x), float(y), float(z)), yaw, pitch, distance, field_of_view)


def coverage(points: Points, framing: Framing) -> float:
    """How large the points look, as the area of a box around them in the picture."""
    across, depth, height = (
        _axes(facing(framing.yaw, framing.pitch)) @ (points - framing.view().eye).T
    )
    return float(np.ptp(across / depth) * np.ptp(height / depth))


def outline(
    level: Level, time: float = 0.0, fired: Fired = (), rigs: Collection[int] | None = None
) -> Points:
    """The corners of what is to be seen of a level, or of some of its rigs, shown or not."""
    if rigs is None:
        clouds = [_around(level.start.at, ELEMENT_REACH)]
        rigs = {index for index, rig in enumerate(level.rigs) if rig.shown(fired)}
    else:
        clouds = [np.empty((0, 3))]
    for body in level.bodies:
        if body.rig in rigs:
            pose = level.rigs[body.rig].pose(time, fired)
            clouds.append(body.vertices @ _axes(pose.rotation) + pose.position)
    for element in level.elements:
        if element.rig in rigs and not isinstance(element, Section | Hint):
            spot = level.rigs[element.rig].pose(time, fired).apply(element.pose.position)
            clouds.append(
                _around(spot, GOAL_HEIGHT if isinstance(element, Goal) else ELEMENT_REACH)
            )
    return np.concatenate(clouds)


def _around(spot: Vec3, height: float) -> Points:
    reach = ELEMENT_REACH
    corners = [(-reach, 0, height), (reach, 0, height), (0, -reach, 0), (0, reach, 0)]
    return np.array(corners, dtype=np.float64) + spot


def _axes(turn: Quat) -> Points:
    return np.array([rotate(turn, axis) for axis in (EAST, NORTH, UP)])


def _furthest_in(side: Points, depth: Points, slope: float) -> float:
    """The depth at which two opposite edges of the picture meet, when both touch the points."""
    return -float((side - slope * depth).max() + (-side - slope * depth).max()) / (2 * slope)


def _centred(side: Points, away: Points) -> float:
    """Where the eye sees the outermost points equally far to either side."""
    centre = float(side.mean())
    for _ in range(4):
        seen = (side - centre) / away
        low, high = seen.argmin(), seen.argmax()
        centre = float((side[low] * away[high] + side[high] * away[low]) / (away[low] + away[high]))
    return centre
