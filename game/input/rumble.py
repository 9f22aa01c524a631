"""What the hands feel of the event stream."""

from collections.abc import Iterable
from typing import NamedTuple

from game.sim.state import Event, EventKind

GENTLE_KNOCK = 2.5  # m/s; anything softer is not felt
HARD_KNOCK = 18.0  # m/s; felt at full strength


class Pulse(NamedTuple):
    low: float  # the heavy motor, 0 to 1
    high: float  # the light one
    seconds: float

    @property
    def strength(self) -> float:
        return max(self.low, self.high)


SAMPLE_PULSE = Pulse(0.8, 0.8, 0.15)  # felt as the option is changed

_KNOCKS: dict[EventKind, Pulse] = {
    "landing": Pulse(1.0, 0.4, 0.12),
    "impact": Pulse(0.8, 1.0, 0.09),
}
_CUES: dict[EventKind, Pulse] = {
    "dash": Pulse(0.4, 0.9, 0.25),
    "bump": Pulse(0.8, 0.8, 0.12),
    "switch": Pulse(0.5, 0.2, 0.08),
    "artifact": Pulse(0.0, 0.6, 0.2),
    "goal": Pulse(0.5, 0.8, 0.4),
    "fall": Pulse(0.35, 0.0, 0.3),
    "timeout": Pulse(0.5, 0.0, 0.3),
    "crush": Pulse(1.0, 1.0, 0.35),
    "burn": Pulse(0.6, 1.0, 0.35),
    "spike": Pulse(1.0, 1.0, 0.25),
    "crack": Pulse(0.25, 0.0, 0.08),
    "smash": Pulse(0.9, 0.6, 0.15),
    "blast": Pulse(0.8, 0.3, 0.3),
    "swat": Pulse(0.9, 0.9, 0.15),
    "clang": Pulse(0.6, 1.0, 0.12),
    "knock": Pulse(0.9, 0.5, 0.15),
    "ride": Pulse(0.0, 0.3, 0.1),
    "dive": Pulse(0.2, 0.7, 0.2),
    "roar": Pulse(0.6, 0.0, 0.8),
    "boss_hit": Pulse(1.0, 0.8, 0.6),
}


class Rumble:
    def __init__(self) -> None:
        self._strength = self._seconds_left = 0.0  # of the pulse that is playing

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def pulse_for(self, events: Iterable[Event]) -> Pulse | None:
        """A new pulse replaces the one playing, so a light one must not cut a heavy one short."""
        pulses = filter(None, map(_pulse, events))
        pulse = max(pulses, key=lambda pulse: pulse.strength, default=None)
        if pulse is None or (self._seconds_left > 0 and pulse.strength < self._strength):
            return None
        self._strength, self._seconds_left = pulse.strength, pulse.seconds
        return pulse


def _pulse(event: Event) -> Pulse | None:
    knock = _KNOCKS.get(event.kind)
    if knock is None:
        return _CUES.get(event.kind)
    share = min(1.0, (event.strength - GENTLE_KNOCK) / (HARD_KNOCK - GENTLE_KNOCK))
    return Pulse(knock.low * share, knock.high * share, knock.seconds) if share > 0 else None
