"""Small levels for the tests of the level language, and ways to measure them."""

import json

import numpy as np
import pytest

from game.level.load import LevelError, level_from_data
from game.level.picking import pick
from game.level.shapes.meshing import closed_solid

FLOOR = {"type": "box", "size": [4, 4, 0.5]}
GOAL = {"type": "goal", "at": [0, 1, 0]}


def document(*parts, **top):
    return {"format": 1, "name": "Test", "start": {"at": [0, 0, 0]}, "parts": list(parts), **top}


def level_of(*parts, **top):
    return level_from_data(document(*parts, **top))


def saved(path, *parts, **top):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document(*(parts or (FLOOR, GOAL)), **top), indent=1), "utf-8")
    return path


def problems_of(*parts, **top):
    with pytest.raises(LevelError) as failure:
        level_from_data(document(*parts, **top), playable=True)
    return [str(problem) for problem in failure.value.problems]


def solid_of(level, body=0):
    return closed_solid(level.bodies[body].vertices, level.bodies[body].triangles)


def floor_at(level, x, y, time=0.0, fired=(), top=100.0):
    """The height of the highest floor under a point, or None."""
    hit = pick(level, time, fired, (x, y, top), (0, 0, -1))
    return hit and hit.point[2]


def spots(level):
    return np.array([element.pose.position for element in level.elements])


def near(value, within=1e-5):
    return pytest.approx(np.array(value, dtype=float), abs=within)
