"""Pictures for authors: one level, a sheet of many, or a strip of frames along a replay."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.errors import AskewError, writing
from game.level.built import Level
from game.level.load import load_level
from game.level.space import length
from game.paths import ASSETS
from game.render.offscreen import Standpoint, Studio
from game.sim.replay import Replay
from game.store.files import replacing

GAP = 6  # pixels
CAPTION_HEIGHT = 24
PAPER, LETTERING, WARNING = "#14162a", "#f2f2f8", "#ff8a80"
STEP_S = 1 / 30  # the camera and the trail are moved on in steps this long


class Tile(NamedTuple):
    picture: Image.Image | None  # None if it could not be drawn
    caption: str


def level_tiles(
    studio: Studio,
    paths: Sequence[Path],
    view: Standpoint,
    time: float,
    theme: str | None,
    complain: Callable[[AskewError], None],
) -> list[Tile]:
    tiles = []
    for path in paths:
        label = f"{path.parent.name}/{path.stem}"
        try:
            level = load_level(path)
            studio.load(level, theme)
        except AskewError as error:
            complain(error)
            tiles.append(Tile(None, f"{label}: does not load"))
        else:
            tiles.append(Tile(studio.portrait(view, time), f"{label}: {level.name}"))
    return tiles


def replay_tiles(studio: Studio, level: Level, replay: Replay, count: int) -> list[Tile]:
    """Evenly spaced, from the start to the end, through the player's camera."""
    from game.play.playback import Playback
    from game.sim.simulation import Simulation

    tiles = []
    with Simulation(level) as simulation:
        playback = Playback(simulation, replay)
        interval = replay.seconds / max(count - 1, 1)
        steps = max(ceil(interval / STEP_S), 1)
        for index in range(count):
            for _ in range(steps if index else 0):
                frame = playback.advance(interval / steps)
                studio.renderer.react(frame.events)
                studio.renderer.advance(frame.moment, frame.view, interval / steps)
            moment = playback.frame.moment
            place = ", ".join(f"{each:z.1f}" for each in moment.ball)
            caption = f"{moment.time:.1f} s   {length(moment.velocity):.1f} m/s   at {place}"
            if playback.level_changed:
                caption += "   (level has changed)"
            tiles.append(Tile(studio.picture(moment, playback.frame.view), caption))
    return tiles


def sheet(tiles: Sequence[Tile], size: tuple[int, int]) -> Image.Image:
    """The tiles in a grid, each above its caption."""
    across = ceil(sqrt(len(tiles) * 0.75))
    width, height = size[0] + GAP, size[1] + CAPTION_HEIGHT + GAP
    page = Image.new("RGB", (across * width + GAP, ceil(len(tiles) / across) * height + GAP), PAPER)
    font = ImageFont.truetype(ASSETS / "fonts" / "Kanit-Regular.ttf", CAPTION_HEIGHT * 0.65)
    for index, (picture, caption) in enumerate(tiles):
        x, y = GAP + index % across * width, GAP + index // across * height
        strip = Image.new("RGB", (size[0], CAPTION_HEIGHT), PAPER)
        colour = LETTERING if picture else WARNING
        ImageDraw.Draw(strip).text((2, CAPTION_HEIGHT / 2), caption, colour, font, anchor="lm")
        page.paste(strip, (x, y + size[1]))
        if picture:
            page.paste(picture, (x, y))
    return page


def save(picture: Image.Image, path: Path) -> None:
    """As a PNG or a JPEG, by the suffix."""
    kind = "PNG" if path.suffix.lower() == ".png" else "JPEG"
    with writing(path), replacing(path) as draft:
        picture.save(draft, kind, compress_level=3, quality=90)
