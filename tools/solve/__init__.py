"""Finds runs that win a level, using only the tilt."""
