"""Commands that draw levels with no window."""

import typer

commands = typer.Typer()
