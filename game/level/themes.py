"""The names of the themes that a level may ask for."""

from game.paths import LEVELS, home

_BUILT_IN = ("skyscraper", "wireframe", "satellite", "slate")


def theme_names() -> set[str]:
    folders = (LEVELS / "themes", home() / "themes")
    return {
        *_BUILT_IN,
        *(path.stem.lower() for folder in folders for path in folder.glob("*.json")),
    }
