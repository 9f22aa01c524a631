"""Commands that read the player's save."""

import json
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def progress(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show the save: best times, medals, artifacts and achievements."""
    from game.store.achievements import ACHIEVEMENTS
    from game.store.statistics import lifetime
    from game.store.summary import read_progress, summary

    saved, warnings = read_progress()
    for warning in warnings:
        typer.echo(warning, err=True)
    if as_json:
        typer.echo(json.dumps(summary(saved), indent=2))
        return
    for level_id, level in sorted(saved.levels.items()):
        if level.cleared:
            name = "".join(letter if letter.isprintable() else "?" for letter in level_id)
            time = "cleared" if level.best is None else f"{level.best:.2f} s"
            artifact = "artifact" if level.artifact else ""
            typer.echo(f"{name:<36}{time:>10}  {level.medal or '':<8}{artifact}".rstrip())
    achievements = ("Achievements", f"{len(saved.achievements)} of {len(ACHIEVEMENTS)}")
    for label, value in (*lifetime(saved), achievements):
        typer.echo(f"{label:<36}{value:>10}")
