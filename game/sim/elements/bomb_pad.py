"""A button that lobs a bomb, one at a time."""

from collections.abc import Iterator
from math import dist

from game.level.built import BombPad
from game.sim.deeds import age
from game.sim.elements.arcs import flight_time
from game.sim.elements.rule import Meeting, Rule, Turn
from game.sim.elements.switch import button_reach, on_button
from game.sim.state import Event, State

RELOAD_SECONDS = 0.4
CRADLE = (0.0, 0.0, 1.45)  # where the bomb waits, clear of the ball


def _act(pad: BombPad, meeting: Meeting) -> tuple[State, Event | None]:
    state, deeds = meeting.state, meeting.deeds
    if deeds and (deeds[-1].kind == "bomb" or age(deeds[-1], state.time) < RELOAD_SECONDS):
        return state, None
    foe = state.foe
    target = foe if foe and dist(foe[:2], pad.to[:2]) < pad.blast else pad.to
    return state, meeting.event("bomb", flight_time(pad.seconds))._replace(at=target)


def _think(pad: BombPad, turn: Turn) -> Iterator[Event]:
    if turn.deeds and (bomb := turn.deeds[-1]).kind == "bomb" and turn.after(bomb.strength):
        yield turn.event("blast", bomb.at, pad.blast)


BOMB_PAD = Rule[BombPad](button_reach, on_button, _act, "always", _think)
