"""The level that `askew new` writes."""

import json
import re
from itertools import count
from pathlib import Path

from game.errors import AskewError
from game.level.catalogue import slug, user_folder
from game.paths import LEVELS

_STARTER = """{
  "$schema": SCHEMA,
  "format": 1,
  "name": NAME,
  "idea": "Round a bend, then ride the ferry.",
  "theme": "skyscraper",
  "time_limit": 60,
  "start": {"at": [0, 0, 0], "heading": 0},
  "parts": [
    {"type": "disc", "radius": 4},
    {"type": "track", "after": true, "width": 4, "rails": "both", "steps": [
      {"straight": 6},
      {"turn": 90, "radius": 8, "rise": -1.5},
      {"straight": 4}
    ]},
    {"type": "box", "after": true, "size": [4, 5, 0.5], "surface": "grip", "rails": "both",
     "motion": {"type": "slide", "by": [0, 6, 0], "period": 7, "pause": 1.5}},
    {"type": "box", "after": true, "at": [0, 6, 0], "size": [8, 8, 0.5]},
    {"type": "goal", "on": true, "at": [0, 1, 0]},
    {"type": "artifact", "on": true, "at": [3, -3, 0]}
  ]
}
"""


def write_starter(path: Path | None) -> Path:
    """Never replaces a file. Given a folder, or nothing, it chooses a name that is free."""
    try:
        if path is None or path.is_dir():
            names = (f"new-level{f'-{n}' * (n > 1)}.json" for n in count(1))
            path = next(
                free for name in names if not (free := (path or user_folder()) / name).exists()
            )
        elif path.suffix.lower() != ".json":
            path = path.with_name(f"{path.name}.json")
        title = re.sub(r"[-_\s]+", " ", slug(path)).strip().title() or "Untitled"
        text = _STARTER.replace("NAME", json.dumps(title, ensure_ascii=False), 1)
        text = text.replace("SCHEMA", json.dumps((LEVELS / "level.schema.json").as_uri()), 1)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", errors="replace") as file:
            file.write(text)
    except FileExistsError as error:
        raise AskewError(f"{error.filename} already exists, and was left as it is") from error
    except OSError as error:
        raise AskewError(f"{path} cannot be written: {error.strerror}") from error
    return path
