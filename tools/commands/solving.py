"""Commands that search for ways to win."""

import typer

commands = typer.Typer()
