"""A cast poses only what may have changed, and must end up as if it had posed everything."""

import numpy as np
import pytest

from game.level.catalogue import find_level, proof_path
from game.level.load import load_level
from game.play.track import Track
from game.render.cast import Cast
from game.render.props.company import Company
from game.render.theme import load_theme
from game.store.replay_file import load_replay

FRAME = 1 / 30


def shown_slots(cast):
    return np.where(cast.slots[:, 3:4] > 0, cast.slots, 0)


@pytest.mark.parametrize("name", ["simple/05", "trials/01", "trials/06", "trials/07"])
def test_playing_rewinding_and_jumping_give_the_poses_of_a_new_cast(name):
    path = find_level(name).path
    level, track = load_level(path), Track(load_replay(proof_path(path)))
    company = Company(level, load_theme(level.theme))
    played = Cast(level, company)
    times = np.arange(0, track.seconds, FRAME).tolist()
    for frame, time in enumerate(times + times[::-5] + times[::37]):
        moment = track.moment_at(time)
        played.pose(moment, time)
        if frame % 7 == 0:
            fresh = Cast(level, company)
            fresh.pose(moment, time)
            assert np.array_equal(shown_slots(played), shown_slots(fresh)), time
