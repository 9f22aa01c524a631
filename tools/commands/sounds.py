"""The command that synthesises the game's sound."""

import typer

commands = typer.Typer()
