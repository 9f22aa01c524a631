from dataclasses import replace
from math import ceil, floor
from typing import Self

import numpy as np
from manifold3d import CrossSection
from pydantic import model_validator

from game.level.fields import NotNegative, Number, Positive, key
from game.level.folder import Folder
from game.level.frame import Points
from game.level.problems import Refusal
from game.level.shapes.disc import Round
from game.level.shapes.meshing import arc, prism, side_facet
from game.level.shapes.rails import Sides, has_rail
from game.level.shapes.shape import Solid


class Ring(Round):
    """A round floor with a hole, or an arc of one. `at` is its centre."""

    inner: NotNegative = key(..., "The radius of its hole. With 0, an arc is a slice of pie.")
    first: Number = key(0.0, "The bearing where an arc starts.", alias="from")
    last: Number | None = key(None, "The bearing where it ends, clockwise from there.", alias="to")
    height: Positive | None = key(None, "Makes it a curved wall, standing this high on `at`.")
    rails: Sides = key((), "The rims that have a rail: `inner`, `outer` or `both`.")

    @model_validator(mode="after")
    def _has_some_floor(self) -> Self:
        if self.inner >= self.radius:
            raise Refusal('should be less than "radius"', "inner")
        if self.last is not None and abs(self.last - self.first) < 0.01:
            raise Refusal('should differ from "from"', "to")
        return self

    @property
    def stands(self) -> bool:
        return self.height is not None

    def solids(self, folder: Folder) -> list[Solid]:
        first = self.first
        degrees = 360 if self.last is None else (self.last - first) % 360 or 360
        last = first + degrees
        low, high = (0.0, self.height) if self.height else (-self.thickness, 0.0)
        outer, inner = _rim(self.radius, first, last), _rim(self.inner, first, last)[::-1]
        outlines = [outer, inner] if degrees == 360 else [np.vstack([outer, inner])]
        ring = prism(CrossSection.even_odd(outlines), low, high)
        solids = [ring]
        if self.inner >= self.radius / 3:
            bearings = arc(first, last)
            outward = np.stack([np.sin(bearings), np.cos(bearings), 0 * bearings], axis=1)
            spine = np.stack([outward * (self.inner + self.radius) / 2, -outward], axis=1)
            solids = [replace(ring, spine=spine)]
        if has_rail(self.rails, "outer"):
            solids += self.rail(self.radius, first, last)
        if self.inner and has_rail(self.rails, "inner"):
            solids += self.rail(self.inner, first, last)
        return solids


def _rim(radius: float, first: float, last: float) -> Points:
    """Any two rims of one radius have their corners at the same bearings, and so leave no crack."""
    facet = side_facet(radius)
    corners = np.radians(facet * np.arange(floor(first / facet), ceil(last / facet) + 1))
    polygon: Points = radius * np.stack([np.sin(corners), np.cos(corners)], axis=1)
    if last - first > 360 - 1e-9:
        return polygon[: round(360 / facet)]
    # An arc's ends are cut from that same polygon.
    ends = np.radians([first, last])
    reach = (
        radius
        * np.cos(np.radians(facet / 2))
        / np.cos(np.radians(np.mod([first, last], facet) - facet / 2))
    )
    polygon[[0, -1]] = np.stack([np.sin(ends), np.cos(ends)], axis=1) * reach[:, None]
    return polygon
