"""The command that synthesises the game's sound."""

from pathlib import Path
from typing import Annotated

import typer

from game.errors import AskewError
from game.paths import ASSETS

commands = typer.Typer()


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
    from tools.synth.mastering import loudness, save_ogg
    from tools.synth.recipes import recipes

    makers = recipes()
    known = [path.stem for path in makers]
    for name in names or ():
        if name not in known:
            raise typer.BadParameter(f"no sound is named {name!r}. There are: {', '.join(known)}")
    for path, make in makers.items():
        if names and path.stem not in names:
            continue
        sound = make()
        try:
            state = "written" if save_ogg(output / path, sound) else "unchanged"
        except OSError as error:
            raise AskewError(f"Cannot write {output / path}: {error.strerror}") from error
        figures = f"{loudness(sound):6.1f} LUFS  peak {abs(sound).max():.2f}"
        typer.echo(f"{path.as_posix():28}{figures}  {state}")
