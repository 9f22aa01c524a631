"""The `askew` command."""

import io
import os
import sys

import typer

from game.errors import AskewError
from tools.commands import (
    authoring,
    headless,
    measuring,
    pictures,
    playing,
    playtesting,
    rating,
    saves,
    solving,
    sounds,
    workshop,
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for group in (
    workshop,
    playing,
    authoring,
    pictures,
    headless,
    solving,
    rating,
    saves,
    playtesting,
    measuring,
    sounds,
):
    app.add_typer(group.commands)


@app.callback(invoke_without_command=True)
def game(context: typer.Context) -> None:
    """Tilt the world and the ball rolls. With no command, starts the game."""
    if context.invoked_subcommand is None:
        playing.start_game()


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # The matrices here are tiny: a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows lacks most letters
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="askew")
    except AskewError as error:
        typer.echo(error, err=True)
        sys.exit(1)
