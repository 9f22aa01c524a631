"""Flat shapes that face the camera: halos, stars, sparks, dust and confetti."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.level.space import ZERO, Vec3
from game.render.geometry.arrays import Floats, quad_indices
from game.render.geometry.mesh import Buffers
from game.render.geometry.paint import Rgb

SPRITE_LAYOUT = "4f spot, 4f tint, 4f form, 4f flight, 4f span, 2f corner"
CORNERS = np.array([[-1, -1], [1, -1], [-1, 1], [1, 1]], np.float32)


class Form(NamedTuple):
    softness: float  # the share of the radius over which it fades
    hollow: float = 0.0  # the share of the radius that is empty
    points: float = 0.0  # 0 is round, 1 a four-pointed star, and about -0.4 a square
    cover: float = 0.0  # 0 adds light; 1 hides what is behind


HALO = Form(softness=1.0)
DISC = Form(softness=0.0, cover=1.0)
PUFF = Form(softness=0.25, cover=1.0)
STAR = Form(softness=0.3, points=1.0, cover=0.5)
HOOP = Form(softness=0.05, hollow=0.88, cover=0.7)
PIN = Form(softness=0.0, hollow=0.35, points=0.42, cover=1.0)
FLAKE = Form(softness=0.0, points=0.42, cover=1.0)
BEACON = -1.0  # shown at a fixed size once its radius has shrunk below that
FORMS = {"halo": HALO, "disc": DISC, "star": STAR, "hoop": HOOP}


class Sprite(NamedTuple):
    at: Vec3
    radius: float
    colour: Rgb
    form: Form = HALO
    opacity: float = 1.0
    slot: int = 0
    pulse: float = 0.0  # beats a second, or BEACON
    velocity: Vec3 = ZERO
    fall: float = 0.0  # m/s²
    born: float = 0.0
    life: float = 0.0  # seconds; 0 is for ever
    growth: float = 0.0  # of the radius over its life

    def row(self) -> tuple[float, ...]:
        return (
            *(*self.at, self.radius),
            *(*self.colour, self.opacity),
            *self.form,
            *(*self.velocity, self.fall),
            *(self.born, self.life, self.growth if self.life else self.pulse, self.slot),
        )


ROW_LENGTH = 20
# Where those are in a row.
AT, RADIUS, COLOUR, VELOCITY, BORN, LIFE = slice(0, 3), 3, slice(4, 7), slice(12, 15), 16, 17


def sprite_rows(sprites: Iterable[Sprite]) -> Floats:
    return np.array([sprite.row() for sprite in sprites], np.float32).reshape(-1, ROW_LENGTH)


def sprite_vertices(rows: Floats) -> Floats:
    quads = np.empty((len(rows), 4, ROW_LENGTH + 2), np.float32)
    quads[:, :, :ROW_LENGTH] = rows[:, None]
    quads[:, :, ROW_LENGTH:] = CORNERS
    return quads.reshape(-1, ROW_LENGTH + 2)


def sprite_buffers(sprites: list[Sprite]) -> Buffers:
    vertices = sprite_vertices(sprite_rows(sprites))
    return Buffers(SPRITE_LAYOUT, vertices, quad_indices(len(sprites)))
