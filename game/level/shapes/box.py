from math import copysign, cos, radians, sin

from game.level.fields import Size, key
from game.level.folder import Folder
from game.level.frame import heading_of
from game.level.shapes.meshing import cuboid
from game.level.shapes.rails import HALF_WIDTH, SKIRT, Railed, Side, Sides, has_rail
from game.level.shapes.shape import Port, Solid
from game.level.space import NORTH, Pose, facing, rotate

_CLOCKWISE: tuple[Side, ...] = ("front", "right", "back", "left")


def edge_of_rectangle(width: float, length: float, thickness: float, bearing: float) -> Port:
    """Where a line from the middle meets the edge, facing squarely out."""
    east, north = sin(radians(bearing)), cos(radians(bearing))
    if abs(east) * length > abs(north) * width:
        x = copysign(width / 2, east)
        return Port(Pose((x, x * north / east, 0), facing(copysign(90, east))), length, thickness)
    y = copysign(length / 2, north)
    return Port(Pose((y * east / north, y, 0), facing(0 if north > 0 else 180)), width, thickness)


class Box(Railed):
    """A rectangular floor. `at` is the middle of its top."""

    size: Size = key(..., "Its width east, its length north and its thickness.")
    rails: Sides = key(
        (), "Its railed edges: `left`, `right`, `both` of those, `front`, `back`, `all`."
    )

    def solids(self, folder: Folder) -> list[Solid]:
        x, y, thickness = self.size[0] / 2, self.size[1] / 2, self.size[2]
        left, right, back, front = (
            has_rail(self.rails, s) for s in ("left", "right", "back", "front")
        )
        half, low, high = HALF_WIDTH, -thickness - SKIRT, self.rail_height
        south, north = -y - half * back, y + half * front
        spans = [
            (left, -x - half, south, -x + half, north),
            (right, x - half, south, x + half, north),
            (back, -x, -y - half, x, -y + half),
            (front, -x, y - half, x, y + half),
        ]
        rails = [cuboid((w, s, low), (e, n, high), True) for has, w, s, e, n in spans if has]
        return [cuboid((-x, -y, -thickness), (x, y, 0)), *rails]

    def entry(self) -> Port:
        width, length, thickness = self.size
        return Port(
            Pose((0, -length / 2, 0)), width, thickness, rails=self.rail_heights(self.rails)
        )

    def exit(self, bearing: float | None) -> Port:
        port = edge_of_rectangle(*self.size, bearing or 0.0)
        quarter = round(heading_of(rotate(port.pose.rotation, NORTH)) / 90)
        beside = _CLOCKWISE[(quarter - 1) % 4], _CLOCKWISE[(quarter + 1) % 4]
        return port._replace(rails=self.rail_heights(self.rails, *beside))
