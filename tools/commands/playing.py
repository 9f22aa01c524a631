"""Commands that open the game's window."""

from pathlib import Path
from typing import Annotated

import typer

from tools.commands.arguments import parse_size, require_suffix

commands = typer.Typer()

FILM_SUFFIXES = (".gif", ".webp", ".png")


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

    from game.screens.startup import game_window
    from game.screens.viewer import Viewer

    with game_window(records=False) as app:
        app.push(Viewer(app, built, run))
