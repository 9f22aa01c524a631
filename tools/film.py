"""A replay as an animated picture."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path

from PIL.Image import Dither, Image, Resampling

from game.errors import AskewError, writing
from game.level.built import Level
from game.play.playback import AFTERMATH_SECONDS, Playback
from game.render.offscreen import Studio
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.store.files import replacing

MOST_PIXELS = 500_000_000  # in all frames together, as the encoders hold them all
PALETTE_SAMPLE = (160, 90)  # pixels


def save_film(path: Path, level: Level, replay: Replay, size: tuple[int, int], fps: int) -> None:
    """The format goes by the suffix of `path`."""
    count = ceil((replay.seconds + (AFTERMATH_SECONDS if replay.outcome else 0)) * fps) + 1
    if count * size[0] * size[1] > MOST_PIXELS:
        raise AskewError(f"{count} frames of that size are too many: lower --size or --fps")
    with writing(path), replacing(path) as draft:
        kind, pictures = path.suffix[1:].upper(), _pictures(level, replay, size, fps, count)
        first, *rest = map(_paletted, pictures) if kind == "GIF" else pictures
        first.save(draft, kind, save_all=True, append_images=rest, duration=1000 / fps, loop=0)


def _pictures(
    level: Level, replay: Replay, size: tuple[int, int], fps: int, count: int
) -> Iterator[Image]:
    with Simulation(level) as simulation, Studio(size) as studio:
        studio.load(level)
        playback = Playback(simulation, replay)
        for index in range(count):
            frame = playback.advance(1 / fps if index else 0.0)
            studio.renderer.react(frame.events)
            yield studio.picture(frame.moment, frame.view, 1 / fps)


def _paletted(picture: Image) -> Image:
    """Choosing the colours from every pixel would take far longer than drawing them."""
    palette = picture.resize(PALETTE_SAMPLE, Resampling.NEAREST).quantize()
    return picture.quantize(palette=palette, dither=Dither.NONE)
