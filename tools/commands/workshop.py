"""The command that opens a level for editing."""

import typer

from tools.commands.arguments import LevelName

commands = typer.Typer()


@commands.command()
def play(level: LevelName) -> None:
    """Play one level, reloading it whenever it is saved. Prints a line for each attempt."""
    from game.level.catalogue import find_level
    from game.screens.workshop.watcher import Watcher

    found = find_level(level)
    watcher = Watcher(found.path)  # a broken level is reported before any window opens

    from game.screens.startup import game_window

    with game_window() as app:
        from game.screens.workshop.workshop import Workshop

        app.push(Workshop(app, found, watcher))
