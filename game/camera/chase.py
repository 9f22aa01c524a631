"""The camera of play: a yaw from the ticks, a pitch from the floor, and a spring arm."""

from math import atan2, degrees

from game.camera.arm import Boom, SpringArm
from game.camera.duel import Duel
from game.camera.options import CameraOptions
from game.camera.pitch import Pitch
from game.camera.sight import Sight
from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS
from game.level.space import UP, Quat, along
from game.sim.tilt import lean

# Shares of the field of view below its centre. They leave more of the picture for the way ahead.
BALL_BELOW_CENTRE = 0.125
LOWEST_BALL_EDGE = 0.41

FIRST_PERSON_HEIGHT = 0.3  # above the ball's centre, and so still inside it
FIRST_PERSON_RAISE = 10.0  # degrees


class Chase:
    def __init__(self, sight: Sight) -> None:
        self._pitch = Pitch()
        self._sight = sight
        self._arm, self._distance = SpringArm(sight), 0.0
        self._duel = Duel()

    def advance(
        self,
        moment: Moment,
        yaw: float,
        options: CameraOptions,
        seconds: float,
        nudge_up: float = 0.0,
    ) -> View:
        pitch = self._pitch.advance(moment.floor, yaw, nudge_up, seconds)
        leaning = lean(moment.tilt, options.drawn_tilt)
        if options.first_person:
            return from_inside(moment, leaning, yaw, pitch, options)
        if options.distance != self._distance:  # shown at once, as the game is then paused
            self._arm, self._distance = SpringArm(self._sight), options.distance
        elevation = BALL_BELOW_CENTRE * options.field_of_view - pitch
        distance = options.distance * self._duel.stretch(moment, seconds)
        boom = Boom(moment, leaning, yaw, elevation, distance)
        swing, length, blocked = self._arm.advance(boom, seconds)
        eye = along(moment.ball, boom.direction(swing), length)
        sunk = _sunk_in_picture(swing, length, options.field_of_view)
        pitch -= swing
        raised = self._duel.raised(moment, eye, pitch, leaning, options.field_of_view, seconds)
        pitch += max(sunk, raised)
        return View(
            eye,
            yaw,
            pitch,
            options.field_of_view,
            leaning,
            follows_ball=True,
            ball_hidden=blocked,
        )


def _sunk_in_picture(swing: float, length: float, field_of_view: float) -> float:
    """Degrees by which a raised camera still looks ahead, leaving the ball nearer the bottom."""
    ball_edge = BALL_BELOW_CENTRE * field_of_view + degrees(atan2(BALL_RADIUS, length))
    return max(0.0, min(swing / 2, LOWEST_BALL_EDGE * field_of_view - ball_edge))


def from_inside(
    moment: Moment, leaning: Quat, yaw: float, pitch: float, options: CameraOptions
) -> View:
    eye = along(moment.ball, UP, FIRST_PERSON_HEIGHT)
    return View(
        eye, yaw, pitch + FIRST_PERSON_RAISE, options.field_of_view, leaning, shows_ball=False
    )
