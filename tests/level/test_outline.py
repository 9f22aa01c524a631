from math import pi

import pytest

from game.level.load import level_from_data
from game.level.outline import part_outlines, rig_outlines


def level_of(*parts):
    return level_from_data({"format": 1, "name": "Map", "start": {"at": [0, 0, 0]}, "parts": parts})


def area(shape):
    return sum(
        (x0 * y1 - x1 * y0) / 2
        for ring in shape.rings
        for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True)
    )


def box(at, **more):
    return {"type": "box", "at": at, "size": [4, 4, 0.5], **more}


def test_abutting_boxes_are_one_rectangle_and_a_mover_is_apart():
    slide = {"type": "slide", "by": [0, 9, 0], "period": 4}
    level = level_of(box([0, 0, 0]), box([0, 4, 0]), box([0, 8, 0], motion=slide))
    still, mover = rig_outlines(level)
    assert set(still.rings[0]) == {(-2, -2), (2, -2), (2, 6), (-2, 6)}
    assert set(mover.rings[0]) == {(-2, 6), (2, 6), (2, 10), (-2, 10)}
    assert level.rigs[mover.rig].moves


def test_a_closed_track_keeps_its_hole():
    track = {"type": "track", "width": 2, "steps": [{"turn": 360, "radius": 6}]}
    [shape] = rig_outlines(level_of(track))
    assert area(shape) == pytest.approx(pi * (7**2 - 5**2), rel=0.02)


def test_parts_come_lowest_first():
    shapes = part_outlines(level_of(box([0, 0, 5]), box([1, 0, 0])))
    assert [(shape.part, shape.height, area(shape)) for shape in shapes] == [(1, 0, 16), (0, 5, 16)]


def test_lava_is_left_off_the_map_as_a_gap_is():
    [shape] = rig_outlines(level_of(box([0, 0, 0]), box([4, 0, 0], surface="lava")))
    assert area(shape) == pytest.approx(16)
