"""The arguments and options that several commands take, and the checks on them."""

import os
import re
from math import isfinite
from pathlib import Path
from typing import Annotated, Any

import typer

PICTURE_SIZE = "1280x720"
_SIDES = range(16, 8193)  # pixels

LevelName = Annotated[
    str, typer.Argument(metavar="LEVEL", help="A level file, or a shipped level such as simple/01.")
]
LevelPaths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Levels or folders.")]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Cores to use; all by default.")]


def seconds_option(meaning: str) -> Any:
    return typer.Option(metavar="N", min=0, callback=finite, help=meaning)


def finite(number: float) -> float:
    if not isfinite(number):
        raise typer.BadParameter("it must be a finite number")
    return number


def parse_size(text: str) -> tuple[int, int]:
    """Reads the value of a `--size` option."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(int(side) in _SIDES for side in match.groups()):
        problem = f"give it like {PICTURE_SIZE}, each side from {_SIDES[0]} to {_SIDES[-1]}"
        raise typer.BadParameter(problem, param_hint="--size")
    return int(match[1]), int(match[2])


def require_suffix(output: Path, *suffixes: str) -> None:
    """Also keeps a slip of the hand from writing over a level or an export."""
    if output.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"it must end in {' or '.join(suffixes)}", param_hint="--output")


def spare_inputs(output: Path | None, *inputs: Path, option: str = "--output") -> None:
    """Refuses to write over a file that the command reads."""
    # Path.exists raises on a name that is too long.
    if output and os.path.exists(output) and any(map(output.samefile, inputs)):  # noqa: PTH110
        raise typer.BadParameter(f"it would write over {output}", param_hint=option)
