"""The player's comfort settings for the camera. None of them can change a recorded run."""

from typing import NamedTuple


class CameraOptions(NamedTuple):
    distance: float = 4.0  # from the ball, in metres
    turn_speed: float = 1.0  # as a multiple of the usual
    field_of_view: float = 60.0  # vertical, degrees
    drawn_tilt: float = 0.6  # the share of the true tilt that is drawn
    first_person: bool = False


USUAL = CameraOptions()
WIDESCREEN = 16 / 9
