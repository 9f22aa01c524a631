"""Timing the game, and soaking it for faults that only show in the long run."""
