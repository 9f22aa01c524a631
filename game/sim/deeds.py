"""What an event leaves behind in the state. Playback reads a replay's events by the same rules."""

from typing import get_args

from game.level.built import Firing
from game.sim.state import TICK_RATE, DeedKind, Deeds, Event, State

FIRING_KINDS = frozenset({"switch", "crack", "collapse", "smash", "rout", "boss_hit"})
DEED_KINDS = frozenset(get_args(DeedKind))
REMEMBERED = 10  # deeds of each actor


def deeds_of(deeds: Deeds, element: int) -> tuple[Event, ...]:
    for own in deeds:
        if own[0].element == element:
            return own
    return ()


def age(deed: Event, time: float) -> float:
    """Seconds since it. A frame may fall just before the tick that it came in."""
    return max(0.0, time - deed.tick / TICK_RATE)


def noted(state: State, event: Event) -> State:
    kind, tick, at, element, _ = event
    if element is None:
        return state._replace(rode=tick) if kind == "ride" else state
    if kind in FIRING_KINDS:
        fired = (*state.fired, Firing(element, tick / TICK_RATE))
        state = state._replace(fired=fired, spent=state.spent | {element})
    if kind in DEED_KINDS:
        own = (*deeds_of(state.deeds, element), event)[-REMEMBERED:]
        others = (each for each in state.deeds if each[0].element != element)
        foe = at if kind == "roar" else None if kind == "boss_gone" else state.foe
        state = state._replace(deeds=(own, *others), foe=foe)
    return state
