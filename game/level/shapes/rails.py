"""The low walls that floors can have along their edges."""

from typing import Annotated, Literal

from game.level.fields import Positive, Some, Word, key
from game.level.shapes.shape import Shape

# A rail sits astride its edge, and wraps a little under the floor.
HALF_WIDTH = 0.12
SKIRT = 0.06

Side = Literal["left", "right", "front", "back", "both", "all", "none"]
Sides = Some[Annotated[Side, Word]]


def has_rail(sides: tuple[Side, ...], side: Side) -> bool:
    return side in sides or "all" in sides or ("both" in sides and side in ("left", "right"))


class Railed(Shape):
    rail_height: Positive = key(0.4, "How far its rails rise above the floor.")
