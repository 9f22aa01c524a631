"""Commands that read the player's save."""

import typer

commands = typer.Typer()
