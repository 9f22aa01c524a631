"""Every file that the synthesiser makes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.audio.library import EFFECTS, MUSIC, ROLL_SPEEDS, WIND_SPEEDS, roll_loop, wind_loop
from game.paths import ASSETS
from tools.synth import effects, loops, mixdown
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
