"""Where shipped files and the user's files are."""

import os
from pathlib import Path

import platformdirs

# A checkout and an installed wheel both keep these folders beside the package.
_SHIPPED = Path(__file__).resolve().parent.parent
LEVELS = _SHIPPED / "levels"
SHADERS = _SHIPPED / "shaders"
ASSETS = _SHIPPED / "game" / "assets"


def home() -> Path:
    """The folder that holds all of the user's data. It may not exist yet."""
    return Path(os.environ.get("ASKEW_HOME") or platformdirs.user_data_dir("Askew", False))
