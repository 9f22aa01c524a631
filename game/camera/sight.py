"""What the camera asks about the level's solids. A simulation answers it."""

from typing import Protocol

from game.level.built import Fired
from game.level.space import Vec3


class Sight(Protocol):
    def clear_share(self, origin: Vec3, end: Vec3, time: float, fired: Fired) -> float:
        """The share of the segment that comes before any solid: 1 if it is clear."""

    def buried(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> list[tuple[float, float]]:
        """The stretches in solids, as metres from the origin, nearest first. They may overlap."""


class OpenAir:
    """A sight for which nothing is ever in the way."""

    def clear_share(self, origin: Vec3, end: Vec3, time: float, fired: Fired) -> float:
        return 1.0

    def buried(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> list[tuple[float, float]]:
        return []
