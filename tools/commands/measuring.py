"""Commands that time and soak the game."""

import typer

commands = typer.Typer()
