"""Askew, the game."""
