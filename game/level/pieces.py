"""A level's reusable pieces, and the values that each use gives them."""

from typing import Any, NamedTuple

from game.level.census import Census
from game.level.expression import Scope, fill
from game.level.groups import Piece, Use
from game.level.problems import Place, Refusal, unknown
from game.level.source import Source
from game.level.validation import validated, value_of


class Call(NamedTuple):
    parts: list[Any]
    place: Place
    scope: Scope


class Pieces:
    def __init__(self, raw: dict[str, Any], level_scope: Scope, source: Source) -> None:
        self._source = source
        self._level_scope = level_scope
        self._written = {name.strip().lower(): name for name in raw}
        self._pieces = {
            name: validated(Piece, raw[written], level_scope, source, ("pieces", written))
            for name, written in self._written.items()
        }
        self.unused = set(self._pieces)
        sound = {n: (self._written[n], piece.parts) for n, piece in self._pieces.items() if piece}
        self.census = Census(source, sound)
        for name, (written, _) in sound.items():
            self.census.piece(name, ("pieces", written))

    def call(self, use: Use, scope: Scope, place: Place) -> Call | None:
        """None if the piece is unsound, which is already reported."""
        if use.piece not in self._pieces:
            raise Refusal(unknown("piece", use.piece, self._pieces), "piece")
        self.unused.discard(use.piece)
        piece = self._pieces[use.piece]
        if piece is None or use.piece in self.census.circular:
            return None
        home = ("pieces", self._written[use.piece])
        for name in use.arguments:
            if name not in piece.params:
                self._source.report(
                    (*place, "with", name), unknown("parameter", name, piece.params)
                )
        # A piece sees the level's values and its own parameters, and nothing of its caller's.
        inner = dict(self._level_scope)
        for name, default in piece.params.items():
            given = use.arguments.get(name)
            if isinstance(default, str):
                inner[name] = default if given is None else _text(given, scope, name)
            elif given is None:
                inner[name] = value_of(default, inner, self._source, (*home, "params", name))
            else:
                inner[name] = value_of(given, scope, self._source, (*place, "with", name))
        return Call(piece.parts, (*home, "parts"), inner)


def _text(given: Any, scope: Scope, name: str) -> str:
    if not isinstance(given, str):
        raise Refusal("should be text, as its default is", "with", name)
    try:
        return fill(given, scope)
    except ValueError as error:
        raise Refusal(str(error), "with", name) from None
