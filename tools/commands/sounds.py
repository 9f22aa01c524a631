"""The command that synthesises the game's sound."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.paths import ASSETS

commands = typer.Typer()

FILES_A_CORE = 20  # most take less time than a core does to start


@commands.command()
def sounds(
    names: Annotated[
        list[str] | None, typer.Argument(help="Such as dash or slate. All, if left out.")
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", help="The folder for sounds/ and music/.", show_default="the game's"
        ),
    ] = ASSETS,
) -> None:
    """Synthesise the sound effects and music, and print a line for each file."""
    from tools import cores
    from tools.synth.recipes import recipes, remake

    files = {path.stem: path for path in recipes()}
    for name in names or ():
        if name not in files:
            raise typer.BadParameter(f"no sound is named {name!r}. There are: {', '.join(files)}")
    chosen = [path for name, path in files.items() if not names or name in names]
    with cores.spreading(min(cores.count(), len(chosen) // FILES_A_CORE)) as spread:
        for line in spread(partial(remake, folder=output), chosen):
            typer.echo(line)
