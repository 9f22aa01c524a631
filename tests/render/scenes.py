"""Small levels, and ways to read pictures of them."""

import json

import numpy as np

from game.camera.view import Moment, View
from game.level.load import level_from_data
from game.level.space import ZERO, along
from game.paths import LEVELS

THEMES = ("skyscraper", "wireframe", "satellite", "slate", "magma")
SIZE = (320, 180)
ASPECT = SIZE[0] / SIZE[1]
FAR_AWAY = Moment(0.0, (0.0, -200.0, 0.5))  # keeps the ball out of the picture


def level(*parts, theme="skyscraper"):
    start = {"at": [0, 0, 0], "heading": 0}
    return level_from_data(
        {"format": 1, "name": "Test", "theme": theme, "start": start, "parts": list(parts)}
    )


def own_theme(home, name, like, **changes):
    """Writes a theme into the user's folder."""
    shipped = json.loads((LEVELS / "themes" / f"{like}.json").read_text(encoding="utf-8"))
    path = home / "themes" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(shipped | changes), encoding="utf-8")
    return path


def box(at, size, **more):
    return {"type": "box", "at": list(at), "size": list(size), **more}


def looking_at(point, yaw=0.0, pitch=-20.0, distance=4.0, **more):
    view = View(ZERO, yaw, pitch, **more)
    return view._replace(eye=along(point, view.forward, -distance))


def from_above(point, distance):
    return looking_at(point, pitch=-90.0, distance=distance)


def pixels(studio, moment, view, seconds=0.0, ghosts=()):
    return np.asarray(studio.picture(moment, view, seconds, ghosts)).astype(float)


def spot(moment, view, point):
    """The row and column where a point of the level is seen."""
    x, y, _ = view.project(point, moment.ball, ASPECT)
    return int((1 - y) / 2 * SIZE[1]), int((1 + x) / 2 * SIZE[0])


def patch(picture, place, reach=0):
    row, column = place
    return picture[row - reach : row + reach + 1, column - reach : column + reach + 1]


def colour_at(picture, place, reach=0):
    return patch(picture, place, reach).mean(axis=(0, 1))


def apart(a, b):
    """How different two colours, or each pixel of two pictures, are, out of 255."""
    return np.abs(a - b).max(axis=-1)


def coverage(studio, moment, view):
    """Which pixels the course covers, found from the depth that it leaves."""
    studio.picture(moment, view)
    depths = np.frombuffer(studio.target.read(attachment=-1, components=1, dtype="f4"), "f4")
    return depths.reshape(SIZE[1], SIZE[0])[::-1] < 0.4
