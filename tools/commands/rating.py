"""Commands that measure difficulty with bots."""

import typer

commands = typer.Typer()
