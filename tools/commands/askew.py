"""Every subcommand, in the order that the help lists them."""

import typer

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

app = typer.Typer(
    help="Tilt the world and the ball rolls. With no command, starts the game.",
    subcommand_metavar="[COMMAND] [ARGS]...",
    add_completion=False,
    pretty_exceptions_enable=False,
)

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
