"""A run in the making: a chain of waypoints back to the start."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.sim.state import State, Target
from tools.solve.pilot import Leaping


@dataclass(eq=False, slots=True)
class Waypoint:
    state: State
    parent: "Waypoint | None" = None
    targets: tuple[Target, ...] = ()  # one a tick, since the parent
    leaping: Leaping | None = None
    place: int | None = None

    def back_to(self, root: "Waypoint | None" = None) -> Iterator["Waypoint"]:
        """This one, then each before it, as far as `root`."""
        waypoint: Waypoint | None = self
        while waypoint is not None:
            yield waypoint
            waypoint = None if waypoint is root else waypoint.parent

    def all_targets(self) -> list[Target]:
        return [target for point in reversed(list(self.back_to())) for target in point.targets]
