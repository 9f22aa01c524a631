"""A view as the shaders take it."""

from math import hypot, radians, tan
from struct import Struct
from typing import NamedTuple

import numpy as np

from game.camera.view import View
from game.level.space import ZERO, Pose, Quat, Vec3, add, along, dot, opposite, rotate, scale, sub
from game.render.geometry.arrays import Flags, Floats

CAMERA_BLOCK = Struct("44f")  # the Camera block of camera.glsl
FINE_LINE_LINES = 720  # the height of a picture in which a fine line is one pixel wide

# Each space has a slice of the depth buffer to itself, so scenery can never hide the course.
COURSE_DEPTHS = (-1.0, -0.2)
SCENERY_DEPTHS = (-0.2, -0.01)  # its shadows are at 0
MIRRORED_SCENERY_DEPTHS = (0.01, 0.99)


class Lens(NamedTuple):
    eye: Vec3
    right: Vec3
    up: Vec3
    forward: Vec3
    field_of_view: float
    upright: float = 1.0  # -1 once mirrored

    @staticmethod
    def of(view: View) -> "Lens":
        return Lens(view.eye, view.right, view.up, view.forward, view.field_of_view)

    def turned(self, turn: Quat, about: Vec3 = ZERO) -> "Lens":
        return self._replace(
            eye=add(rotate(turn, sub(self.eye, about)), about),
            right=rotate(turn, self.right),
            up=rotate(turn, self.up),
            forward=rotate(turn, self.forward),
        )

    def within(self, space: Pose, size: float) -> "Lens":
        """The same view, in the coordinates of a space whose unit is `size` metres."""
        moved = self._replace(eye=scale(sub(self.eye, space.position), 1 / size))
        return moved.turned(opposite(space.rotation))

    def mirrored(self, height: float) -> "Lens":
        right, up, forward = ((x, y, -z) for x, y, z in (self.right, self.up, self.forward))
        eye = (self.eye[0], self.eye[1], 2 * height - self.eye[2])
        return Lens(eye, right, up, forward, self.field_of_view, -self.upright)

    def sees(self, centres: Floats, radii: Floats, aspect: float) -> Flags:
        """Which of some spheres may be in the picture."""
        slope = tan(radians(self.field_of_view) / 2)
        sides = [
            scale(along(scale(axis, way), self.forward, -spread), 1 / hypot(1, spread))
            for axis, spread in ((self.right, slope * aspect), (self.up, slope))
            for way in (-1, 1)
        ]
        result: Flags = (np.array(sides) @ (centres - self.eye).T).max(axis=0) < radii
        return result


class Haze(NamedTuple):
    start: float  # metres from the eye
    rate: float
    top: float  # the height of the layer that thickens downward
    top_rate: float


class Exposure(NamedTuple):
    """All that the Camera block holds."""

    lens: Lens
    size: tuple[int, int]
    clock: float
    near: float
    depths: tuple[float, float]
    haze: Haze
    ball: Vec3 = ZERO
    cutaway: float = 0.0
    fringe: float = 0.0
    mirror_height: float = 0.0
    mirror_strength: float = 0.0
    veil: float = 0.0

    def packed(self) -> bytes:
        lens, (width, height), (nearest, furthest) = self.lens, self.size, self.depths
        zoom = 1 / tan(radians(lens.field_of_view) / 2)
        across, up, ahead = (
            scale(lens.right, zoom * height / width),
            scale(lens.up, zoom),
            lens.forward,
        )
        x, y, w = -dot(across, lens.eye), -dot(up, lens.eye), -dot(ahead, lens.eye)
        # There is no far plane: depth only approaches `furthest`.
        return CAMERA_BLOCK.pack(
            *(across[0], up[0], ahead[0] * furthest, ahead[0]),
            *(across[1], up[1], ahead[1] * furthest, ahead[1]),
            *(across[2], up[2], ahead[2] * furthest, ahead[2]),
            *(x, y, w * furthest - self.near * (furthest - nearest), w),
            *(*lens.eye, self.near),
            *(*lens.right, zoom * height / 2),
            *(*lens.up, self.clock),
            *(width / 2, height / 2, max(height / FINE_LINE_LINES, 0.8), self.fringe),
            *(*self.ball, self.cutaway),
            *self.haze,
            *(self.mirror_height, self.mirror_strength, self.veil, lens.upright),
        )
