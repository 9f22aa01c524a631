"""A search for a whole run, in stages. Each switch, and each route hint, begins a new one."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.level.built import Element
from game.sim.state import State
from game.sim.tilt import target_toward
from tools.solve import route
from tools.solve.atlas.atlas import Atlases
from tools.solve.atlas.ground import NoFloorError
from tools.solve.leg import HOLD_TICKS, Leg
from tools.solve.stage import Stage
from tools.solve.switch_states import SwitchStates
from tools.solve.want import Want
from tools.solve.waypoint import Waypoint
from tools.steering import shares_for

# A leg's turn comes when no other has wasted fewer ticks. These count as wasted from the outset.
_EACH_BETTER_PLAN = 25_000
_NO_KNOWN_WAY = 60_000
_EACH_STAGE_BEGUN = 70_000


@dataclass
class Plan:
    stage: Stage
    leg: Leg
    handicap: int


class Journey:
    def __init__(
        self, atlases: Atlases, want: Want, seed: int, switch_states: SwitchStates
    ) -> None:
        """Adds to `switch_states` those that it meets, or could have."""
        self._atlases, self._want, self._random = atlases, want, Random(seed)
        self._simulation = atlases.simulation
        self._plans: list[Plan] = []
        self.farthest = Waypoint(self._simulation.spawn(want.fired_before))
        self._switch_states = switch_states

    def tries(self) -> Iterator[Waypoint | None]:
        """Yields after every try, so that it can be stopped: None, or a better win."""
        stage = self._begin(self.farthest, route.route_of(self._simulation.level, self._want))
        while self._plans:
            plan = min(self._plans, key=lambda plan: plan.handicap + plan.leg.stalled)
            end = plan.leg.attempt()
            if plan.stage is stage and plan.handicap <= _NO_KNOWN_WAY:
                self.farthest = plan.leg.farthest
            if end is not None and end.state.outcome:
                yield end
                if self._want.shorten:
                    yield plan.leg.shortened(end, self._can_stop)
                return
            if end is not None and self._can_stop(end.state):
                end = plan.leg.shortened(end, self._can_stop) if self._want.shorten else end
                if end.state.outcome:
                    yield end
                    return
                plan.handicap += _EACH_STAGE_BEGUN
                stage = self._begin(end, plan.stage.hints_after(end.state))
            yield None

    def _begin(self, root: Waypoint, hints: list[Element]) -> Stage | None:
        fired = tuple(firing.switch for firing in self._simulation.level.lasting(root.state.fired))
        self._switch_states.add([fired])
        try:
            stage = Stage(self._atlases, self._want, root, hints, self._random)
        except NoFloorError:
            return None
        self._plans[:0] = [
            Plan(stage, leg, rank * _EACH_BETTER_PLAN + (0 if known else _NO_KNOWN_WAY))
            for rank, (leg, known) in enumerate(stage.legs())
        ]
        self._switch_states.add((*fired, switch) for switch in stage.switches_in_reach)
        return stage

    def _can_stop(self, state: State) -> bool:
        """Whether braking keeps the ball up. A few that fail pass, as it may have to roll on."""
        for _ in range(18):
            floor = state.floor.velocity if state.floor else state.velocity
            east, north = (8 * (floor[axis] - state.velocity[axis]) for axis in (0, 1))
            target = target_toward(*shares_for(state, east, north))
            for _ in range(HOLD_TICKS):
                state, _ = self._simulation.step(state, target)
        return state.floor is not None or state.outcome == "goal" or self._random.random() < 0.15
