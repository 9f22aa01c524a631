"""The names and form of the sound files: the contract between the game and its synthesiser."""

import zlib
from functools import cache
from pathlib import Path

from game.level.built import Surface
from game.paths import ASSETS

SAMPLE_RATE = 44100
EFFECTS = ASSETS / "sounds"
MUSIC = ASSETS / "music"
MUSIC_PEAK = 0.95  # no decoded sample of any music is larger
# Ogg is lossy, so a loop's two ends would not quite meet. Its file therefore runs on into this many
# frames of its own start, to be blended when it is read.
LOOP_OVERLAP = 512

MENU_MUSIC = "menu"
_BORROWED_MUSIC = ("skyscraper", "wireframe", "satellite", "slate")

# The mixer cannot bend pitch, so each loop is made at several speeds, which are blended.
ROLL_SPEEDS = (3.0, 9.0, 24.0)  # m/s
WIND_SPEEDS = (20.0, 60.0)  # m/s
_SOUNDS_LIKE = {"wallride": "ice", "lava": "dead", "spikes": "rough"}


@cache
def roll_loop(surface: Surface, speed: float) -> str:
    return f"roll-{_SOUNDS_LIKE.get(surface, surface)}-{speed:.0f}"


@cache
def wind_loop(speed: float) -> str:
    return f"wind-{speed:.0f}"


def is_loop(path: Path) -> bool:
    return path.parent.name == MUSIC.name or path.stem.startswith(("roll-", "wind-"))


def music_file(theme: str) -> Path:
    """A theme with no music of its own borrows another's, always the same."""
    own = {path.stem: path for path in MUSIC.glob("*.ogg")}
    borrowed = _BORROWED_MUSIC[zlib.crc32(ascii(theme).encode("ascii")) % len(_BORROWED_MUSIC)]
    return own.get(theme, MUSIC / f"{borrowed}.ogg")
