"""What is wrong with a file, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from game.errors import AskewError

Place = tuple[str | int, ...]  # the keys and indices that lead to a value in a file

_QUOTED_LENGTH = 60
_MOST_CANDIDATES = 300


class Problem(NamedTuple):
    message: str
    place: str = ""
    line: int = 0  # 0 where it is not known
    file: str = ""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.file and self.line else self.file
        text = ": ".join(filter(None, (where, self.place, self.message)))
        # A stranger's file must not be able to send escape codes to a terminal.
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class LevelError(AskewError):
    """A level or course that cannot be used. Its text has a line for each problem."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(ValueError):
    """One fault in a part. `within` leads from the part to the key at fault."""

    def __init__(self, message: str, *within: str | int) -> None:
        super().__init__(message)
        self.within: Place = within


def spell(place: Place) -> str:
    """A place as authors read it, such as `parts[2].motion`."""
    steps = (
        f"[{step}]" if isinstance(step, int) else f".{step[:_QUOTED_LENGTH]}" for step in place
    )
    return "".join(steps).removeprefix(".")


def quoted(text: object) -> str:
    text = str(text).encode("utf-8", "replace").decode("utf-8")
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[:_QUOTED_LENGTH]}..."'


def nearest(word: object, known: Iterable[str]) -> str | None:
    matches = get_close_matches(
        str(word)[:_QUOTED_LENGTH].lower(), list(islice(known, _MOST_CANDIDATES)), n=1
    )
    return matches[0] if matches else None


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Says that there is no such thing, and what may have been meant."""
    choices = sorted(known)
    if match := nearest(word, choices):
        return f"unknown {what} {quoted(word)}; did you mean {quoted(match)}?"
    listed = f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 30 else ""
    return f"unknown {what} {quoted(word)}{listed}"
