"""Runs all that acts of its own accord. A level with nothing of the kind has no troupe."""

from collections.abc import Iterable
from typing import Any

from game.level.built import Crumble, Element, Level
from game.sim import surfaces
from game.sim.deeds import deeds_of, noted
from game.sim.elements import RULES
from game.sim.elements.crumble import Tiles
from game.sim.elements.rule import BEAT_TICKS, Ray, Rule, Turn
from game.sim.poses import Poses
from game.sim.state import Event, Footing, Mind, State

Actor = tuple[int, Element, Rule[Any]]


class Troupe:
    def __init__(self, level: Level, poses: Poses, ray: Ray, actors: list[Actor]) -> None:
        self._level, self._poses, self._ray, self._actors = level, poses, ray, actors
        self._tiles = Tiles(level)

    @classmethod
    def of(cls, level: Level, poses: Poses, ray: Ray) -> "Troupe | None":
        actors = [
            (index, element, rule)
            for index, element in enumerate(level.elements)
            if (rule := RULES.get(type(element))) and (rule.think or rule.blasted)
        ]
        acts = any(part.surface in surfaces.ACTIVE for part in level.parts) or any(
            isinstance(element, Crumble) for element in level.elements
        )
        return cls(level, poses, ray, actors) if actors or acts else None

    def act(
        self, before: State, state: State, struck: Footing | None, events: list[Event]
    ) -> State:
        touches, tiles = (*state.supports, state.floor, struck), self._tiles.by_body
        for touch in touches:
            if touch is None:
                continue
            tile = tiles[touch.body]
            # Most floors do nothing when touched.
            if touch.surface in surfaces.ACTIVE or (tile is not None and tile not in state.spent):
                touched = [each for each in touches if each]
                state = surfaces.felt(state, touched, events)
                if state.outcome:  # a hazard is no floor, so the last one stays on record
                    return state._replace(footing=before.footing)
                state = self._done(state, self._tiles.cracks(state, touched), events)
                break
        return self.think(state, events)

    def think(self, state: State, events: list[Event]) -> State:
        if state.tick % BEAT_TICKS:
            return state
        state = self._done(state, self._tiles.collapses(state), events)
        for index, element, rule in self._actors:
            if rule.think:
                thoughts = rule.think(element, self._turn(state, index, element))
                state = self._done(state, thoughts, events)
        return state

    def _turn(self, state: State, index: int, element: Element) -> Turn:
        pose, deeds = self._poses.of(element, state.tick, state.fired), deeds_of(state.deeds, index)
        shown = self._level.rigs[element.rig].shown(state.fired)
        return Turn(state, index, pose, deeds, shown, self._ray)

    def _done(self, state: State, acts: Iterable[Event | Mind], events: list[Event]) -> State:
        for act in acts:
            if isinstance(act, Mind):
                others = (mind for mind in state.minds if mind.element != act.element)
                state = state._replace(minds=(act, *others))
                continue
            events.append(act)
            state = noted(state, act)
            if act.kind == "blast":
                state = self._blasted(state, act, events)
        return state

    def _blasted(self, state: State, blast: Event, events: list[Event]) -> State:
        for index, element, rule in self._actors:
            turn = self._turn(state, index, element)
            if rule.blasted and turn.shown and index not in state.spent:
                state = self._done(state, rule.blasted(element, turn, blast), events)
        return state
