"""The sky and the ground, as two caps of a sphere at infinity."""

from collections.abc import Iterator
from itertools import groupby
from math import log2, pi, radians, sin
from typing import NamedTuple

import numpy as np

from game.render.geometry.arrays import QUAD, crosses, units
from game.render.geometry.mesh import Buffers, joined
from game.render.geometry.scenery import ground_axis
from game.render.gpu import Batch, Holder, Programs, Unit
from game.render.landscape import GROUND_HALVINGS, Landscape
from game.render.lens import Exposure
from game.render.pictures import Picture

FLAT_CAP = (24, 8)  # sides, rings
PLANET_CAP = (72, 12)  # its limb must look round
RING_SPREAD = 2.2  # the rings crowd toward the horizon, where colours change fastest
PICTURE_METRES = 420.0  # as in backdrop.vert
HAZY_RINGS = 2  # of a plain, in which none of its picture shows: they are drawn with the sky
GROUND_PROGRAMS = {
    "plain": ("backdrop", "PICTURED"),
    "planet": ("backdrop", "PLANET", "PICTURED"),
    "grid": ("grid", "GRID"),
}


class Belt(NamedTuple):
    """Neighbouring rings of the ground that take its picture at one size."""

    halvings: int
    indices: int
    first: int


class Backdrop(Holder):
    def __init__(self, programs: Programs, landscape: Landscape) -> None:
        super().__init__(programs.ctx)
        self._programs = programs
        self._theme = theme = landscape.theme
        self._sky_picture = self.hold(Picture(self.ctx, landscape.sky, Unit.picture))
        self._ground_picture = self.hold(Picture(self.ctx, landscape.ground, Unit.picture))
        self._sides, self._rings = PLANET_CAP if theme.ground.curve else FLAT_CAP
        self._hazy = HAZY_RINGS * (theme.ground.kind == "plain")
        sky, ground = self._cap(1), self._cap(-1)
        haze = ground.chosen(np.arange(self._hazy * self._sides * 2))
        self._sky = self.hold(Batch(self.ctx, joined([sky, haze])))
        self._ground = self.hold(Batch(self.ctx, ground))
        self._belts: dict[float, list[Belt]] = {}

    def has_plain_sky(self, lavish: bool) -> bool:
        """The low tier has time for a picture in the sky only where that is most of the place."""
        return not lavish and self._theme.ground.kind != "planet"

    def draw_sky(self, lavish: bool) -> None:
        if self.has_plain_sky(lavish):
            self._sky.draw(self._programs.get("backdrop", "backdrop", "SKY"))
        else:
            self._sky_picture.use(smooth=lavish)
            self._sky.draw(self._programs.get("backdrop", "backdrop", "SKY", "PICTURED"))

    def draw_ground(self, exposure: Exposure) -> None:
        ground, lens = self._theme.ground, exposure.lens
        pixel = max(lens.eye[2] + ground.drop, 1.0) * radians(lens.field_of_view) / exposure.size[1]
        coarseness = round(log2(pixel * self._ground_picture.width / PICTURE_METRES) * 4) / 4
        if coarseness not in self._belts:
            self._belts[coarseness] = list(self._belts_at(coarseness))
        program = self._programs.get("backdrop", *GROUND_PROGRAMS[ground.kind])
        for halvings, count, first in self._belts[coarseness]:
            self._ground_picture.use(halvings)
            self._ground.draw(program, count, first)

    def _belts_at(self, coarseness: float) -> Iterator[Belt]:
        """Straight below the eye, a pixel covers 2 to the power of `coarseness` texels."""
        ring_size = self._sides * len(QUAD)
        first = self._hazy * ring_size
        for halvings, rings in groupby(
            self._halvings(ring, coarseness) for ring in range(self._hazy, self._rings)
        ):
            count = len(list(rings)) * ring_size
            yield Belt(halvings, count, first)
            first += count

    def _halvings(self, ring: int, coarseness: float) -> int:
        """Of the ground's picture, for about one texel to a pixel: more would shimmer."""
        if self._theme.ground.kind != "plain":
            return int(self._theme.ground.kind == "planet" and ring < self._rings // 3) * 2
        slant = sin(pi / 2 * ((ring + 0.7) / self._rings) ** RING_SPREAD)
        return min(max(round(coarseness - 1.5 * log2(slant)), 0), GROUND_HALVINGS)

    def _cap(self, side: int) -> Buffers:
        """The directions above the horizon or below it, ring by ring from there."""
        sides, axis = self._sides, np.array(ground_axis(self._theme))
        east = units(crosses(np.array([0.0, 1.0, 0.0]), axis))
        limb = -radians(self._theme.ground.curve)
        shares = np.linspace(0, 1, self._rings + 1)[:, None, None] ** RING_SPREAD
        rises = limb + (side * pi / 2 - limb) * shares
        angles = (np.arange(sides + 1) % sides)[:, None] * 2 * pi / sides
        around = np.cos(angles) * east + np.sin(angles) * crosses(axis, east)
        directions = around * np.cos(rises) + axis * np.sin(rises)
        corners = (np.arange(self._rings)[:, None] * (sides + 1) + np.arange(sides)).ravel()
        quad = np.array([0, 1, sides + 1, sides + 2])[QUAD]
        return Buffers("3f direction", directions.reshape(-1, 3), (corners[:, None] + quad).ravel())
