"""All that one tick hands to the next, and what it reports on the way."""

from functools import partial
from typing import Literal, NamedTuple

from game.level.built import Fired, Surface
from game.level.space import ZERO, Vec3

TICK_RATE = 240
TICK = 1 / TICK_RATE

Target = tuple[int, int]  # the tilt asked for, down toward east and north, in 0.01 degrees
Tilt = tuple[float, float]  # degrees down toward east and north
Outcome = Literal["goal", "fall", "timeout", "crush", "burn", "spike"]

# fmt: off
# What actors do. Each one's pose is a pure function of its latest deeds and the clock, so the
# events of a replay are all that it takes to show them again.
DeedKind = Literal[
    "lob", "stray", "bomb", "blast", "dive", "rise", "whirl",
    "stand", "walk", "run", "alert", "search", "wind_up", "shove", "knock", "daze", "rout",
    "roar", "gape", "boss_hit", "boss_gone",
]
EventKind = Literal[
    "impact", "landing", "dash", "bump", "switch", "artifact", "section", "hint",
    "crack", "collapse", "smash", "splash", "swat", "clang", "ride",
] | DeedKind | Outcome
# fmt: on


class Event(NamedTuple):
    kind: EventKind  # "landing" is on a floor, "impact" on anything steeper
    tick: int
    at: Vec3  # of a throw, where it will land
    element: int | None = None  # index in Level.elements
    strength: float = 0.0  # m/s of a hit or a kick; seconds of a throw; the heading of a guard


Deeds = tuple[tuple[Event, ...], ...]  # the latest few of each actor that has any, oldest first


class Mind(NamedTuple):
    """What an actor remembers and nobody sees."""

    element: int
    chasing: bool = False
    tally: int = 0  # a guard's thoughts since it saw or lost the ball; a boss's throws
    spot: Vec3 = ZERO  # where it last saw the ball
    leg: int = 0  # of its patrol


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
    supports: tuple[Footing, ...] = ()  # every floor, wall and ceiling that the ball is against
    fired: Fired = ()
    spent: frozenset[int] = frozenset()  # elements that act once, and have
    touching: frozenset[int] = frozenset()  # elements that act again only once the ball has left
    outcome: Outcome | None = None
    goal: int | None = None  # which was reached, as an index in Level.elements
    deeds: Deeds = ()
    minds: tuple[Mind, ...] = ()
    foe: Vec3 | None = None  # the mouth of the boss that stands now
    rode: int | None = None  # the tick of the latest event of a wall-ride

    @property
    def time(self) -> float:
        """The attempt's clock, in seconds."""
        return self.tick / TICK_RATE

    @property
    def floor(self) -> Footing | None:
        """What the ball is on now; None in the air."""
        footing = self.footing
        return footing if footing is not None and footing.tick == self.tick else None


STORY_BEGINS = State._fields.index("fired")  # the fields before it are the ball's own motion

# Each takes a tuple of all the fields, and is twice as quick as the class. Every tick makes both.
new_footing = partial(tuple.__new__, Footing)
new_state = partial(tuple.__new__, State)
