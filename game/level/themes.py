"""The themes that a level may ask for."""

from pathlib import Path

from game.paths import LEVELS, home


def theme_files() -> dict[str, Path]:
    """By name. A user's theme cannot take the place of one that ships."""
    folders = (home() / "themes", LEVELS / "themes")
    return {path.stem.lower(): path for folder in folders for path in sorted(folder.glob("*.json"))}
