import numpy as np

from game.level.fields import Positive, key
from game.level.folder import Folder
from game.level.frame import Points
from game.level.shapes.meshing import arc, lathe
from game.level.shapes.shape import FACET, Shape, Solid

_ORNAMENT = 1.5  # metres of radius, under which the ball cannot stay on it anyway


class Sphere(Shape):
    """A globe, or a hollow shell to `cut` windows in. `at` is its centre."""

    radius: Positive = key(..., "From its centre to the surface that the ball rolls on.")
    wall: Positive | None = key(None, "Makes it hollow, with a wall this thick outside `radius`.")

    def solids(self, folder: Folder) -> list[Solid]:
        facet = FACET if self.radius >= _ORNAMENT else 3 * FACET
        if self.wall is None:
            return [lathe(_meridian(self.radius, facet), facet=facet)]
        outer = lathe(_meridian(self.radius + self.wall, facet), facet=facet)
        inner = lathe(_meridian(self.radius, facet), facet=facet)
        inside_out = inner.triangles[:, ::-1] + len(outer.vertices)
        return [
            Solid(
                np.vstack([outer.vertices, inner.vertices]),
                np.vstack([outer.triangles, inside_out]),
            )
        ]


def _meridian(radius: float, facet: float) -> Points:
    latitudes = arc(-90, 90, facet)
    outline: Points = radius * np.stack([np.cos(latitudes), np.sin(latitudes)], axis=1)
    outline[[0, -1], 0] = 0
    return outline
