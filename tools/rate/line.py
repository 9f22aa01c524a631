"""The run that a bot has practised, and means to repeat."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

import numpy as np

from game.level.built import BALL_RADIUS, Level, Section
from game.level.space import ZERO, Vec3, along, lerp, opposite, rotate, scale, sub
from game.sim.simulation import Simulation
from game.sim.state import TICK, TICK_RATE, Event, State, Target
from game.sim.tilt import FULL_TARGET
from tools.steering import Flat

_JUMPED = 12.0  # m: a mover that far from its place on the line is on another lap
_SURVEY_TICKS = 12
_OFF_BEAT = (-0.5, -0.25, 0.25, 0.5)  # seconds
_BLEND = np.ones(7) / 7  # over surveyed moments

Targets = tuple[Target, ...]  # a run's, one a tick


class Lines(NamedTuple):
    safe: Targets
    bold: Targets


class Mark(NamedTuple):
    """Where the ball should be, and with what tilt."""

    position: Vec3
    velocity: Vec3  # the part that is the player's doing
    carried: Vec3  # the part that is the floor's
    shares: Flat
    normal: Vec3 | None  # of the floor; None in the air


class Line:
    def __init__(self, simulation: Simulation, targets: Targets) -> None:
        self.level, self.targets = simulation.level, targets
        self.states = [simulation.spawn()]
        self.sections: set[str] = set()
        for target in targets:
            state, events = simulation.step(self.states[-1], target)
            self.states.append(state)
            self.sections.update(sections_in(self.level, events))
        self.wins = self.states[-1].outcome == "goal"
        surveyed = self.states[::_SURVEY_TICKS]
        self.seconds = len(targets) / TICK_RATE
        self.metres = sum(dist(a.position, b.position) for a, b in pairwise(surveyed))
        self.has_timing = any(rig.moves for rig in self.level.rigs)
        riding = [float(_rides(simulation, state)) for state in surveyed]
        self._riding = np.convolve(
            np.pad(riding, len(_BLEND) // 2, "edge"), _BLEND, "valid"
        ).tolist()

    def mark(self, phase: float, now: State, ticks: int) -> Mark:
        """So many seconds into the line. A point on a raft is wherever that raft is `now`."""
        tick = max(0, min(round(phase * TICK_RATE), len(self.targets) - 1))
        state, riding = self.states[tick], self._riding[tick // _SURVEY_TICKS]
        east, north = self.targets[min(tick + ticks // 2, len(self.targets) - 1)]
        footing = state.footing
        airborne = footing is None or tick - footing.tick > ticks
        shares = (east / FULL_TARGET, north / FULL_TARGET)
        normal = footing.normal if footing and not airborne else None
        fixed = Mark(state.position, state.velocity, ZERO, shares, normal)
        if footing is None or airborne or not riding:
            return fixed
        rig = self.level.rigs[self.level.bodies[footing.body].rig]
        then, present = rig.pose(state.time, state.fired), rig.pose(now.time, now.fired)
        at_rest = then.undo(state.position)
        position = present.apply(at_rest)
        if dist(position, state.position) > _JUMPED:
            return fixed
        soon = rig.pose(now.time + TICK, now.fired).apply(at_rest)
        over = rotate(opposite(then.rotation), sub(state.velocity, footing.velocity))
        return fixed._replace(
            position=lerp(state.position, position, riding),
            velocity=lerp(state.velocity, rotate(present.rotation, over), riding),
            carried=scale(sub(soon, position), TICK_RATE * riding),
        )


def _rides(simulation: Simulation, state: State) -> bool:
    """Whether a ball that is off the beat must go where its floor has gone.

    On a drum or a turntable it need not: there is the same floor at this spot a moment later.
    """
    floor = state.footing
    if floor is None or not simulation.level.rigs[simulation.level.bodies[floor.body].rig].moves:
        return False
    beneath = along(state.position, floor.normal, -2 * BALL_RADIUS)
    times = (max(0.0, state.time + offset) for offset in _OFF_BEAT)
    shares = (simulation.clear_share(state.position, beneath, time, state.fired) for time in times)
    return any(abs(share - 0.5) > 0.1 for share in shares)


def sections_in(level: Level, events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if event.element is not None and isinstance(one := level.elements[event.element], Section):
            yield one.name
