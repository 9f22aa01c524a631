"""Sections and hints: unseen spheres that only report that the ball came by."""

from game.level.built import Hint, Section
from game.level.space import length
from game.sim.elements.rule import Rule
from game.sim.state import EventKind


def _marker(kind: EventKind) -> Rule[Section | Hint]:
    return Rule(
        reach=lambda marker: marker.radius,
        touches=lambda marker, ball: length(ball) < marker.radius,
        act=lambda _, meeting: (meeting.state, meeting.event(kind)),
        acts="once",
    )


SECTION = _marker("section")
HINT = _marker("hint")
