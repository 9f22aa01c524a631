"""What every element's rule is given, and what it must say."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from game.level.built import Element
from game.level.space import Pose, Vec3
from game.sim.state import Event, EventKind, State

Kind = TypeVar("Kind", bound=Element)


class Meeting(NamedTuple):
    """The ball at an element."""

    state: State
    element: int  # index in Level.elements
    pose: Pose  # the element's, now
    ball: Vec3  # in the element's own frame
    velocity: Vec3  # the element's

    def event(self, kind: EventKind, strength: float = 0.0) -> Event:
        return Event(kind, self.state.tick, self.pose.position, self.element, strength)


@dataclass(frozen=True)
class Rule(Generic[Kind]):
    reach: Callable[[Kind], float]  # how far from the element's spot the ball's centre can touch it
    # Asked each tick about the ball's centre, in the element's own frame. At the speed limit a
    # zone must be 0.5 m thick not to be skipped.
    touches: Callable[[Kind, Vec3], bool]
    act: Callable[[Kind, Meeting], tuple[State, Event]]
    acts: Literal["once", "on arrival", "always"]
