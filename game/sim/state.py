"""All that one tick hands to the next, and what it reports on the way."""

from typing import Literal, NamedTuple

from game.level.built import Fired, Surface
from game.level.space import Vec3

TICK_RATE = 240
TICK = 1 / TICK_RATE

Target = tuple[int, int]  # the tilt asked for, down toward east and north, in 0.01 degrees
Tilt = tuple[float, float]  # degrees down toward east and north
Outcome = Literal["goal", "fall", "timeout", "crush"]


class Footing(NamedTuple):
    """The ball's touch on a solid."""

    tick: int
    body: int  # index in Level.bodies
    point: Vec3
    normal: Vec3
    velocity: Vec3  # of the solid at that point
    surface: Surface


class State(NamedTuple):
    tick: int
    position: Vec3  # of the ball's centre
    velocity: Vec3
    spin: Vec3  # radians a second
    tilt: Tilt = (0.0, 0.0)
    footing: Footing | None = None  # the latest on a floor, however long ago
    fired: Fired = ()
    spent: frozenset[int] = frozenset()  # elements that act once, and have
    touching: frozenset[int] = frozenset()  # elements that act again only once the ball has left
    outcome: Outcome | None = None
    goal: int | None = None  # which was reached, as an index in Level.elements
    supports: tuple[Footing, ...] = ()  # every floor, wall and ceiling that the ball is against

    @property
    def time(self) -> float:
        """The attempt's clock, in seconds."""
        return self.tick / TICK_RATE

    @property
    def floor(self) -> Footing | None:
        """What the ball is on now; None in the air."""
        footing = self.footing
        return footing if footing is not None and footing.tick == self.tick else None


EventKind = (
    Literal["impact", "landing", "dash", "bump", "switch", "artifact", "section", "hint"] | Outcome
)


class Event(NamedTuple):
    kind: EventKind  # "landing" is on a floor, "impact" on anything steeper
    tick: int
    at: Vec3
    element: int | None = None  # index in Level.elements
    strength: float = 0.0  # m/s of an impact, landing, dash or bump
