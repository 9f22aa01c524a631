"""Which short sound answers what happened."""

import math
from typing import Literal

from game.level.built import Goal, Level, Switch
from game.sim.state import Event

Cue = Literal[
    "move",
    "confirm",
    "back",
    "refuse",
    "adjust",
    "pause",
    "ready",
    "go",
    "retry",
    "achievement",
    "record",
    "course_clear",
]

FANFARES = frozenset({"goal", "special_goal", "course_clear", "timeout"})  # in keys of their own

# Sections measure progress, and the player never sees them. The rest are seen, and not heard.
SILENT = frozenset({"section", "stand", "walk", "run", "daze", "boss_gone"})
_SOUNDS_LIKE = {"stray": "lob", "swat": "bump", "knock": "clang"}

FAINTEST_HIT = 0.6  # m/s; anything gentler is part of rolling
HARDEST_HIT = 24.0  # m/s; full volume
HIT_WEIGHTS = (("heavy", 13.0), ("firm", 5.0), ("light", FAINTEST_HIT))  # from this many m/s
WARNING_SECONDS = 10
URGENT_SECONDS = 3


def cue_for(event: Event, level: Level | None) -> tuple[str, float] | None:
    """The name of an event's sound, and its gain."""
    if event.kind in SILENT:
        return None
    if event.kind in ("landing", "impact"):
        return _hit(event.kind, event.strength)
    element = level.elements[event.element] if level and event.element is not None else None
    if event.kind == "goal" and isinstance(element, Goal) and element.leads_to:
        return "special_goal", 1.0
    if event.kind == "switch" and isinstance(element, Switch) and element.checkpoint:
        return "checkpoint", 1.0
    return _SOUNDS_LIKE.get(event.kind, event.kind), 1.0


def _hit(kind: str, speed: float) -> tuple[str, float] | None:
    for weight, least_speed in HIT_WEIGHTS:
        if speed >= least_speed:
            return f"{kind}-{weight}", math.sqrt(min(1.0, speed / HARDEST_HIT))
    return None


def warning_for(left_before: float | None, left_now: float | None) -> str | None:
    """A tick as the clock runs down through each of its last seconds."""
    if left_before is None or left_now is None:
        return None
    second = math.ceil(left_now)
    if not 0 < second <= WARNING_SECONDS or math.ceil(left_before) != second + 1:
        return None
    return "warning_urgent" if second <= URGENT_SECONDS else "warning"
