"""A search for a whole run. A switch changes the level, so each starts a stage with a new atlas."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random

from game.level.built import Switch
from game.sim.state import TICK_RATE, State
from game.sim.tilt import target_toward
from tools.solve.atlas.atlas import Atlases
from tools.solve.atlas.ground import HORIZON
from tools.solve.leg import HOLD_TICKS, Leg
from tools.solve.run import Waypoint
from tools.solve.want import Want, indices_of
from tools.steering import shares_for

# A leg's turn comes when no other has wasted fewer ticks. These count as wasted from the outset.
_EACH_BETTER_PLAN = 25_000
_NO_KNOWN_WAY = 60_000
_EACH_STAGE_BEGUN = 70_000
_HORIZON_SPARE = 7.0  # seconds before the end of an atlas at which a new one is made


@dataclass
class Plan:
    leg: Leg
    handicap: int


class Journey:
    def __init__(self, atlases: Atlases, want: Want, seed: int) -> None:
        self._atlases, self._want, self._random = atlases, want, Random(seed)
        self._simulation = simulation = atlases.simulation
        self._level = simulation.level
        self._plans: list[Plan] = []
        self._stage_tick = 0
        self.farthest = Waypoint(simulation.spawn(want.fired_before))
        self.switches_in_reach: dict[tuple[int, ...], list[int]] = {}  # by what has fired

    def tries(self) -> Iterator[Waypoint | None]:
        """Yields after every try, so that the caller can stop it: None, or a win, each better than the last."""
        self._begin_stage(self.farthest)
        while self._plans:
            plan = min(self._plans, key=lambda plan: plan.handicap + plan.leg.stalled)
            end = plan.leg.attempt()
            if plan.leg.root.state.tick >= self._stage_tick and plan.handicap < _NO_KNOWN_WAY + 1:
                self.farthest = plan.leg.farthest
            if end is not None and (end.state.outcome or self._can_stop(end.state)):
                if end.state.outcome:
                    yield end
                end = plan.leg.shortened(end, self._can_stop) if self._want.shorten else end
                if end.state.outcome:
                    yield end
                    return
                plan.handicap += _EACH_STAGE_BEGUN
                self._begin_stage(end)
            yield None

    def _changes(self, state: State) -> tuple[int, ...]:
        switches = ((firing.switch, self._level.elements[firing.switch]) for firing in state.fired)
        return tuple(i for i, switch in switches if isinstance(switch, Switch) and switch.affects)

    def _begin_stage(self, root: Waypoint) -> None:
        level, want, state = self._level, self._want, root.state
        atlas = self._atlases.from_state(state, want.hints and bool(level.route))
        self._stage_tick = state.tick
        changes = self._changes(state)
        lasts = inf if atlas.ground.settles else HORIZON - _HORIZON_SPARE
        expires = state.tick + lasts * TICK_RATE

        def ends(now: State) -> bool:
            if now.outcome:
                return want.met_by(level, now)
            changed = len(now.fired) > len(state.fired) and self._changes(now) != changes
            return changed or (now.tick > expires and now.floor is not None)

        def shown(indices: list[int]) -> list[int]:
            return [i for i in indices if level.rigs[level.elements[i].rig].shown(state.fired)]

        def leg(*objectives: list[int]) -> list[Leg]:
            aims = [[level.elements[index] for index in group] for group in objectives]
            made = all(aims) and Leg(self._simulation, atlas, root, want, aims, ends, self._random)
            return [made] if made else []

        missing = want.missing_artifacts(level, state)
        artifact, goals = shown(missing), shown(want.goals(level))
        direct = leg(artifact, goals) if missing else leg(goals)
        unfired = [i for i in shown(indices_of(level, Switch)) if i not in state.spent]
        by_switch = {index: leg([index])[0] for index in unfired}
        costs = {one: one.estimate() for one in (*direct, *by_switch.values())}
        if min(costs.values(), default=0) == inf and atlas.widen():
            costs = {one: one.estimate() for one in costs}
        in_reach = [index for index in unfired if costs[by_switch[index]] < inf]
        self.switches_in_reach[tuple(firing.switch for firing in state.fired)] = in_reach

        useful = [i for i in unfired if getattr(level.elements[i], "affects", ())]
        useful.sort(key=lambda index: costs[by_switch[index]])
        # The artifact is fetched as soon as it can be: a switch may take it out of reach.
        fetching = [one for index in useful for one in leg(artifact, [index])]
        costs |= {one: one.estimate() for one in fetching}
        ranked = [*direct, *fetching, *(by_switch[index] for index in useful)]
        ranked.sort(key=lambda one: costs[one] == inf)
        self._plans[:0] = [
            Plan(one, rank * _EACH_BETTER_PLAN + _NO_KNOWN_WAY * (costs[one] == inf))
            for rank, one in enumerate(ranked)
        ]

    def _can_stop(self, state: State) -> bool:
        """Whether braking keeps the ball up. A few that fail pass, as it may have to roll on."""
        for _ in range(18):
            floor = state.floor.velocity if state.floor else state.velocity
            east, north = (8 * (floor[axis] - state.velocity[axis]) for axis in (0, 1))
            target = target_toward(*shares_for(state, east, north))
            for _ in range(HOLD_TICKS):
                state, _ = self._simulation.step(state, target)
        return state.floor is not None or state.outcome == "goal" or self._random.random() < 0.15
