"""Views of a level that nobody is playing, for pictures and thumbnails."""

from game.camera.chase import Chase
from game.camera.easing import wrap
from game.camera.framing import Framing, Points, coverage, fit, outline
from game.camera.options import USUAL, WIDESCREEN
from game.camera.sight import OpenAir
from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS, Level
from game.level.space import UP, along

OVERVIEW_PITCH = -33.0
OVERVIEW_FIELD = 38.0
OVERVIEW_ANGLES = (-35.0, 35.0, -50.0, 50.0, -62.0, 62.0)  # off the start's heading, best first
BETTER_BY = 1.05  # how much larger a level must look to earn a later angle
TOP_FIELD = 20.0  # narrow, so that it reads as a map


def start_moment(level: Level, time: float = 0.0) -> Moment:
    return Moment(time, along(level.start.at, UP, BALL_RADIUS))


def start_view(level: Level) -> View:
    return Chase(OpenAir()).advance(start_moment(level), wrap(level.start.heading), USUAL, 0.0)


def overview(level: Level, aspect: float = WIDESCREEN, time: float = 0.0) -> View:
    return three_quarter(outline(level, time), level.start.heading, aspect).view()


def top_view(level: Level, aspect: float = WIDESCREEN, time: float = 0.0) -> View:
    return fit(outline(level, time), 0.0, -90.0, TOP_FIELD, aspect).view()


def from_above(points: Points, yaw: float, aspect: float) -> Framing:
    return fit(points, wrap(yaw), OVERVIEW_PITCH, OVERVIEW_FIELD, aspect)


def three_quarter(points: Points, heading: float, aspect: float) -> Framing:
    """From behind the start and to whichever side fills the picture best."""
    best, *others = (from_above(points, heading + angle, aspect) for angle in OVERVIEW_ANGLES)
    to_beat = coverage(points, best) * BETTER_BY
    for framing in others:
        size = coverage(points, framing)
        if size > to_beat:
            best, to_beat = framing, size * BETTER_BY
    return best
