"""Solids. A new shape is a subclass of `Shape` in a file here, named in `game.level.kinds`."""
