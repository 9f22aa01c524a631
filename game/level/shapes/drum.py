from dataclasses import replace
from math import cos, radians
from typing import Self

from pydantic import model_validator

from game.level.fields import Count, Positive, key
from game.level.folder import Folder
from game.level.problems import Refusal
from game.level.shapes.meshing import lathe, rectangle
from game.level.shapes.shape import FACET, Port, Shape, Solid
from game.level.space import Pose


class Drum(Shape):
    """A cylinder that lies along its heading. `at` is its centre, so that it spins with no
    `pivot`. With `after`, the floor joins its top, or its inside if it is hollow."""

    radius: Positive = key(..., "From its axis to the surface that the ball rolls on.")
    length: Positive = key(..., "Its length.")
    wall: Positive | None = key(None, "Makes it hollow, with a wall this thick outside `radius`.")
    sides: Count | None = key(None, "Makes it a prism with this many flat sides.")

    @model_validator(mode="after")
    def _has_enough_sides(self) -> Self:
        if self.sides is not None and not 3 <= self.sides <= 360:
            raise Refusal("should be from 3 to 360", "sides")
        return self

    def solids(self, folder: Folder) -> list[Solid]:
        facet = 360 / self.sides if self.sides else FACET
        to_corner = 1 / cos(radians(facet / 2))
        inner, outer = (self.radius, self.radius + self.wall) if self.wall else (0.0, self.radius)
        outline = rectangle(inner * to_corner, outer * to_corner, -self.length / 2, self.length / 2)
        # A flat side, not a corner, is where the floor joins.
        first = facet / 2 + (180 if self.wall else 0)
        upright = lathe(outline, first, first + 360, facet)
        return [replace(upright, vertices=upright.vertices[:, [0, 2, 1]] * (1, -1, 1))]

    def entry(self) -> Port:
        return Port(Pose((0, -self.length / 2, -self.radius if self.wall else self.radius)))

    def exit(self, bearing: float | None) -> Port:
        return Port(Pose((0, self.length / 2, -self.radius if self.wall else self.radius)))
