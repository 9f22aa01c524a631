"""The low walls that floors can have along their edges."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator

from game.level.fields import Positive, Some, Word, key, shown_as
from game.level.shapes.shape import Shape

# A rail sits astride its edge, and wraps a little under the floor.
HALF_WIDTH = 0.12
SKIRT = 0.06

Side = Literal["left", "right", "front", "back", "inner", "outer", "both", "all", "none"]


def _all_if_true(value: Any) -> Any:
    return "all" if value is True else "none" if value is False else value


_SHOWN = shown_as("sides", anyOf=[{"enum": list(get_args(Side))}, {"type": ["string", "boolean"]}])
Sides = Some[Annotated[Side, Word, BeforeValidator(_all_if_true), _SHOWN]]


def has_rail(sides: tuple[Side, ...], *wanted: Side) -> bool:
    return any(
        side in sides or "all" in sides or ("both" in sides and side not in ("front", "back"))
        for side in wanted
    )


class Railed(Shape):
    rail_height: Positive = key(0.4, "How far its rails rise above the floor.")

    def rail_heights(
        self, sides: tuple[Side, ...], left: Side = "left", right: Side = "right"
    ) -> tuple[float, float]:
        return self.rail_height * has_rail(sides, left), self.rail_height * has_rail(sides, right)
