"""Tools for authors and designers, built on the game."""
