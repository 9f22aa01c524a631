"""The camera of play: a yaw from the ticks, a pitch from the floor, and a spring arm."""

from game.camera.arm import Boom, Sight, SpringArm
from game.camera.easing import clamp
from game.camera.options import CameraOptions
from game.camera.pitch import Pitch
from game.camera.view import Moment, View
from game.level.space import UP, Quat, along
from game.sim.tilt import lean

BALL_BELOW_CENTRE = (
    0.125  # of the field of view, which leaves more of the picture for the way ahead
)
SWUNG_BALL_DROP = 0.12  # and up to this much lower under a raised arm, for the same reason
FIRST_PERSON_HEIGHT = 0.3  # above the ball's centre, and so still inside it
FIRST_PERSON_RAISE = 10.0  # degrees


class Chase:
    def __init__(self, sight: Sight) -> None:
        self._pitch = Pitch()
        self._arm = SpringArm(sight)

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
        elevation = BALL_BELOW_CENTRE * options.field_of_view - pitch
        boom = Boom(moment, leaning, yaw, elevation, options.distance)
        swing, length, blocked = self._arm.advance(boom, seconds)
        eye = along(moment.ball, boom.direction(swing), length)
        pitch += clamp(swing / 2, 0.0, SWUNG_BALL_DROP * options.field_of_view) - swing
        return View(
            eye,
            yaw,
            pitch,
            options.field_of_view,
            leaning,
            follows_ball=True,
            ball_hidden=blocked,
        )


def from_inside(
    moment: Moment, leaning: Quat, yaw: float, pitch: float, options: CameraOptions
) -> View:
    eye = along(moment.ball, UP, FIRST_PERSON_HEIGHT)
    return View(
        eye, yaw, pitch + FIRST_PERSON_RAISE, options.field_of_view, leaning, shows_ball=False
    )
