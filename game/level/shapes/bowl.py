from itertools import pairwise
from math import atan, degrees
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import model_validator

from game.level.fields import NotNegative, Number, Word, key
from game.level.folder import Folder
from game.level.problems import Refusal
from game.level.shapes.disc import Round
from game.level.shapes.meshing import arc, lathe
from game.level.shapes.shape import Solid
from game.level.ways.grade import Grade


class Bowl(Round):
    """A dish, a funnel or a dome. `at` is its centre, at the height of its rim."""

    depth: Number = key(..., "How far the middle is below the rim. Negative makes a dome.")
    hole: NotNegative = key(0.0, "The radius of a hole in the middle.")
    rim: NotNegative = key(0.2, "The width of a level ledge just inside its edge.")
    fillet: NotNegative = key(2.0, "Metres over which it levels out at the rim. 0 leaves it steep.")
    curve: Annotated[Literal["round", "cone"], Word] = key("round", "The shape of its slope.")

    @model_validator(mode="after")
    def _has_some_slope(self) -> Self:
        if self.hole + self.rim > self.radius - 0.01:
            raise Refusal('its "hole" and "rim" leave nothing of its "radius"')
        return self

    def _grade(self) -> Grade:
        """From the middle, or the hole, outward."""
        run = self.radius - self.rim - self.hole
        fillet = min(self.fillet, run / 2)
        if self.curve == "cone":
            return Grade.climbing(run, self.depth, fillet, None if self.hole else 0.0, 0.0)
        steepest = 2 * self.depth / run
        if not fillet:
            return Grade((0.0, run), (0.0, steepest))
        return Grade((0.0, run - fillet, run), (0.0, steepest, 0.0))

    def solids(self, folder: Folder) -> list[Solid]:
        grade = self._grade()
        marks = [0.0]
        for (near, gentle), (far, steep) in pairwise(zip(*grade, strict=True)):
            slopes = np.tan(arc(degrees(atan(gentle)), degrees(atan(steep)))[1:-1])
            marks += [near + (far - near) * (s - gentle) / (steep - gentle) for s in slopes] + [far]
        heights = grade.height(np.array(marks)) - self.depth
        top = [(self.hole + mark, height) for mark, height in zip(marks, heights, strict=True)]
        top[-1] = (top[-1][0], 0.0)
        top += [(self.radius, 0.0)] * bool(self.rim)
        under = [(radius, height - self.thickness) for radius, height in top]
        return [lathe(under + top[::-1]), *self.rim_rail()]
