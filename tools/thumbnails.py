"""Draws the thumbnails that ship and are missing, and removes those of levels that have changed.

python -m tools.thumbnails

To draw them all again, after a change to the look, delete their folder first.
"""

from contextlib import ExitStack

from game.level.catalogue import levels_under
from game.paths import LEVELS
from game.render.offscreen import Studio
from game.screens.thumbnails import SHIPPED, SIZES, paint, shipped_file


def main() -> None:
    levels = levels_under([LEVELS])
    wanted = {shipped_file(level, view): (level, view) for level in levels for view in SIZES}
    for stale in set(SHIPPED.glob("*/*")) - wanted.keys():
        stale.unlink()
    with ExitStack() as stack:
        studios = {view: stack.enter_context(Studio(size)) for view, size in SIZES.items()}
        for file, (level, view) in wanted.items():
            if not file.exists():
                paint(studios[view], level, view, file)


if __name__ == "__main__":
    main()
