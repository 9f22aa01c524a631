"""Commands for writing levels."""

import typer

commands = typer.Typer()
