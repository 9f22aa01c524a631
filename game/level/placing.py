"""The keys that every part has, whatever its type."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from game.level.fields import (
    Flag,
    LaterMotion,
    LaterValues,
    Name,
    Number,
    Parts,
    Positive,
    Shorthand,
    Some,
    Spec,
    SurfaceName,
    Vector,
    Word,
    key,
    shown_as,
    to_number,
    to_word,
)
from game.level.problems import Refusal
from game.level.space import ZERO

PREVIOUS = ""  # what `true` stands for where a part's name may go

Caution = Literal["lip", "gap", "floating", "buried"]

_BEARINGS = {"front": 0.0, "right": 90.0, "back": 180.0, "left": 270.0}


def to_reference(value: Any, info: ValidationInfo) -> Any:
    if isinstance(value, bool):
        return PREVIOUS if value else None
    if not isinstance(value, str) or not value.strip():
        raise ValueError("should be true, or a part's name")
    return to_word(value, info)


def _bearing(value: Any, info: ValidationInfo) -> float:
    if isinstance(value, str) and value.lower() in _BEARINGS:
        return _BEARINGS[value.lower()]
    return to_number(value, info)


def _spot(value: Any) -> Any:
    return (
        {"at": value}
        if isinstance(value, list)
        else {"on": value}
        if isinstance(value, str)
        else value
    )


Reference = Annotated[
    str | None, BeforeValidator(to_reference), shown_as("true or name", type=["boolean", "string"])
]
Bearing = Annotated[
    float, BeforeValidator(_bearing), shown_as("side or degrees", type=["number", "string"])
]


class Spot(Spec):
    """A place on the floor. A bare `[x, y, z]` is an `at`, and a bare name is an `on`."""

    at: Vector = key(ZERO, "The point on the floor.")
    heading: Number = key(0.0, "The way to face.")
    on: Name | None = key(None, "Measures `at` and `heading` from this part.")
    along: Number | None = key(None, "Metres along that part, if it is a track or ramp.")


AnySpot = Annotated[Spot, BeforeValidator(_spot), Shorthand(("array", "string"))]


class Placing(Spec):
    """Every part takes these keys."""

    at: Vector = key(ZERO, "Where it is: a point on the floor. With `after` or `on`, an offset.")
    heading: Number = key(0.0, "Degrees clockwise from north that it faces.")
    pitch: Number = key(0.0, "Degrees that its far end is turned up.")
    roll: Number = key(0.0, "Degrees that its right side is turned down.")
    after: Reference = key(
        None, "Starts it where the floor before it in the list ended, or where a named part did."
    )
    exit: Bearing | None = key(
        None,
        "With `after`, where to leave that part: `front`, `left`, `right`, `back` or a bearing.",
    )
    on: Reference = key(
        None, "Measures from the `at` of the floor before it, or of a named part, and rides on it."
    )
    along: Number | None = key(
        None, "Metres along the track that it is `on`, `after` or within. Negative is from the end."
    )
    name: Name | None = key(None, "For `after`, `on` and switches. Many parts may share a name.")
    motion: Some[LaterMotion] = key((), "How it moves. In a list, each is carried by those before.")
    parts: Parts = key([], "Parts that are measured from its `at`, and ride on it.")
    cut: Parts = key([], "Shapes, measured from its `at`, to cut out of it and of its `parts`.")
    repeat: Annotated[
        Any,
        shown_as(
            "[repeat](#repeat)", anyOf=[{"$ref": "#/$defs/Repeat"}, {"type": ["number", "string"]}]
        ),
    ] = key(None, "Makes copies of it.")
    mirror: Annotated[Literal["x", "y", "xy"], Word] | None = key(
        None,
        "Adds its mirror image: `x` swaps east and west, `y` north and south, `xy` makes four. "
        "Within it, `side` is 1 in the original and -1 in a mirror image.",
    )
    let: LaterValues = key({}, "Numbers and lists to name, for use within it.")
    condition: Flag = key(True, "Leaves out the copies for which this is false.", alias="if")
    surface: SurfaceName | None = key(None, "What it and its `parts` are made of.")
    crumbles: Positive | None = key(
        None,
        "Cracks a box, a disc or a regular polygon: it wobbles when touched, and sinks so many "
        "seconds later.",
    )
    trim: Flag | None = key(
        None, "Draws it as a wall or ornament, not a floor. Shapes that stand up are trim anyway."
    )
    hidden: Flag | None = key(
        None, "Absent until shown. Left out, true if some switch shows it and none hides it."
    )
    paused: Flag | None = key(
        None, "Still until started. Left out, true if some switch starts it and none stops it."
    )
    waive: Some[Annotated[Caution, Word]] = key((), "Warnings that are deliberate here.")
    note: Annotated[Any, shown_as("text")] = key(None, "A comment. The game ignores it.")

    @model_validator(mode="after")
    def _has_one_anchor(self) -> Self:
        if self.after is not None and self.on is not None:
            raise Refusal('give "after" or "on", not both', "on")
        if self.exit is not None and self.after is None:
            raise Refusal('"exit" needs "after", to say which part is left', "exit")
        return self
