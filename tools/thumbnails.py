"""Draws the thumbnails that ship and are missing, and removes those of levels that have changed.

python -m tools.thumbnails

To draw them all again, after a change to the look, delete their folder first.
"""

from game.level.catalogue import levels_under
from game.paths import LEVELS
from game.render.offscreen import Studio
from game.screens.thumbnails import SHIPPED, SIZES, paint, shipped_file


def main() -> None:
    for view, size in SIZES.items():
        wanted = {shipped_file(level, view): level for level in levels_under([LEVELS])}
        for stale in set((SHIPPED / view).glob("*")) - wanted.keys():
            stale.unlink()
        with Studio(size) as studio:
            for file, level in wanted.items():
                if not file.exists():
                    paint(studio, level, view, file)


if __name__ == "__main__":
    main()
