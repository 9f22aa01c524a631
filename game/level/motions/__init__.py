"""Motions. A new one is a subclass of `Motion` in a file here, named in `game.level.kinds`."""
