"""A search toward one objective, on one atlas.

It lets the pilot try from the most promising waypoints. Where that keeps failing it starts from
farther back and strays more, and in the end it has the guide look for another way.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from math import inf
from random import Random

import numpy as np

from game.level.built import Element
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE, State, Target
from game.sim.tilt import target_toward
from tools.arrays import lengths
from tools.solve import styles
from tools.solve.atlas.atlas import Atlas
from tools.solve.atlas.links import Leap
from tools.solve.guide import Guide
from tools.solve.pilot import Pilot
from tools.solve.want import Want
from tools.solve.waypoint import Waypoint

HOLD_TICKS = 10  # between the pilot's decisions
_DECISIONS = 3  # between waypoints
_PATIENCE = 2 * TICK_RATE  # ticks that a try may go without progress
_RETHINK = 20_000  # ticks that the search may go without progress before the guide is made anew
_TRY_COST = 0.3  # added to a region's value for each try from it
_REGION = 2.0  # m, and seconds of value
_KEPT = 5  # waypoints a region
_SHORTENING_TRIES = 10


@dataclass
class Region:
    waypoints: list[Waypoint] = field(default_factory=list)
    tries: int = 0


class Leg:
    def __init__(
        self,
        simulation: Simulation,
        atlas: Atlas,
        root: Waypoint,
        want: Want,
        objectives: Sequence[Sequence[Element]],
        ends: Callable[[State], bool],
        random: Random,
    ) -> None:
        """`objectives` is the final one, after the artifact if this leg is to fetch that."""
        self._simulation, self._atlas, self.root, self._want = simulation, atlas, root, want
        self._objectives, self._ends, self._random = objectives, ends, random
        ground = atlas.ground
        self._places = ground.positions(0)
        self._start = int(lengths(self._places - root.state.position).argmin())
        self._abyss = min(float(piece.swept(1)[0][2]) for piece in ground.pieces)
        self._trouble = np.zeros(ground.size)
        self._failures: Counter[Leap] = Counter()
        self._guides: list[Guide] = []
        self._regions: dict[tuple[int, ...], Region] = {}
        self._queue: list[tuple[float, int, Region]] = []
        self._order = count()
        self._best, self.farthest = inf, root
        self._fresh = True
        self.stalled = 0  # ticks simulated since the last progress
        self._rethink_at = _RETHINK

    def estimate(self) -> float:
        """The cost of the leg by the graph, ignoring timing; infinite if it knows no way."""
        guide = None
        for aims in reversed(self._objectives):
            guide = Guide(self._atlas, aims, self._want, then=guide)
        return float(guide.untimed[self._start]) if guide else inf

    def attempt(self) -> Waypoint | None:
        """One more try. Returns where the leg ended, if it did."""
        if not self._guides:
            self._consult()
        elif self.stalled > self._rethink_at:
            self._rethink()
        if self._fresh or not self._queue:
            self._fresh = False
            return self._try(self.root, styles.steady(self._want.pace))
        value, _, region = heapq.heappop(self._queue)
        region.tries += 1
        heapq.heappush(self._queue, (value + _TRY_COST, next(self._order), region))
        # By the time that a run looks best it is often already doomed, so start before that.
        wildness = min(1.0, self.stalled / _RETHINK) * self._random.random() ** 0.5
        back = int(self._random.expovariate(1 / (5 + 10 * wildness)))
        *_, start = islice(self._random.choice(region.waypoints).back_to(self.root), back + 1)
        return self._try(start, styles.varied(self._random, self._want.pace, wildness))

    def shortened(self, end: Waypoint, sound: Callable[[State], bool]) -> Waypoint:
        """The quickest of several bolder ways to the same end."""
        for number in range(_SHORTENING_TRIES):
            chain = list(end.back_to(self.root))
            start = chain[-1] if number < 3 else self._random.choice(chain[1:])
            pace = (1.3, 1.6, 2.0)[number] if number < 3 else self._random.uniform(1.0, 2.0)
            other = self._try(start, styles.steady(pace), deadline=end.state.tick - 1)
            if other is None or len(other.state.fired) != len(end.state.fired):
                continue
            if other.state.outcome or (not end.state.outcome and sound(other.state)):
                end = other
        return end

    def _consult(self) -> None:
        """Makes the guides, and values the waypoints so far by them."""
        if self.estimate() == inf:
            self._atlas.widen()
        self._guides = []
        for aims in reversed(self._objectives):
            then = self._guides[0] if self._guides else None
            guide = Guide(self._atlas, aims, self._want, then, self._trouble, self._failures)
            first = aims is self._objectives[0]
            guide.prepare(self._start if first else guide.nearest_place(self._objectives[0][0]))
            self._guides.insert(0, guide)
        waypoints = [point for region in self._regions.values() for point in region.waypoints]
        self._regions, self._queue, self._best, self._fresh = {}, [], inf, True
        for waypoint in waypoints:
            self._keep(waypoint)

    def _rethink(self) -> None:
        self._rethink_at = (3 * self.stalled + _RETHINK) // 2
        stuck_at = self._places[self._start if self.farthest.place is None else self.farthest.place]
        self._trouble += 0.25 * np.exp(-((lengths(self._places - stuck_at) / 3) ** 2))
        self._atlas.widen()
        stalled = self.stalled
        self._consult()
        self.stalled = stalled

    def _guide_for(self, state: State) -> Guide:
        missing = self._want.missing_artifacts(self._simulation.level, state)
        return self._guides[0 if missing else -1]

    def _keep(self, waypoint: Waypoint) -> float:
        """Files a waypoint for later tries, and returns its value."""
        state = waypoint.state
        if waypoint.place is None:
            return inf
        guide = self._guide_for(state)
        value = guide.value(self._atlas.ground.layer(state.tick), waypoint.place)
        if value == inf:
            return inf
        where = self._places[waypoint.place].tolist()
        key = (*(int(number // _REGION) for number in (*where, value)), guide is self._guides[0])
        region = self._regions.get(key)
        if region is None:
            region = self._regions[key] = Region()
            heapq.heappush(self._queue, (value + 0.2 * state.time, next(self._order), region))
        if len(region.waypoints) < _KEPT:
            region.waypoints.append(waypoint)
        else:
            region.waypoints[self._random.randrange(1, _KEPT)] = waypoint
        if value < self._best - 1:
            self._best, self.farthest = value, waypoint
            self.stalled, self._rethink_at = 0, _RETHINK
        return value

    def _try(
        self, start: Waypoint, manner: styles.Styles, deadline: float = inf
    ) -> Waypoint | None:
        step, ground = self._simulation.step, self._atlas.ground
        waypoint, state = start, start.state
        pilot = Pilot(self._guide_for(state), None if start is self.root else start.leaping)
        place = ground.place_of(state)
        style_ends = improved = state.tick
        best, last_leap, leapt = inf, None, 0
        begun: dict[Leap, int] = {}
        while True:
            targets: list[Target] = []
            for _ in range(_DECISIONS):
                if state.tick >= style_ends:
                    style, ticks = next(manner)
                    style_ends = state.tick + ticks
                pilot.guide = self._guide_for(state)
                target = target_toward(*pilot.shares(state, place, style))
                for _ in range(HOLD_TICKS):
                    state, events = step(state, target)
                    targets.append(target)
                    if events and state.outcome:
                        break
                place = ground.place_of(state)
                if state.outcome or self._ends(state):
                    break
            self.stalled += len(targets)
            waypoint = Waypoint(state, waypoint, tuple(targets), pilot.leaping, place)
            if state.tick > deadline:
                return None
            if self._ends(state):
                return waypoint
            if pilot.leaping:
                last_leap, leapt = pilot.leaping.leap, state.tick
                if begun.setdefault(last_leap, pilot.leaping.until) != pilot.leaping.until:
                    break  # it is going round in circles
            if state.outcome or state.position[2] < self._abyss:
                break
            value = self._keep(waypoint)
            busy = style.pump or state.foe or (pilot.leaping and state.tick < pilot.leaping.until)
            if value < best - 0.05 or busy:
                best, improved = min(best, value), state.tick
            if state.tick - improved > _PATIENCE * (1 if place is not None else 2):
                break
        if last_leap and state.tick - leapt < _PATIENCE:
            self._failures[last_leap] += 1
        return None
