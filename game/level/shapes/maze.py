from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, NamedTuple, Self

from manifold3d import CrossSection
from pydantic import BeforeValidator, model_validator

from game.level import limits
from game.level.built import Surface
from game.level.fields import Parts, Positive, Shorthand, Spec, SurfaceName, key, shown_as
from game.level.folder import Folder
from game.level.placing import PREVIOUS, to_reference
from game.level.problems import Refusal, quoted
from game.level.shapes.box import edge_of_rectangle
from game.level.shapes.meshing import prism
from game.level.shapes.shape import THICKNESS, Port, Rider, Shape, Solid
from game.level.space import Pose

# A named wall is lower by this share, so that it reads as a gate and can sink right into the floor.
_GATE_DROP = 0.05


Presence = Annotated[
    str | None,
    BeforeValidator(to_reference),
    shown_as("true, false or name", type=["boolean", "string"]),
]


class Cell(Spec):
    """What a character in a maze stands for. A bare name is a named `wall`, and a bare part, or
    list of parts, stands on a floor."""

    wall: Presence = key(None, "Whether it is a wall. A name lets a switch hide, show or move it.")
    floor: Presence = key(PREVIOUS, "Whether it has a floor. This too may be a name.")
    surface: SurfaceName | None = key(None, "What its floor and wall are made of.")
    parts: Parts = key(
        [], "Parts measured from its middle, which can use `cell_x` and `cell_y`, its size."
    )


def _bare_cell(value: Any) -> Any:
    if isinstance(value, str):
        return {"wall": value}
    if isinstance(value, dict) and "type" in value:
        return {"parts": [value]}
    return {"parts": value} if isinstance(value, list) else value


_USUAL = {
    "#": Cell.model_construct(wall=PREVIOUS),
    ".": Cell.model_construct(),
    " ": Cell.model_construct(floor=None),
}


class _Layer(NamedTuple):
    is_wall: bool
    name: str
    surface: Surface | None


class Maze(Shape):
    """Floors and walls drawn as text, north at the top: `#` is a wall, `.` a floor and a space a
    hole. `at` is the middle of it all."""

    rows: tuple[str, ...] = key(..., "The drawing, a text for each row.", min_length=1)
    legend: dict[
        str, Annotated[Cell, BeforeValidator(_bare_cell), Shorthand(("string", "array", "object"))]
    ] = key({}, "What each other character stands for.")
    cell: Positive = key(2.0, "The side of a cell.")
    thin: Positive | None = key(
        None, "Narrows the first, third, fifth... rows and columns to this, for thin walls."
    )
    wall_height: Positive = key(0.8, "The height of its walls.")
    thickness: Positive = key(THICKNESS, "The thickness of its floor.")

    @model_validator(mode="after")
    def _is_legible(self) -> Self:
        if len(self.rows) * max(1, *map(len, self.rows)) > limits.MAZE_CELLS:
            raise Refusal(f"is over the limit of {limits.MAZE_CELLS:,} cells", "rows")
        for mark in self.legend:
            if len(mark) != 1:
                raise Refusal("a legend's key is a single character", "legend", mark)
        for index, row in enumerate(self.rows):
            for mark in sorted(set(row) - self.legend.keys() - _USUAL.keys()):
                raise Refusal(f'{quoted(mark)} is not in the "legend"', "rows", index)
        return self

    def described(self) -> str:
        # The parts in its cells are described as they are placed.
        without_parts = {"legend": {mark: {"parts"} for mark in self.legend}}
        return f"Maze{self.model_dump(exclude_defaults=True, exclude=without_parts)!a}"

    def _lines(self, count: int) -> list[float]:
        sizes = [self.thin if self.thin and index % 2 == 0 else self.cell for index in range(count)]
        return [round(line - sum(sizes) / 2, 9) for line in accumulate(sizes, initial=0.0)]

    @cached_property
    def _grid(self) -> tuple[list[float], list[float]]:
        """The lines between columns, west to east, and between rows, north to south."""
        return self._lines(max(map(len, self.rows))), [-y for y in self._lines(len(self.rows))]

    def _cells(self) -> Iterator[tuple[str, Cell, tuple[float, float, float, float]]]:
        xs, ys = self._grid
        for row, text in enumerate(self.rows):
            for column, mark in enumerate(text):
                cell = self.legend.get(mark) or _USUAL[mark]
                yield mark, cell, (xs[column], xs[column + 1], ys[row + 1], ys[row])

    def solids(self, folder: Folder) -> list[Solid]:
        layers: defaultdict[_Layer, list[list[tuple[float, float]]]] = defaultdict(list)
        for _, cell, (west, east, south, north) in self._cells():
            square = [(west, south), (east, south), (east, north), (west, north)]
            for is_wall, name in ((False, cell.floor), (True, cell.wall)):
                if name is not None:
                    layers[_Layer(is_wall, name, cell.surface)].append(square)
        solids = []
        for (is_wall, name, surface), squares in layers.items():
            height = self.wall_height * (1 - _GATE_DROP * bool(name))
            low, high = (0.0, height) if is_wall else (-self.thickness, 0.0)
            solid = prism(CrossSection(squares).simplify(), low, high)
            solids.append(Solid(solid.vertices, solid.triangles, is_wall, surface, name or None))
        if not solids and not any(self.riders()):
            raise Refusal("it has no floor or wall", "rows")
        return solids

    def riders(self) -> Iterator[Rider]:
        for mark, cell, (west, east, south, north) in self._cells():
            if cell.parts:
                pose = Pose(((west + east) / 2, (south + north) / 2, 0.0))
                size = {"cell_x": round(east - west, 9), "cell_y": round(north - south, 9)}
                yield Rider(cell.parts, ("legend", mark, "parts"), pose, size)

    def entry(self) -> Port:
        xs, ys = self._grid
        return Port(Pose((0, ys[-1], 0)), 2 * xs[-1], self.thickness)

    def exit(self, bearing: float | None) -> Port:
        xs, ys = self._grid
        return edge_of_rectangle(2 * xs[-1], 2 * ys[0], self.thickness, bearing or 0.0)
