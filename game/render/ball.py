"""The ball, and its ghosts."""

from struct import Struct
from typing import NamedTuple, cast

import moderngl

from game.level.built import BALL_RADIUS
from game.level.space import UNTURNED, Quat, Vec3, opposite
from game.render.geometry.arrays import OCTAGON, fan_indices
from game.render.geometry.mesh import Buffers
from game.render.geometry.paint import Rgb
from game.render.gpu import Batch

_PLACING = Struct("12f")  # as in ball.vert


class Ghost(NamedTuple):
    position: Vec3  # in the level's frame
    turn: Quat = UNTURNED
    colour: Rgb = (0.35, 0.8, 1.0)


class Ball(Batch):
    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx, Buffers("2f corner", OCTAGON, fan_indices(1, len(OCTAGON))))

    def draw_at(
        self,
        program: moderngl.Program,
        position: Vec3,
        turn: Quat,
        ghost: Rgb | None = None,
        radius: float = BALL_RADIUS,
    ) -> None:
        tint = (*ghost, 1.0) if ghost else (0.0, 0.0, 0.0, 0.0)
        uniform = cast(moderngl.Uniform, program["placing"])
        uniform.write(_PLACING.pack(*position, radius, *opposite(turn), *tint))
        self.draw(program)
