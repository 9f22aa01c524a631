"""The simulation: tilt targets in, states and events out."""
