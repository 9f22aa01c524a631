"""Ways from one place to another that are not a plain hop across one body."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.level.space import Vec3
from tools.arrays import Floats, Ints

ANY_LAYER = -1
NO_LEAP = -1


class Leap(NamedTuple):
    """A move that, once begun, must be seen through: a run at an edge or a pad, then a flight."""

    rig: int  # which carries `through` and `direction`
    through: Vec3  # the ball's centre at the edge or pad
    direction: Vec3
    speed: float  # there, over the floor
    throttle: float | None = None  # share of full tilt along the way after; None aims to land

    @property
    def is_jump(self) -> bool:
        return self.throttle is None


class Links(NamedTuple):
    layer: Ints  # at which it may be taken
    start: Ints
    end: Ints
    layers: Ints  # that it takes
    risk: Floats  # its cost beyond that time
    leap: Ints  # index in the atlas's leaps

    def only(self, chosen: Ints | slice) -> "Links":
        return Links(*(column[chosen] for column in self))  # type: ignore[arg-type]


def links_of(
    layer: Ints | int, start: Ints, end: Ints, layers: Ints | int, risk: Floats, leap: Ints | int
) -> Links:
    return Links(*np.broadcast_arrays(layer, start, end, layers, risk, leap))


def joined(groups: Sequence[Links]) -> Links:
    none = np.zeros(0, dtype=int)
    groups = [Links(none, none, none, none, np.zeros(0), none), *groups]
    return Links(*(np.concatenate(column) for column in zip(*groups, strict=True)))
