"""Commands that open the game's window."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tools.commands.arguments import parse_size, require_suffix

if TYPE_CHECKING:
    from game.screens.app import App
    from game.store.rounds import Round

commands = typer.Typer()

FILM_SUFFIXES = (".gif", ".webp", ".png")


@contextmanager
def game_window(records: bool = True) -> Iterator["App"]:
    """The block gives the game its first screen. The game then runs until it is ended."""
    from game.screens.signals import quitting_on_signals
    from game.screens.startup import running_game

    with running_game(records=records) as app:
        yield app
        with quitting_on_signals() as caught:
            app.run()
    for path in app.files_to_send:
        typer.echo(f"Please send this to the designer: {path}")
    if signal.SIGINT in caught:
        raise typer.Exit(128 + signal.SIGINT)


def start_game(playtest: "Round | None" = None) -> None:
    """With a playtest round, goes straight into it."""
    with game_window() as app:
        from game.screens.title import Title

        title = Title(app)
        app.push(title)
        if playtest:
            title.play_round(playtest)


@commands.command()
def watch(
    replay: Annotated[Path, typer.Argument(help="The replay file.")],
    level: Annotated[
        str | None, typer.Argument(help="Its level's path or name, if that is not installed.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Writes an animated GIF, WebP or PNG, with no window."),
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="Of the animated picture.")] = "640x360",
    fps: Annotated[int, typer.Option(min=1, max=50, help="Of the animated picture.")] = 25,
) -> None:
    """Show a replay, with pause, scrubbing and speed."""
    pixels = parse_size(size)
    if output:
        require_suffix(output, *FILM_SUFFIXES)

    from game.level.catalogue import find_level
    from game.level.load import load_level
    from game.screens.replays import level_of
    from game.store.replay_file import load_replay

    run = load_replay(replay)
    built = load_level((find_level(level) if level else level_of(run)).path)
    if run.level_hash != built.hash:
        typer.echo("The level has changed since this run.", err=True)
    if output:
        from tools.film import save_film

        save_film(output, built, run, pixels, fps)
        return

    from game.screens.viewer import Viewer

    with game_window(records=False) as app:
        app.push(Viewer(app, built, run))
