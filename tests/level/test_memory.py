"""Loading one version of a level after another, as the workshop does."""

import gc
import tracemalloc
import weakref

import numpy as np
import pytest

from game.level.load import LevelError, Memory, load_level
from tests.level.making import FLOOR, GOAL, level_of, saved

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


def test_a_part_is_read_again_when_a_value_that_it_uses_changes(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    post = POST | {"height": "tall + i", "repeat": 2, "if": "tall < 5"}
    tops = [
        load_level(saved(path, FLOOR, post, let={"tall": tall}), memory=memory).bounds.high[2]
        for tall in (2, 3, 7, 2)
    ]
    assert tops == [3, 4, 0, 3]


def test_a_part_is_read_again_when_a_list_that_it_uses_changes(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    post = POST | {"height": "heights[1]"}
    levels = [
        load_level(saved(path, FLOOR, post, let={"heights": [1, tall]}), memory=memory)
        for tall in (2, 3)
    ]
    assert [level.bounds.high[2] for level in levels] == [2, 3]


def test_a_long_entry_in_a_repeat_is_not_held_once_for_each_copy():
    left_out = {"type": "group", "if": "i < 0", "parts": [FLOOR | {"note": "x" * 1_000_000}]}
    tracemalloc.start()
    try:
        level_of(FLOOR, {"type": "group", "repeat": 100, "parts": [left_out]})
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20_000_000


def test_a_mistake_is_reported_at_every_save_and_where_it_now_is(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    faulty = LIFT | {"motion": {"type": "spin", "period": "none"}}
    for parts in ([FLOOR, faulty], [FLOOR, faulty], [FLOOR, POST, faulty]):
        with pytest.raises(LevelError, match=rf"parts\[{len(parts) - 1}\]\.motion"):
            load_level(saved(path, *parts), memory=memory)


def test_solids_that_were_kept_unite_as_fresh_ones_do(tmp_path):
    path, memory = tmp_path / "level.json", Memory()
    holed = FLOOR | {"cut": [POST | {"at": [-1, -1, -0.8]}]}
    for parts in ([holed], [holed, POST], [POST | {"radius": 0.7}, holed, POST], [holed]):
        (kept,) = load_level(saved(path, *parts), memory=memory).bodies
        (fresh,) = load_level(path).bodies
        for name in ("vertices", "triangles", "face_parts"):
            assert np.array_equal(getattr(kept, name), getattr(fresh, name))
