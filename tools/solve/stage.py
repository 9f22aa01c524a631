"""The level as it stands from one waypoint on, and the legs that could be tried from there."""

from collections.abc import Sequence
from math import inf
from random import Random

from game.level.built import BombPad, Element, Switch
from game.sim.state import TICK_RATE, State
from tools.solve import actors, route
from tools.solve.atlas.atlas import Atlases
from tools.solve.atlas.ground import HORIZON
from tools.solve.leg import Leg
from tools.solve.want import Want
from tools.solve.waypoint import Waypoint

_HORIZON_SPARE = 7.0  # seconds before the end of an atlas at which a new one is made


class Stage:
    def __init__(
        self, atlases: Atlases, want: Want, root: Waypoint, hints: list[Element], random: Random
    ) -> None:
        self._simulation, self._level = atlases.simulation, atlases.simulation.level
        self._want, self.root, self._hints, self._random = want, root, hints, random
        self._atlas = atlases.from_state(root.state)
        lasts = inf if self._atlas.ground.settles else HORIZON - _HORIZON_SPARE
        self._expires = root.state.tick + lasts * TICK_RATE
        self.switches_in_reach: list[int] = []

    def legs(self) -> list[tuple[Leg, bool]]:
        """The best first, each with whether the graph knows a way."""
        level, state = self._level, self.root.state
        missing = self._want.missing_artifacts(level, state)
        # The artifact is fetched as soon as it can be: a switch may take it out of reach.
        fetch = [self._shown(missing)] if missing else []
        direct = self._legs([*fetch, self._shown(self._want.goals(level))])
        if self._hints:
            due = (
                missing and route.nearest(self._hints, level.elements[missing[0]]) is self._hints[0]
            )
            return [(leg, True) for leg in self._legs([*(fetch if due else []), self._hints[:1]])]
        unfired = [i for i in level.indices_of(Switch) if i not in state.spent]
        reachable = unfired + actors.worth_reaching(level, state)
        by_switch = {i: leg for i in reachable for leg in self._legs([self._shown([i])])}
        costs = {leg: leg.estimate() for leg in (*direct, *by_switch.values())}
        if min(costs.values(), default=0) == inf and self._atlas.widen():
            costs = {leg: leg.estimate() for leg in costs}
        self.switches_in_reach = [
            i for i in unfired if i in by_switch and costs[by_switch[i]] < inf
        ]

        useful = sorted(filter(self._matters, by_switch), key=lambda i: costs[by_switch[i]])
        fetching = [leg for i in useful if fetch for leg in self._legs([*fetch, self._shown([i])])]
        costs |= {leg: leg.estimate() for leg in fetching}
        ranked = (*direct, *fetching, *(by_switch[index] for index in useful))
        return sorted(((leg, costs[leg] < inf) for leg in ranked), key=lambda plan: not plan[1])

    def hints_after(self, state: State) -> list[Element]:
        passed = self._hints and route.is_at(self._hints[0], state)
        return self._hints[1:] if passed else self._hints

    def _legs(self, objectives: Sequence[Sequence[Element]]) -> list[Leg]:
        """One, or none if an objective is hidden."""
        if not all(objectives):
            return []
        simulation, atlas = self._simulation, self._atlas
        return [Leg(simulation, atlas, self.root, self._want, objectives, self._ends, self._random)]

    def _shown(self, indices: Sequence[int]) -> list[Element]:
        elements = (self._level.elements[index] for index in indices)
        return [one for one in elements if self._level.rigs[one.rig].shown(self.root.state.fired)]

    def _matters(self, switch: int) -> bool:
        element = self._level.elements[switch]
        return isinstance(element, BombPad) or actors.changes_the_level(element)

    def _ends(self, state: State) -> bool:
        if state.outcome:
            return self._want.met_by(self._level, state)
        newly_fired = state.fired[len(self.root.state.fired) :]
        if any(self._matters(firing.switch) for firing in newly_fired):
            return True
        moved_on = state.tick > self._expires or self.hints_after(state) is not self._hints
        return moved_on and state.floor is not None
