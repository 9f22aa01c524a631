"""A JSON file as its author typed it: the data, the line of each key, and its problems."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

from game.level import limits
from game.level.problems import LevelError, Place, Problem, quoted, spell

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
# A list of plain numbers is one token: most of a large file is such lists.
_TOKEN = re.compile(rf"({_STRING})(\s*+:)?|\[[-+.,\s\deE]*+\]|[\[\]{{}},]")
_TOO_DEEP = f"brackets are nested beyond the limit of {limits.JSON_DEPTH}"


@dataclass
class Source:
    data: Any
    file: str = ""
    lines: dict[Place, int] = field(default_factory=dict)
    problems: dict[tuple[Place, str], Problem] = field(default_factory=dict)
    reports: int = 0  # repeats included
    content: bytes | None = None  # None if the data came from no file

    def as_file(self) -> dict[str, bytes]:
        if self.content is None:
            return {"level.json": json.dumps(self.data, default=str).encode()}
        return {Path(self.file).name: self.content}

    def line(self, place: Place) -> int:
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 0)

    def report(self, place: Place, message: str) -> None:
        """Notes a problem, once, however many uses of a piece meet it."""
        self.reports += 1
        self.problems[place, message] = Problem(message, spell(place), self.line(place), self.file)
        if len(self.problems) >= limits.PROBLEMS:
            self.fail(Problem("too many problems to go on", file=self.file))

    def stop(self, place: Place, message: str) -> NoReturn:
        """Notes a problem past which nothing more can be learnt."""
        self.fail(Problem(message, spell(place), self.line(place), self.file))

    def fail(self, *last: Problem) -> NoReturn:
        raise LevelError(*sorted(self.problems.values(), key=lambda found: found.line), *last)

    def raise_problems(self) -> None:
        if self.problems:
            self.fail()


def read_limited(path: Path, most_bytes: int) -> bytes:
    """Raises ValueError, with a cause fit to show, if the file cannot be had."""
    try:
        if not path.is_file():
            raise ValueError("not a file" if path.exists() else "no such file")
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from error
    if len(content) > most_bytes:
        raise ValueError(f"the file is over the limit of {most_bytes // 1_000_000} MB")
    return content


def read_source(path: Path) -> Source:
    source, text = _parsed(path)
    _index_lines(source, text)
    return source


def read_data(path: Path) -> Any:
    """Several times as quick, as it finds no lines."""
    return _parsed(path)[0].data


def _parsed(path: Path) -> tuple[Source, str]:
    source = Source(None, str(path))
    try:
        source.content = content = read_limited(path, limits.FILE_BYTES)
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        source.fail(Problem("this is not UTF-8 text; save it as UTF-8", "", line, source.file))
    except ValueError as error:
        source.stop((), str(error))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        source.data = json.loads(text)
    except json.JSONDecodeError as error:
        source.fail(_syntax_problem(text, error)._replace(file=source.file))
    except RecursionError:
        source.stop((), _TOO_DEEP)
    except ValueError:
        source.stop((), "a number has too many digits")
    return source, text


def _syntax_problem(text: str, error: json.JSONDecodeError) -> Problem:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    line = error.lineno
    if not text.strip():
        cause = "the file is empty"
    elif rest.startswith(("//", "/*", "#")):
        cause = 'JSON has no comments; use a "note" key instead'
    elif before.endswith(",") and rest.startswith(("]", "}")):
        cause, line = f"remove the trailing comma before {rest[0]}", before.count("\n") + 1
    elif rest.startswith(("'", "\u201c", "\u201d", "\u2018")):
        cause = 'text goes in straight double quotes, "like this"'
    elif not rest.strip():
        cause = "the file ends too soon; a closing bracket is missing"
    elif "',' delimiter" in error.msg:
        cause = f"a comma or closing bracket is missing before column {error.colno}"
    else:
        cause = f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}"
    return Problem(cause, line=line)


def _index_lines(source: Source, text: str) -> None:
    """Records the line of every key and bracket in valid JSON, and reports repeated keys."""
    trail: list[str | int] = []
    seen: list[set[str]] = []
    line, counted_to = 1, 0
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if mark == ",":
            if isinstance(trail[-1], int):
                trail[-1] += 1
        elif mark in "]}":
            trail.pop()
            seen.pop()
        elif token[2] or mark in "[{":
            line += text.count("\n", counted_to, token.start())
            counted_to = token.start()
            if token[2]:
                trail[-1] = name = json.loads(token[1]) if "\\" in mark else token[1][1:-1]
                source.lines[tuple(trail)] = line
                if name in seen[-1]:
                    source.report(tuple(trail), f"the key {quoted(name)} is repeated")
                seen[-1].add(name)
                continue
            source.lines.setdefault(tuple(trail), line)
            trail.append(0 if mark == "[" else "")
            seen.append(set())
            if len(trail) > limits.JSON_DEPTH:
                source.fail(Problem(_TOO_DEEP, "", line, source.file))
