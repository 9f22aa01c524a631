from functools import cached_property
from typing import Annotated, Self

import numpy as np
from manifold3d import CrossSection, JoinType, OpType
from pydantic import Field, model_validator

from game.level import limits
from game.level.fields import Count, NotNegative, Point2, Positive, key
from game.level.folder import Folder
from game.level.frame import heading_of
from game.level.problems import Refusal
from game.level.shapes.meshing import prism
from game.level.shapes.rails import HALF_WIDTH, SKIRT, Railed, Sides, has_rail
from game.level.shapes.shape import FACET, THICKNESS, Port, Solid
from game.level.space import Pose, facing

Outline = Annotated[tuple[Point2, ...], Field(min_length=3, max_length=limits.STEPS)]


class Polygon(Railed):
    """A floor of any outline, with holes. `at` is the origin of its points."""

    points: Outline | None = key(None, "Its corners, in order, either way round.")
    sides: Count | None = key(None, "Makes it regular, in place of `points`, with a side south.")
    radius: Positive | None = key(None, "From the centre of a regular one to each corner.")
    holes: tuple[Outline, ...] = key((), "Outlines to leave out of it.", max_length=limits.STEPS)
    round: NotNegative = key(0.0, "Rounds its outer corners to this radius.")
    thickness: Positive = key(THICKNESS, "Its thickness.")
    height: Positive | None = key(None, "Makes it stand this high on `at`, as a wall does.")
    rails: Sides = key((), "The edges that have a rail: `outer`, `inner` (the holes) or `both`.")

    @model_validator(mode="after")
    def _has_one_outline(self) -> Self:
        regular = self.sides is not None, self.radius is not None
        if any(regular) if self.points else not all(regular):
            raise Refusal('give either "points", or "sides" and "radius"')
        if self.sides is not None and not 3 <= self.sides <= 360:
            raise Refusal("should be from 3 to 360", "sides")
        if len(self.points or ()) + sum(map(len, self.holes)) > limits.CORNERS:
            raise Refusal(f"it is over the limit of {limits.CORNERS:,} corners")
        return self

    @property
    def stands(self) -> bool:
        return self.height is not None

    @cached_property
    def _outline(self) -> CrossSection:
        if self.sides and self.radius:
            bearings = np.radians(180 + (np.arange(self.sides) + 0.5) * 360 / self.sides)
            corners = self.radius * np.stack([np.sin(bearings), np.cos(bearings)], axis=1)
        else:
            corners = np.array(self.points)
        outline = CrossSection.even_odd([corners])
        if self.round:
            inset = outline.offset(-self.round, JoinType.Miter)
            return inset.offset(self.round, JoinType.Round, quality=int(360 / FACET))
        return outline

    def solids(self, folder: Folder) -> list[Solid]:
        holes = [CrossSection.even_odd([np.array(hole)]) for hole in self.holes]
        missing = CrossSection.batch_boolean(holes, OpType.Add)
        low, high = (0.0, self.height) if self.height else (-self.thickness, 0.0)
        railed = [self._outline] * has_rail(self.rails, "outer")
        railed += [missing] * (bool(holes) and has_rail(self.rails, "inner"))
        bands = [
            edge.offset(HALF_WIDTH, JoinType.Miter) - edge.offset(-HALF_WIDTH, JoinType.Miter)
            for edge in railed
        ]
        floor = prism(self._outline - missing, low, high)
        return [floor, *(prism(band, low - SKIRT, high + self.rail_height, True) for band in bands)]

    def entry(self) -> Port:
        port = self.exit(180.0)
        return port._replace(pose=port.pose.carrying(Pose(rotation=facing(180))))

    def exit(self, bearing: float | None) -> Port:
        """Where a line from `at` last crosses the outline. If it misses, `at` itself."""
        east, north = np.sin(np.radians(bearing or 0.0)), np.cos(np.radians(bearing or 0.0))
        farthest, port = 0.0, Port(Pose(rotation=facing(bearing or 0.0)))
        for corners in self._outline.to_polygons():
            for (x, y), (dx, dy) in zip(corners, np.roll(corners, -1, 0) - corners, strict=True):
                crossing = east * dy - north * dx
                if crossing > 1e-12 and -1e-9 <= (x * north - y * east) / crossing <= 1 + 1e-9:
                    reach = (x * dy - y * dx) / crossing
                    if reach > farthest:
                        spot = (float(east * reach), float(north * reach), 0.0)
                        pose = Pose(spot, facing(heading_of((dy, -dx, 0.0))))
                        farthest, port = reach, Port(pose, float(np.hypot(dx, dy)), self.thickness)
        return port
