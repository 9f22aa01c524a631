"""The rules that the camera is held to, along the stored proofs and in `askew soak`."""

import pytest

from game.camera.view import Moment, View
from game.play.frame import Frame
from tests.play.stage import FIELD, box, simulation_of
from tools.measure.faults import Fault, check_camera


@pytest.mark.parametrize(
    ("eye", "yaw", "fault"),
    [((0, -2.5, 1), 0, "inside a solid"), ((0, -4, 1), 0, "hidden"), ((0, -1, 1), 180, "lost")],
)
def test_a_bad_view_would_be_noticed(eye, yaw, fault):
    simulation = simulation_of(FIELD, box((0, -2.5, 3), (4, 1, 3)))
    frame = Frame(Moment(0, (0, 0, 0.5)), View(eye, yaw, -10, follows_ball=True))
    with pytest.raises(Fault, match=fault):
        check_camera(simulation, frame)
