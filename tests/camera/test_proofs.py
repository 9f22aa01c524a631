"""The camera along every stored proof. `askew soak` holds it to the same rules in random play."""

import pytest

from game.camera.view import Moment, View
from game.level.catalogue import levels_under
from game.level.load import load_level
from game.paths import LEVELS
from game.play.frame import Frame
from game.play.playback import Playback
from game.sim.simulation import Simulation
from game.store.replay_file import load_replay
from tests.play.stage import FIELD, box, simulation_of
from tools.measure.faults import Fault, check_camera


def proofs_of(level):
    return sorted(level.parent.glob(f"{level.stem}.*replay"))


@pytest.mark.parametrize(
    "path",
    [path for path in levels_under([LEVELS]) if proofs_of(path)],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_the_camera_stays_out_of_solids_and_keeps_the_ball_in_view(path):
    with Simulation(load_level(path)) as simulation:
        for proof in proofs_of(path):
            playback = Playback(simulation, load_replay(proof))
            while not playback.over:
                check_camera(simulation, playback.advance(1 / 8))


@pytest.mark.parametrize(
    ("eye", "yaw", "fault"),
    [((0, -2.5, 1), 0, "inside a solid"), ((0, -4, 1), 0, "hidden"), ((0, -1, 1), 180, "lost")],
)
def test_a_bad_view_would_be_noticed(eye, yaw, fault):
    simulation = simulation_of(FIELD, box((0, -2.5, 3), (4, 1, 3)))
    frame = Frame(Moment(0, (0, 0, 0.5)), View(eye, yaw, -10, follows_ball=True))
    with pytest.raises(Fault, match=fault):
        check_camera(simulation, frame)
