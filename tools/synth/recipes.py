"""Every file that the synthesiser makes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.audio.library import EFFECTS, MUSIC, ROLL_SPEEDS, WIND_SPEEDS, roll_loop, wind_loop
from game.errors import writing
from game.paths import ASSETS
from tools.synth import effects, loops, mixdown
from tools.synth.mastering import loudness, save_ogg
from tools.synth.scores import SCORES
from tools.synth.waves import Signal


def recipes() -> dict[Path, Callable[[], Signal]]:
    """By path within the assets folder."""
    sounds = {name: partial(effects.render_effect, name) for name in effects.EFFECTS}
    for surface in loops.TEXTURES:
        for speed in ROLL_SPEEDS:
            sounds[roll_loop(surface, speed)] = partial(loops.rolling, surface, speed)
    sounds |= {wind_loop(speed): partial(loops.wind, speed) for speed in WIND_SPEEDS}
    music = {name: partial(mixdown.render, score) for name, score in SCORES.items()}
    return {
        folder.relative_to(ASSETS) / f"{name}.ogg": make
        for folder, makers in ((EFFECTS, sounds), (MUSIC, music))
        for name, make in makers.items()
    }


def remake(path: Path, folder: Path) -> str:
    """Makes one of the recipes in a folder, and returns a line about it."""
    sound = recipes()[path]()
    with writing(folder / path):
        state = "written" if save_ogg(folder / path, sound) else "unchanged"
    return f"{path.as_posix():28}{loudness(sound):6.1f} LUFS  peak {abs(sound).max():.2f}  {state}"
