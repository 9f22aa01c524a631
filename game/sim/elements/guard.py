"""What comes of touching a guard. `guard_mind.py` decides what it does."""

from collections.abc import Iterator
from math import cos, dist, hypot, radians

from game.level.built import BALL_RADIUS, Guard
from game.level.space import Pose, dot, scale, sub
from game.sim.elements import guard_mind
from game.sim.elements.guard_gait import (
    HEIGHT,
    RADIUS,
    SPEEDS,
    bearing,
    heading_of,
    spot_of,
    toward,
)
from game.sim.elements.obstacles import bounced, contact, nearest_on_post, repelled
from game.sim.elements.rule import Meeting, Outlook, Rule, Turn, anywhere
from game.sim.state import Event, State

_SHIELDED = cos(radians(80))  # to either side of its heading
_REPEL, _SHOVE = 5.0, 4.0  # m/s at which the ball leaves the shield, against the guard's own speed
_RAM = 3.0  # m/s from behind
_KEPT = 0.25  # of the ball's speed into a guard that it knocks
_NEAR = hypot(RADIUS, HEIGHT) + BALL_RADIUS  # m from its feet, beyond which no ball touches it
_FASTEST = max(SPEEDS.values())
_STRAYS = 30.0  # m out of its area that it might be knocked


def _reach(guard: Guard) -> float:
    return max(dist(corner, guard.pose.position) for corner in guard.area) + _STRAYS


def _act(guard: Guard, meeting: Meeting) -> tuple[State, Event | None]:
    state, deeds = meeting.state, meeting.deeds
    spot = spot_of(guard.pose, deeds, state.time)
    if dist(spot, state.position) > _NEAR:
        return state, None
    doing, ball = deeds[-1].kind if deeds else "stand", sub(state.position, spot)
    moving = scale(toward(deeds[-1].strength if deeds else 0), SPEEDS.get(doing, 0.0))
    touch = contact(state, Pose(spot), ball, nearest_on_post(RADIUS, HEIGHT, ball), moving)
    if touch is None or doing == "knock" or touch.normal[2] > 0.7:
        return bounced(state, touch)
    if dot(touch.normal, toward(heading_of(guard.pose, deeds, state.time))) > _SHIELDED:
        leaving = _SHOVE if doing == "shove" else _REPEL
        if touch.closing < -leaving / 2:
            return repelled(state, touch, 0.0), None
        clang = meeting.event("clang", leaving)._replace(at=state.position)
        return repelled(state, touch, leaving), clang
    if touch.closing < _RAM:
        return bounced(state, touch)
    knock = meeting.event("knock", round(bearing(state.position, spot)))._replace(at=spot)
    return repelled(state, touch, -touch.closing * _KEPT), knock


def _blasted(guard: Guard, turn: Turn, blast: Event) -> Iterator[Event]:
    spot = spot_of(guard.pose, turn.deeds, turn.state.time)
    if dist(spot, blast.at) < blast.strength + RADIUS:
        yield turn.event("rout", spot, round(bearing(blast.at, spot)))


def _clearance(guard: Guard, outlook: Outlook) -> float:
    spot = spot_of(guard.pose, outlook.deeds, outlook.start)
    return dist(outlook.point, spot) - _NEAR - _FASTEST * outlook.seconds


GUARD = Rule[Guard](_reach, anywhere, _act, "always", guard_mind.think, _blasted, _clearance)
