"""The parts that only hold other parts."""

from game.level.fields import LaterValues, Name, Parts, Spec, key


class Group(Spec):
    """Holds `parts`, to place, move, repeat or name them together. `after` puts its origin at the
    join, and it ends where its last floor does. An empty one marks a spot."""


class Use(Spec):
    """One of the level's `pieces`, placed as a group is."""

    piece: Name = key(..., "The piece's name.")
    arguments: LaterValues = key({}, "Values for its `params`.", alias="with")


class Piece(Spec):
    """Parts that are written once and used many times."""

    params: LaterValues = key(
        {},
        "Its parameters, each with its default: a number, a list of numbers, or a text to use "
        "as `{name}`.",
    )
    parts: Parts = key(..., "What it is made of.")
    note: str = key("", "A comment. The game ignores it.")
