"""Ways: the curves that tracks and walls are swept along, and that movers follow."""
