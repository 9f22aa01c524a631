"""A view as the shaders take it."""

from math import hypot, radians, tan
from struct import Struct
from typing import NamedTuple

import numpy as np

from game.camera.view import View
from game.level.space import (
    ZERO,
    Pose,
    Quat,
    Vec3,
    add,
    combine,
    facing,
    opposite,
    rotate,
    scale,
    sub,
)
from game.render.geometry.arrays import Flags, Floats

CAMERA_BLOCK = Struct("44f")  # the Camera block of camera.glsl
FINE_LINE_LINES = 720  # the height of a picture in which a fine line is one pixel wide

# Each space has a slice of the depth buffer to itself, so scenery can never hide the course.
COURSE_DEPTHS = (-1.0, -0.2)
SCENERY_DEPTHS = (-0.2, -0.01)  # its shadows are at 0
MIRRORED_SCENERY_DEPTHS = (0.01, 0.99)


class Lens(NamedTuple):
    eye: Vec3
    turn: Quat  # from facing north
    field_of_view: float
    shift: float = 0.0  # of the picture's middle to the right, in half widths
    upright: float = 1.0  # -1 once mirrored

    @staticmethod
    def of(view: View, shift: float = 0.0) -> "Lens":
        return Lens(view.eye, facing(view.yaw, view.pitch), view.field_of_view, shift)

    def axes(self) -> tuple[Vec3, Vec3, Vec3]:
        """Right, forward and up."""
        _, (x, y, z, w), _, _, upright = self
        xx, yy, zz, xy, xz, yz = 2 * x * x, 2 * y * y, 2 * z * z, 2 * x * y, 2 * x * z, 2 * y * z
        wx, wy, wz = 2 * w * x, 2 * w * y, 2 * w * z
        return (
            (1 - yy - zz, xy + wz, xz - wy),
            (xy - wz, 1 - xx - zz, yz + wx),
            ((xz + wy) * upright, (yz - wx) * upright, (1 - xx - yy) * upright),
        )

    def turned(self, turn: Quat, about: Vec3) -> "Lens":
        eye = add(rotate(turn, sub(self.eye, about)), about)
        return Lens(eye, combine(turn, self.turn), *self[2:])

    def within(self, space: Pose, size: float) -> "Lens":
        """The same view, in the coordinates of a space whose unit is `size` metres."""
        eye, turn = scale(space.undo(self.eye), 1 / size), opposite(space.rotation)
        return Lens(eye, combine(turn, self.turn), *self[2:])

    def mirrored(self, height: float) -> "Lens":
        (east, north, up), (x, y, z, w), field_of_view, shift, upright = self
        return Lens((east, north, 2 * height - up), (-x, -y, z, w), field_of_view, shift, -upright)

    def sees(self, centres: Floats, radii: Floats, aspect: float) -> Flags:
        """Which of some spheres may be in the picture."""
        right, (fx, fy, fz), up = self.axes()
        slope = tan(radians(self.field_of_view) / 2)
        sides = []
        for (x, y, z), way, spread in (
            (right, 1, slope * aspect * (1 - self.shift)),
            (right, -1, slope * aspect * (1 + self.shift)),
            (up, 1, slope),
            (up, -1, slope),
        ):
            size = hypot(1, spread)
            out, back = way / size, spread / size
            sides.append((x * out - fx * back, y * out - fy * back, z * out - fz * back))
        result: Flags = np.maximum.reduce(np.dot(sides, (centres - self.eye).T)) < radii
        return result


class Haze(NamedTuple):
    start: float  # metres from the eye
    rate: float
    top: float  # the height of the layer that thickens downward
    top_rate: float


class Exposure(NamedTuple):
    """One picture's camera and air, which the Camera block holds."""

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
    floor_mirrors: bool = False  # the shaders are not told

    def elsewhere(
        self, lens: Lens, near: float, depths: tuple[float, float], haze: Haze, veil: float
    ) -> "Exposure":
        """The same instant in a space that has no ball."""
        return Exposure(lens, self.size, self.clock, near, depths, haze, veil=veil)

    def packed(self) -> bytes:
        lens, (width, height), clock, near, (nearest, furthest), haze, ball = self[:7]
        ex, ey, ez = lens.eye
        (rx, ry, rz), (fx, fy, fz), (ux, uy, uz) = lens.axes()
        zoom = 1 / tan(radians(lens.field_of_view) / 2)
        wide, shift, depth = zoom * height / width, lens.shift, -(fx * ex + fy * ey + fz * ez)
        ax, ay, az = rx * wide + fx * shift, ry * wide + fy * shift, rz * wide + fz * shift
        # There is no far plane: depth only approaches `furthest`.
        return CAMERA_BLOCK.pack(
            ax, ux * zoom, fx * furthest, fx,
            ay, uy * zoom, fy * furthest, fy,
            az, uz * zoom, fz * furthest, fz,
            -(ax * ex + ay * ey + az * ez), -(ux * ex + uy * ey + uz * ez) * zoom,
            depth * furthest - near * (furthest - nearest), depth,
            ex, ey, ez, near,
            rx, ry, rz, zoom * height / 2,
            ux, uy, uz, clock,
            width / 2, height / 2, max(height / FINE_LINE_LINES, 0.8), self.fringe,
            *ball, self.cutaway,
            *haze,
            self.mirror_height, self.mirror_strength, self.veil, lens.upright,
        )  # fmt: skip
