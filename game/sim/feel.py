"""The numbers that decide how the ball feels. Every stored proof depends on them."""

from typing import NamedTuple

from game.level.built import Surface

GRAVITY = 35.3  # m/s²
SPIN_INERTIA = 0.1  # of m r². A solid ball's 0.4 would take 2/7 of the tilt's pull.
TWIRL_DAMPING = 4.0  # per second, of spin about the floor's normal
SPEED_LIMIT = 100.0  # m/s. A tick then covers less than the ball's radius, so no wall is skipped.
BOUNCE_THRESHOLD = 2.9  # m/s: a drop of 12 cm does not bounce
WALL_FRICTION = 0.02  # so that a rail guides the ball, and a ram pushes it without jamming
CRUSH_DEPTH = 0.1  # m of overlap that no push can clear
FALL_DEPTH = 4.0  # m below the lowest part


class Material(NamedTuple):
    friction: float
    resistance: float  # share of the speed over the floor that is lost a second
    pull: float  # share of the tilt's sideways pull that the ball feels
    bounce: float  # share of an impact, above the threshold, that comes back


MATERIALS: dict[Surface, Material] = {
    "normal": Material(friction=0.7, resistance=0.6, pull=1.0, bounce=0.5),
    "ice": Material(friction=0.01, resistance=0.05, pull=0.4, bounce=0.5),
    "grip": Material(friction=1.5, resistance=3.5, pull=2.0, bounce=0.25),
    "rough": Material(friction=0.7, resistance=2.6, pull=1.0, bounce=0.25),
    "dead": Material(friction=0.7, resistance=0.6, pull=1.0, bounce=0.0),
    "wallride": Material(friction=0.7, resistance=0.05, pull=1.0, bounce=0.0),
    "lava": Material(friction=0.7, resistance=0.6, pull=1.0, bounce=0.0),
    "spikes": Material(friction=0.7, resistance=0.6, pull=1.0, bounce=0.0),
}
