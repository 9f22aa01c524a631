"""The command that opens a level for editing."""

import typer

commands = typer.Typer()
