"""A graph of where the ball can stand and go, and when, that guides the search."""
