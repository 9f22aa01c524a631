"""Shots that take over from the chase for a while. Each starts or ends on the chase's own view."""

from math import atan2, degrees, hypot
from typing import Protocol

import numpy as np

from game.camera.chase import Chase
from game.camera.easing import closing, ramp, turn_toward, wrap
from game.camera.framing import Framing, Points, fit, glide, outline
from game.camera.options import CameraOptions
from game.camera.sight import Sight
from game.camera.stills import from_above
from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS, Level, Switch
from game.level.space import ZERO, along, length, scale, sub

FLY_SECONDS = 3.6
FLY_ANGLES = (140.0, 80.0, 25.0)  # off the start's heading, each showing the whole level

HIGHLIGHT_GLIDE_SECONDS = 0.5
HIGHLIGHT_HOLD_SECONDS = 1.1
HIGHLIGHT_PITCH = -38.0
HIGHLIGHT_WIDEN = 1.5  # shows some of the surroundings, so that the player knows where it is
HIGHLIGHT_CLOSEST = 9.0
TOO_SMALL_TO_NOTICE = 0.04  # an effect's radius over its distance

GOAL_TURN_RATE = 42.0  # degrees a second
GOAL_PULL_BACK = 1.7  # times the chase's distance
GOAL_EASE_SECONDS = 0.9

FALL_DRIFT_SECONDS = 0.12  # the eye slows to a stop, and the ball drops away
FALL_AIM_SECONDS = 0.15


class Shot(Protocol):
    def advance(self, moment: Moment, seconds: float) -> View: ...


class FlyAround:
    """Shows the whole level from beyond its far side, circles it and lands behind the ball."""

    seconds = FLY_SECONDS

    def __init__(self, level: Level, moment: Moment, landing: View, aspect: float) -> None:
        points = outline(level, moment.time, moment.fired)
        circling = [from_above(points, landing.yaw + angle, aspect) for angle in FLY_ANGLES]
        self._keys = [*circling, Framing.of(landing, moment.ball)]
        self._elapsed = 0.0

    def advance(self, moment: Moment, seconds: float) -> View:
        self._elapsed += seconds
        return glide(self._keys, ramp(self._elapsed, 0.0, self.seconds)).view()


class Highlight:
    """Glides over to what a switch does, waits there and comes back."""

    seconds = 2 * HIGHLIGHT_GLIDE_SECONDS + HIGHLIGHT_HOLD_SECONDS

    def __init__(self, effect: Points, moment: Moment, leaving: View, aspect: float) -> None:
        self._home = Framing.of(leaving, moment.ball)
        east, north, _ = effect.mean(axis=0) - moment.ball
        yaw = degrees(atan2(east, north))
        tight = fit(effect, yaw, HIGHLIGHT_PITCH, leaving.field_of_view, aspect)
        distance = max(HIGHLIGHT_CLOSEST, tight.distance * HIGHLIGHT_WIDEN)
        self._away = tight._replace(distance=distance)
        self._elapsed = 0.0

    @property
    def shown_share(self) -> float:
        """How much of the effect should have played: negative until the camera is there."""
        return min(
            1.0, (self._elapsed - HIGHLIGHT_GLIDE_SECONDS) / HIGHLIGHT_HOLD_SECONDS * 1.2 - 0.1
        )

    def advance(self, moment: Moment, seconds: float) -> View:
        self._elapsed += seconds
        from_either_end = min(self._elapsed, self.seconds - self._elapsed)
        share = ramp(from_either_end, 0.0, HIGHLIGHT_GLIDE_SECONDS)
        return self._home.toward(self._away, share).view()


def unseen_effect(
    level: Level, switch: Switch, moment: Moment, view: View, aspect: float, sight: Sight
) -> Points | None:
    """The outline of what a switch has just set going, unless the player can see it happen."""
    spans = []
    for rig in switch.affects:
        times = (moment.time, moment.time + switch.acts_for)
        span = np.concatenate([outline(level, time, moment.fired, [rig]) for time in times])
        if len(span):
            if _noticeable(span, moment, view, aspect, sight):
                return None
            spans.append(span)
    return np.concatenate(spans) if spans else None


def _noticeable(points: Points, moment: Moment, view: View, aspect: float, sight: Sight) -> bool:
    low, high = points.min(axis=0), points.max(axis=0)
    x, y, z = ((low + high) / 2).tolist()
    centre, radius = (x, y, z), float(np.linalg.norm(high - low)) / 2
    distance = length(sub(centre, view.eye))
    clear = sight.clear_share(view.eye, centre, moment.time, moment.fired) * distance
    return (
        view.sees(centre, moment.ball, aspect)
        and radius > TOO_SMALL_TO_NOTICE * distance
        and clear >= distance - radius
    )


class GoalShot:
    """The chase itself, drawn back and sent slowly round the ball."""

    def __init__(self, chase: Chase, leaving: View, options: CameraOptions) -> None:
        self._chase = chase
        self._options = options
        self._yaw = leaving.yaw
        self._elapsed = 0.0

    def advance(self, moment: Moment, seconds: float) -> View:
        self._elapsed += seconds
        eased_in = ramp(self._elapsed, 0.0, GOAL_EASE_SECONDS)
        self._yaw = wrap(self._yaw + GOAL_TURN_RATE * eased_in * seconds)
        distance = self._options.distance * (1 + (GOAL_PULL_BACK - 1) * eased_in)
        options = self._options._replace(distance=distance, first_person=False)
        return self._chase.advance(moment, self._yaw, options, seconds, nudge_up=-eased_in / 2)


class FallShot:
    """Stays behind and watches the ball go."""

    def __init__(self, moment: Moment, leaving: View) -> None:
        self._view = leaving
        self._drift = moment.velocity if moment.outcome == "fall" else ZERO

    def advance(self, moment: Moment, seconds: float) -> View:
        view = self._view
        slowed = closing(seconds, FALL_DRIFT_SECONDS)
        eye = along(view.eye, self._drift, FALL_DRIFT_SECONDS * slowed)
        self._drift = scale(self._drift, 1 - slowed)
        east, north, up = sub(moment.ball, eye)
        aside = hypot(east, north)
        outside = ramp(hypot(aside, up), BALL_RADIUS, 3 * BALL_RADIUS)  # not so in first person
        aiming = closing(seconds, FALL_AIM_SECONDS) * outside
        # From straight above, the bearing to the ball is all noise.
        yaw = turn_toward(view.yaw, degrees(atan2(east, north)), aiming * ramp(aside, 1.0, 3.0))
        pitch = view.pitch + (degrees(atan2(up, aside)) - view.pitch) * aiming
        self._view = View(eye, yaw, pitch, view.field_of_view, view.lean, shows_ball=outside > 0)
        return self._view


def closing_shot(chase: Chase, moment: Moment, leaving: View, options: CameraOptions) -> Shot:
    """The shot for an attempt that has just ended."""
    if moment.outcome == "goal":
        return GoalShot(chase, leaving, options)
    return FallShot(moment, leaving)
