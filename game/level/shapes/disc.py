from itertools import pairwise
from math import asin, degrees

from game.level.fields import Positive, Some, key
from game.level.folder import Folder
from game.level.placing import Bearing
from game.level.shapes.meshing import lathe, rectangle, side_facet
from game.level.shapes.rails import HALF_WIDTH, SKIRT, Railed, Sides, has_rail
from game.level.shapes.shape import THICKNESS, Port, Solid
from game.level.space import Pose, facing, rotate


class Round(Railed):
    """A floor with a circular rim."""

    radius: Positive = key(..., "Its outer radius.")
    thickness: Positive = key(THICKNESS, "Its thickness.")
    rails: Sides = key((), "`true` puts a rail round its rim.")
    openings: Some[Bearing] = key((), "Where the rail is open: sides, or compass bearings.")
    opening_width: Positive = key(4.0, "The width of each opening.")

    def rail(self, radius: float, first: float = 0.0, last: float = 360.0) -> list[Solid]:
        """A rail between two bearings, less its openings."""
        outline = rectangle(
            max(radius - HALF_WIDTH, 0),
            radius + HALF_WIDTH,
            -self.thickness - SKIRT,
            self.rail_height,
        )
        half = degrees(asin(min(1.0, self.opening_width / 2 / radius)))
        gaps = sorted((bearing - first) % 360 + first for bearing in self.openings)
        if gaps and last - first >= 360:
            edges = [*gaps, gaps[0] + 360]
        else:
            edges = [first - half, *(gap for gap in gaps if gap <= last), last + half]
        arcs = [(a + half, b - half) for a, b in pairwise(edges)] if gaps else [(first, last)]
        return [lathe(outline, a, b, side_facet(radius), trim=True) for a, b in arcs if b - a > 0.1]

    def rim_rail(self) -> list[Solid]:
        return self.rail(self.radius) if has_rail(self.rails, "outer") else []

    def entry(self) -> Port:
        return Port(Pose((0, -self.radius, 0)), 2 * self.radius, self.thickness, self.radius)

    def exit(self, bearing: float | None) -> Port:
        turn = facing(bearing or 0.0)
        return self.entry()._replace(pose=Pose(rotate(turn, (0, self.radius, 0)), turn))


class Disc(Round):
    """A round floor. `at` is the middle of its top."""

    def solids(self, folder: Folder) -> list[Solid]:
        outline = rectangle(0, self.radius, -self.thickness, 0)
        return [lathe(outline, facet=side_facet(self.radius)), *self.rim_rail()]
