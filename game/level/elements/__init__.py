"""How elements are written. A new one subclasses `ElementSpec`, named in `game.level.kinds`."""
