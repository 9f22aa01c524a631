"""Applies the rules of the elements that the ball is at."""

from math import dist
from typing import Any

from game.level.built import Crumble, Element, Level
from game.level.space import ZERO, grown
from game.sim.deeds import deeds_of, noted
from game.sim.elements import RULES
from game.sim.elements.rule import Meeting, Outlook, Rule
from game.sim.nearby import CELL_RADIUS, SPAN, Extent, Near, Nearby
from game.sim.poses import Poses
from game.sim.state import TICK, Deeds, Event, State

Ruled = tuple[int, Element, Rule[Any], float]  # its index first, and its reach last


class Encounters:
    def __init__(self, level: Level, poses: Poses) -> None:
        self._level, self._poses = level, poses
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
        self._nearby = Nearby(level, ruled, extents)
        # The latest answer of `_sifted`, and what it was asked.
        self._kept: list[Near[Ruled]] = []
        self._asked: tuple[list[Near[Ruled]], int, Deeds] = ([], 0, ())

    def meet(self, state: State, events: list[Event]) -> State:
        tick, fired = state.tick, state.fired
        near = self._nearby.at(state.position, tick, fired)
        if not near and not state.touching:
            return state
        touching = []
        for (index, element, rule, reach), middle, radius in self._sifted(near, state):
            if index in state.spent or state.outcome or dist(middle, state.position) > radius:
                continue
            pose = self._poses.of(element, tick, fired)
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
            velocity = ZERO
            if self._level.rigs[element.rig].moves:
                _, velocity = self._poses.carried(element.rig, element.pose.position, tick, fired)
            state, event = rule.act(element, Meeting(state, index, pose, ball, velocity))
            if event:
                events.append(event)
                state = noted(state, event)
        if touching or state.touching:
            state = state._replace(touching=frozenset(touching))
        return state

    def _sifted(self, near: list[Near[Ruled]], state: State) -> list[Near[Ruled]]:
        """Without the far-reaching actors that cannot get at the ball's cell during this span."""
        span, (last_near, last_span, last_deeds) = state.tick // SPAN, self._asked
        if near is not last_near or span != last_span or state.deeds is not last_deeds:
            self._asked = (near, span, state.deeds)
            self._kept = [each for each in near if self._may_act(each, span * SPAN, state)]
        return self._kept

    def _may_act(self, near: Near[Ruled], since: int, state: State) -> bool:
        (index, element, rule, reach), _, radius = near
        if rule.clearance is None:
            return True
        pose, deeds = self._poses.of(element, since, state.fired), deeds_of(state.deeds, index)
        outlook = Outlook(self._nearby.middle, pose, deeds, since * TICK, SPAN * TICK)
        drift = 2 * (radius - reach)  # on its rig
        return rule.clearance(element, outlook) < CELL_RADIUS + drift
