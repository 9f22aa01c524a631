"""Floors that crumble. Their rigs do the wobbling and sinking, from when each was touched."""

from collections.abc import Iterator, Sequence

from game.level.built import Crumble, Fired, Level
from game.level.crumbling import SINKING_SECONDS
from game.level.space import Vec3
from game.sim.state import Event, Footing, State


class Tiles:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._tiles = {i: one for i, one in enumerate(level.elements) if isinstance(one, Crumble)}
        by_rig = {tile.rig: index for index, tile in self._tiles.items()}
        self.by_body = [by_rig.get(body.rig) for body in level.bodies]  # the element, if any
        self._fired: Fired = ()
        self._cracked: dict[int, float] = {}  # in those firings

    def cracks(self, state: State, touched: Sequence[Footing]) -> Iterator[Event]:
        for body in dict.fromkeys(touch.body for touch in touched):
            index = self.by_body[body]
            if index is not None and index not in state.spent:
                yield Event("crack", state.tick, self._middle(index, state), index)

    def collapses(self, state: State) -> Iterator[Event]:
        if state.fired is not self._fired:
            self._fired, self._cracked = state.fired, self._cracked_in(state.fired)
        for index, when in self._cracked.items():
            if state.time - when >= self._tiles[index].seconds + SINKING_SECONDS:
                yield Event("collapse", state.tick, self._middle(index, state), index)

    def _cracked_in(self, fired: Fired) -> dict[int, float]:
        """When each tile that has yet to collapse was touched."""
        cracked: dict[int, float] = {}
        for index, when in fired:
            if index in self._tiles and cracked.pop(index, None) is None:
                cracked[index] = when or 0.0
        return cracked

    def _middle(self, index: int, state: State) -> Vec3:
        tile = self._tiles[index]
        return self._level.rigs[tile.rig].pose(state.time, state.fired).apply(tile.pose.position)
