"""What every element's rule is given, and what it must say."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from game.level.built import Element, Fired, Surface
from game.level.space import Pose, Vec3
from game.sim.deeds import age, deeds_of
from game.sim.state import TICK, Event, EventKind, Mind, State

Kind = TypeVar("Kind", bound=Element)

BEAT_TICKS = 12  # between an actor's turns
BEAT = BEAT_TICKS * TICK

# From, to, time and fired switches: the share of that segment before a solid, and its surface.
Ray = Callable[[Vec3, Vec3, float, Fired], tuple[float, Surface | None]]


def anywhere(_element: Element, _ball: Vec3) -> bool:
    """The `touches` of a rule whose `act` decides for itself."""
    return True


class Meeting(NamedTuple):
    """The ball at an element."""

    state: State
    element: int  # index in Level.elements
    pose: Pose  # the element's, now
    ball: Vec3  # in the element's own frame
    velocity: Vec3  # the element's

    def event(self, kind: EventKind, strength: float = 0.0) -> Event:
        return Event(kind, self.state.tick, self.pose.position, self.element, strength)

    @property
    def deeds(self) -> tuple[Event, ...]:
        return deeds_of(self.state.deeds, self.element)


class Turn(NamedTuple):
    """An actor's chance to act, wherever the ball is."""

    state: State
    element: int
    pose: Pose
    deeds: tuple[Event, ...]  # its own
    shown: bool
    ray: Ray

    @property
    def awake(self) -> bool:
        """Whether it may begin anything new."""
        return self.shown and not self.state.outcome

    @property
    def mind(self) -> Mind:
        minds = (mind for mind in self.state.minds if mind.element == self.element)
        return next(minds, Mind(self.element))

    def after(self, seconds: float) -> bool:
        """Whether its latest deed, if it has one, is that old."""
        return not self.deeds or age(self.deeds[-1], self.state.time) > seconds - TICK / 2

    def event(self, kind: EventKind, at: Vec3, strength: float = 0.0) -> Event:
        return Event(kind, self.state.tick, at, self.element, strength)

    def hit(self, origin: Vec3, end: Vec3) -> tuple[float, Surface | None]:
        return self.ray(origin, end, self.state.time, self.state.fired)


class Outlook(NamedTuple):
    """An actor over a short while in which it does nothing new, as seen from a point."""

    point: Vec3
    pose: Pose  # at the start
    deeds: tuple[Event, ...]
    start: float
    seconds: float


@dataclass(frozen=True)
class Rule(Generic[Kind]):
    reach: Callable[[Kind], float]  # how far from the element's spot the ball's centre can touch it
    # Asked each tick about the ball's centre, in the element's own frame. At the speed limit a
    # zone must be 0.5 m thick not to be skipped.
    touches: Callable[[Kind, Vec3], bool]
    act: Callable[[Kind, Meeting], tuple[State, Event | None]]
    acts: Literal["once", "on arrival", "always"]
    think: Callable[[Kind, Turn], Iterable[Event | Mind]] | None = None  # on every beat
    blasted: Callable[[Kind, Turn, Event], Iterable[Event]] | None = None  # by any bomb, anywhere
    # For one with a long reach: it cannot act on a ball within so many metres of the point.
    clearance: Callable[[Kind, Outlook], float] | None = None
