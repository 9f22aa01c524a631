from game.level.fields import Size, key
from game.level.folder import Folder
from game.level.shapes.box import edge_of_rectangle
from game.level.shapes.meshing import cuboid
from game.level.shapes.shape import Port, Shape, Solid
from game.level.space import Pose


class Block(Shape):
    """A box that stands on the floor, such as a wall or a door. `at` is the middle of its base."""

    size: Size = key(..., "Its width east, its length north and its height.")

    @property
    def stands(self) -> bool:
        return True

    def solids(self, folder: Folder) -> list[Solid]:
        width, length, height = self.size
        return [cuboid((-width / 2, -length / 2, 0), (width / 2, length / 2, height))]

    def entry(self) -> Port:
        return Port(Pose((0, -self.size[1] / 2, 0)))

    def exit(self, bearing: float | None) -> Port:
        return Port(edge_of_rectangle(*self.size, bearing or 0.0).pose)
