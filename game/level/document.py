"""The top of a level file."""

from typing import Annotated, Any, Literal

from game.level.fields import (
    LaterValues,
    Line,
    Name,
    Parts,
    Positive,
    Some,
    Spec,
    Word,
    key,
    shown_as,
)
from game.level.placing import AnySpot

FORMAT = 1

RatingFlag = Literal["shortcut", "hold_forward"]


class Document(Spec):
    """A level for Askew."""

    schema_address: str = key("", "Where an editor finds the schema.", alias="$schema")
    format: Annotated[Any, shown_as("1", const=FORMAT)] = key(..., "The version of this format.")
    name: Line = key(..., "What players see it called.", min_length=1)
    idea: Line = key("", "Its one idea, in a sentence.")
    author: Line = key("", "Who made it.")
    theme: Name = key(
        "skyscraper", "`skyscraper`, `wireframe`, `satellite`, `slate`, `magma` or your own."
    )
    time_limit: Positive = key(60.0, "Seconds allowed.")
    par: Positive | None = key(None, "Seconds that a good run takes.")
    start: AnySpot = key(..., "Where the ball begins, and the way that the camera faces.")
    let: LaterValues = key({}, "Numbers and lists to name, for use anywhere in the level.")
    pieces: Annotated[
        dict[str, Any],
        shown_as("{name: piece}", type="object", additionalProperties={"$ref": "#/$defs/Piece"}),
    ] = key({}, "Reusable pieces, by name.")
    parts: Parts = key(..., "Its shapes, elements and groups.")
    route: tuple[AnySpot, ...] = key((), "Spots on the way to the goal, in order, for the solver.")
    waive: Some[Annotated[RatingFlag, Word]] = key((), "Flags of `askew rate` that are intended.")
    note: Annotated[Any, shown_as("text")] = key(None, "A comment. The game ignores it.")
