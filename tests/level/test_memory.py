"""Loading one version of a level after another, as the workshop does."""

import gc
import weakref

import numpy as np

from game.level.load import Memory, load_level
from tests.level.making import FLOOR, GOAL, saved

POST = {"type": "cylinder", "radius": 0.5, "height": 1, "at": [1, 1, 0]}
LIFT = {"type": "disc", "radius": 1, "at": [6, 0, 0], "motion": {"type": "spin", "period": 3}}


def test_an_edit_makes_only_its_own_rig_again_and_as_a_fresh_load_would(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    before = load_level(saved(path, FLOOR, GOAL, POST, LIFT), memory=memory)
    after = load_level(saved(path, FLOOR, GOAL, POST | {"height": 2}, LIFT), memory=memory)
    assert after.bodies[0].vertices[:, 2].max() == 2
    assert after.bodies[1].vertices is before.bodies[1].vertices
    for kept, fresh in zip(after.bodies, load_level(path).bodies, strict=True):
        for name in ("vertices", "triangles", "face_parts"):
            assert np.array_equal(getattr(kept, name), getattr(fresh, name))


def test_nothing_is_kept_of_a_level_or_of_an_older_version(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    meshes = [
        weakref.ref(load_level(saved(path, FLOOR, POST), memory=each).bodies[0].vertices)
        for each in (None, memory)
    ]
    load_level(saved(path, FLOOR), memory=memory)
    gc.collect()
    assert [mesh() for mesh in meshes] == [None, None]
