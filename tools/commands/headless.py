"""Commands that simulate one attempt with no window."""

import typer

commands = typer.Typer()
