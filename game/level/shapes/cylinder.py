from game.level.fields import NotNegative, Positive, key
from game.level.folder import Folder
from game.level.shapes.meshing import lathe, side_facet
from game.level.shapes.shape import Shape, Solid


class Cylinder(Shape):
    """A post, a pillar or a cone. `at` is the middle of its base."""

    radius: Positive = key(..., "Its radius at the base.")
    height: Positive = key(..., "Its height.")
    top_radius: NotNegative | None = key(None, "Its radius at the top, if that differs.")

    @property
    def stands(self) -> bool:
        return True

    def solids(self, folder: Folder) -> list[Solid]:
        top = self.radius if self.top_radius is None else self.top_radius
        outline = [(0, 0), (self.radius, 0), *[(top, self.height)] * bool(top), (0, self.height)]
        return [lathe(outline, facet=side_facet(max(self.radius, top)))]
