"""Copies of a part: in a line, a ring or a grid."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pydantic import model_validator

from game.level.expression import Scope
from game.level.fields import Axis, Count, Counts2, Flag, Number, Spec, Vector, key
from game.level.problems import Refusal
from game.level.space import AT_REST, NORTH, UP, ZERO, Pose, about, rotate, scale


class Copy(NamedTuple):
    values: Scope
    offset: Pose = AT_REST  # from the part's `at`


class Repeat(Spec):
    """Makes copies of a part. Within it, `i` counts the copies from 0, `n` is their number and
    `t` runs from 0 in the first to 1 in the last. In a grid, `i` is the column and `j` the row.
    With `"after": true`, each copy follows the one before. A bare number is a `count`."""

    count: Count | None = key(None, "How many copies, in a line or a ring.")
    grid: Counts2 | None = key(None, "Columns and rows, in place of `count`.")
    step: Vector = key(ZERO, "From each copy to the next. In a grid, x parts columns and y rows.")
    centred: Flag = key(False, "Puts the middle of the line or grid at `at`, not the first copy.")
    radius: Number | None = key(
        None, "Makes a ring round `at`, clockwise from north, with each copy facing outward."
    )
    turn: Number | None = key(None, "Degrees round the ring between copies; even if left out.")
    first: Number = key(0.0, "Degrees round the ring to the first copy.", alias="from")
    axis: Axis = key(UP, "The ring's axis. About [0, 1, 0], the first copy is on top.")
    index: str = key("i", "Another name for `i`, for a repeat within a repeat.", alias="as")

    @model_validator(mode="after")
    def _one_pattern(self) -> Self:
        if (self.count is None) == (self.grid is None):
            raise Refusal('give either "count" or "grid"')
        return self

    @property
    def shape(self) -> tuple[int, int]:
        return self.grid or (self.count or 0, 1)

    def copies(self) -> Iterator[Copy]:
        columns, rows = self.shape
        total = columns * rows
        even = 0.0 if self.radius is None else 360 / max(total, 1)
        turn = even if self.turn is None else self.turn
        outward = UP if abs(self.axis[2]) < 0.5 else NORTH
        for number in range(total):
            row, column = divmod(number, columns)
            values = {self.index: column, "n": total, "t": number / max(total - 1, 1)}
            across = column - self.centred * (columns - 1) / 2
            x, y, z = scale(self.step, across)
            if self.grid:
                values["j"] = row
                up = row - self.centred * (rows - 1) / 2
                y, z = self.step[1] * up, self.step[2] * up
            rotation = about(self.axis, -self.first - turn * number)
            out = rotate(rotation, scale(outward, self.radius or 0.0))
            yield Copy(values, Pose((x + out[0], y + out[1], z + out[2]), rotation))
