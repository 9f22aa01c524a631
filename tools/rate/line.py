"""The run that a bot has practised, and means to repeat."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.level.space import ZERO, Vec3, opposite, rotate, scale, sub
from game.sim.simulation import Simulation
from game.sim.state import TICK, TICK_RATE, State, Target
from game.sim.tilt import FULL_TARGET
from tools.steering import Flat

_JUMPED = 12.0  # m: a mover that far from its place on the line is on another lap


class Mark(NamedTuple):
    """Where the ball should be, and with what tilt."""

    position: Vec3
    velocity: Vec3  # over the floor
    carried: Vec3  # the floor's own velocity
    shares: Flat
    airborne: bool


class Line:
    def __init__(self, simulation: Simulation, targets: Sequence[Target]) -> None:
        self.level, self.targets = simulation.level, targets
        self.states = [simulation.spawn()]
        self.sections: set[int] = set()
        for target in targets:
            state, events = simulation.step(self.states[-1], target)
            self.states.append(state)
            self.sections |= {e.element or 0 for e in events if e.kind == "section"}
        self.seconds = len(targets) / TICK_RATE
        self.metres = sum(dist(a.position, b.position) for a, b in pairwise(self.states[::12]))
        self.has_timing = any(rig.moves for rig in self.level.rigs)

    def mark(self, phase: float, now: State, ticks: int) -> Mark:
        """So many seconds into the line. A point on a mover is wherever that mover is `now`."""
        tick = max(0, min(round(phase * TICK_RATE), len(self.targets) - 1))
        state = self.states[tick]
        east, north = self.targets[min(tick + ticks // 2, len(self.targets) - 1)]
        shares = (east / FULL_TARGET, north / FULL_TARGET)
        footing = state.footing
        airborne = footing is None or tick - footing.tick > ticks
        if footing is None or airborne or footing.velocity == ZERO:
            return Mark(state.position, state.velocity, ZERO, shares, airborne)
        rig = self.level.rigs[self.level.bodies[footing.body].rig]
        then, present = rig.pose(state.time, state.fired), rig.pose(now.time, now.fired)
        at_rest = then.undo(state.position)
        position = present.apply(at_rest)
        if dist(position, state.position) > _JUMPED:
            return Mark(state.position, state.velocity, ZERO, shares, airborne)
        soon = rig.pose(now.time + TICK, now.fired).apply(at_rest)
        carried = scale(sub(soon, position), TICK_RATE)
        over = rotate(opposite(then.rotation), sub(state.velocity, footing.velocity))
        return Mark(position, rotate(present.rotation, over), carried, shares, airborne)
