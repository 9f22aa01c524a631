"""Commands for playtest rounds and their telemetry."""

import typer

commands = typer.Typer()
