"""Commands that open the game's window."""

import typer

commands = typer.Typer()
