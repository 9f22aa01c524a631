"""Showing the player a folder, as every system hides the game's own."""

from contextlib import suppress
from pathlib import Path

from game.errors import AskewError
from game.screens.language import _
from game.translatable import N_

OPEN_FOLDER = N_("Open the folder")


def open_folder(folder: Path) -> None:
    """In the system's file manager."""
    import webbrowser  # too slow to load before the first frame

    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if webbrowser.open(folder.resolve().as_uri()):
            return
    raise AskewError(_("{folder} could not be opened.").format(folder=folder))
