"""Commands that draw levels with no window."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.errors import AskewError
from game.render.quality import Graphics, Quality
from tools.commands.arguments import PICTURE_SIZE, parse_size, require_suffix, seconds_option

commands = typer.Typer()

TILE_SIZE = "480x270"
MOST_SHEET_PIXELS = 200_000_000


@commands.command()
def shot(
    level: Annotated[
        str, typer.Argument(help="A level's path or name, or a folder for a contact sheet.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG or JPEG to write.")],
    view: Annotated[
        Literal["start", "overview", "top"], typer.Option(case_sensitive=False)
    ] = "overview",
    time: Annotated[float, seconds_option("Seconds on the clock, for movers.")] = 0.0,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help=f"{PICTURE_SIZE}, or {TILE_SIZE} for each of a sheet."),
    ] = None,
    quality: Annotated[Quality, typer.Option(case_sensitive=False)] = "low",
    theme: Annotated[str | None, typer.Option(help="Instead of the level's own.")] = None,
    replay: Annotated[
        Path | None, typer.Option(help="Draws a strip of frames along this replay.")
    ] = None,
    frames: Annotated[int, typer.Option(min=2, max=100, help="In a replay's strip.")] = 12,
) -> None:
    """Draw a level, a folder of levels or a replay, with no window."""
    is_folder = Path(level).is_dir()
    pixels = parse_size(size or (TILE_SIZE if is_folder or replay else PICTURE_SIZE))
    require_suffix(output, ".png", ".jpg", ".jpeg")
    if is_folder and replay:
        raise typer.BadParameter("it needs one level, not a folder", param_hint="--replay")

    from game.level.catalogue import find_level, levels_under
    from game.level.load import load_level
    from game.render.offscreen import Studio
    from game.render.theme import load_theme
    from game.store.replay_file import load_replay
    from tools.shot import level_tiles, replay_tiles, save, sheet

    paths = levels_under([Path(level)]) if is_folder else [find_level(level).path]
    if not paths:
        raise AskewError(f"{level}: there are no levels in it")
    if (frames if replay else len(paths)) * pixels[0] * pixels[1] > MOST_SHEET_PIXELS:
        raise typer.BadParameter("the sheet would be too large", param_hint="--size")
    if theme:
        load_theme(theme)

    failures: list[AskewError] = []
    with Studio(pixels, Graphics(quality)) as studio:
        if is_folder:
            picture = sheet(level_tiles(studio, paths, view, time, theme, failures.append), pixels)
        else:
            loaded = load_level(paths[0])
            studio.load(loaded, theme)
            if replay:
                picture = sheet(replay_tiles(studio, loaded, load_replay(replay), frames), pixels)
            else:
                picture = studio.portrait(view, time)
    save(picture, output)
    if failures:
        raise AskewError("\n".join(map(str, failures)))


@commands.command(hidden=True)
def paint(folder: Annotated[Path, typer.Argument(help="Such as levels/themes/pictures.")]) -> None:
    """Paint the clouds, grounds and skies of the shipped themes afresh."""
    from tools.paint import PICTURES
    from tools.shot import save

    for name, painter in PICTURES.items():
        save(painter(), folder / name)
