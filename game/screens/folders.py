"""Showing the player a folder, as every system hides the game's own."""

import os
import subprocess
import sys
from pathlib import Path

from game.errors import AskewError
from game.screens.language import _
from game.translatable import N_

OPEN_FOLDER = N_("Open the folder")


def open_folder(folder: Path) -> None:
    """In the system's file manager."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _show(folder.resolve())
    except OSError as error:
        raise AskewError(_("{folder} could not be opened.").format(folder=folder)) from error


def _show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], stdout=subprocess.DEVNULL, start_new_session=True)
