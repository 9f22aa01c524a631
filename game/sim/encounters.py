"""Applies the rules of the elements that the ball is at."""

from math import dist
from typing import Any

from game.level.built import BALL_RADIUS, Crumble, Element, Level
from game.level.space import ZERO, grown, length
from game.sim.deeds import deeds_of, noted
from game.sim.elements import RULES
from game.sim.elements.rule import Meeting, Outlook, Rule
from game.sim.nearby import SPAN, Extent, Near, Nearby
from game.sim.poses import Poses
from game.sim.state import TICK, Deeds, Event, State

Ruled = tuple[int, Element, Rule[Any], float]  # its index first, and its reach last

_LEAST_LEEWAY = 0.2  # m that the ball may stray before the actors are sifted again


class Encounters:
    def __init__(self, level: Level, poses: Poses) -> None:
        ruled: list[Ruled] = []
        extents = []
        for index, element in enumerate(level.elements):
            if isinstance(element, Crumble):  # it is felt through its floor
                continue
            rule = RULES[type(element)]
            reach = rule.reach(element)
            ruled.append((index, element, rule, reach))
            swept = grown(element.swept, reach)
            extents.append(Extent(element.rig, element.pose.position, reach, swept))
        self._nearby = Nearby(poses, ruled, extents)
        self._sifts = any(rule.clearance for _, _, rule, _ in ruled)
        # The latest answer of `_sifted`, what it was asked, and where the ball may be for it.
        self._kept: list[Near[Ruled]] = []
        self._asked: tuple[list[Near[Ruled]], int, Deeds] = ([], 0, ())
        self._spot, self._leeway = ZERO, 0.0

    def meet(self, state: State, events: list[Event]) -> State:
        tick = state.tick
        near = self._nearby.at(state.position, tick, state.fired)
        if near and self._sifts:
            near = self._sifted(near, state)
        if not near and not state.touching:
            return state
        touching = []
        for (index, element, rule, reach), middle, radius, path in near:
            if dist(middle, state.position) > radius or index in state.spent or state.outcome:
                continue
            pose = path.at(tick).carrying(element.pose)
            if dist(pose.position, state.position) > reach:
                continue
            ball = pose.undo(state.position)
            if not rule.touches(element, ball):
                continue
            if rule.acts == "on arrival":
                touching.append(index)
                if index in state.touching:
                    continue
            elif rule.acts == "once":
                state = state._replace(spent=state.spent | {index})
            _, velocity = path.carried(element.pose.position, tick)
            state, event = rule.act(element, Meeting(state, index, pose, ball, velocity))
            if event:
                events.append(event)
                state = noted(state, event)
        if touching or state.touching:
            state = state._replace(touching=frozenset(touching))
        return state

    def _sifted(self, near: list[Near[Ruled]], state: State) -> list[Near[Ruled]]:
        """Without the far-reaching actors that cannot get at the ball during this span."""
        span, (last_near, last_span, last_deeds) = state.tick // SPAN, self._asked
        if (
            near is not last_near
            or span != last_span
            or state.deeds is not last_deeds
            or dist(state.position, self._spot) > self._leeway
        ):
            self._asked = (near, span, state.deeds)
            self._spot = state.position
            self._leeway = _LEAST_LEEWAY + length(state.velocity) * SPAN * TICK
            room = self._leeway + BALL_RADIUS  # an earlier element may push the ball that far
            self._kept = [each for each in near if _may_act(each, state, span * SPAN, room)]
        return self._kept


def _may_act(near: Near[Ruled], state: State, since: int, room: float) -> bool:
    """On a ball within `room` of where it is, during the span from the tick `since`."""
    (index, element, rule, reach), _, radius, path = near
    if rule.clearance is None:
        return True
    pose, deeds = path.at(since).carrying(element.pose), deeds_of(state.deeds, index)
    outlook = Outlook(state.position, pose, deeds, since * TICK, SPAN * TICK)
    drift = 2 * (radius - reach)  # on its rig
    return rule.clearance(element, outlook) < room + drift
