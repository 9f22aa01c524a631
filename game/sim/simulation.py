"""One level's simulation. Players, replays, bots and tests all drive it the same way."""

from collections.abc import Sequence
from typing import Self

from game.level.built import BALL_RADIUS, Fired, Firing, Level, Start
from game.level.space import UP, ZERO, Vec3, along
from game.sim import ball, feel
from game.sim.bullet import shared_engine
from game.sim.encounters import Encounters
from game.sim.poses import Poses
from game.sim.rays import Rays
from game.sim.sheets import sheets_of
from game.sim.solids import Solids
from game.sim.state import STORY_BEGINS, TICK, TICK_RATE, Event, Outcome, State, Target, new_state
from game.sim.tilt import eased
from game.sim.troupe import Troupe

_AUDIBLE_KNOCK = 1.0  # m/s
_SINKING = {"crush": 0.0, "spike": 0.0, "burn": 1.1}  # m/s: after these the ball rolls no more


class Simulation:
    def __init__(self, level: Level, searching: bool = False) -> None:
        """With `searching`, it spends memory on running the same ticks many times."""
        self.level = level
        self._engine = shared_engine()
        self._engine.clear()
        poses = Poses(level, searching)
        sheets = sheets_of(level, poses, self._engine)
        self._solids = Solids(sheets, self._engine)
        self._rays = Rays(level, sheets, self._engine)
        self._encounters = Encounters(level, poses)
        self._troupe = Troupe.of(level, poses, self._rays.first_hit)
        self._abyss = level.bounds.low[2] - feel.FALL_DEPTH
        self._last_tick = round(level.time_limit * TICK_RATE)

    def spawn(self, fired_before: Sequence[int] = (), start: Start | None = None) -> State:
        """The ball at rest at time 0, with the switches that earlier attempts fired."""
        fired = tuple(Firing(switch, None) for switch in fired_before)
        centre = along((start or self.level.start_after(fired)).at, UP, BALL_RADIUS)
        state = State(0, centre, ZERO, ZERO, fired=fired, spent=frozenset(fired_before))
        position, _, supports, floor, *_ = ball.settled(self._solids, state, 0, centre, ZERO)
        return state._replace(position=position, footing=floor, supports=supports)

    def step(self, state: State, target: Target) -> tuple[State, tuple[Event, ...]]:
        """One tick, a pure function. After an outcome the ball rolls on, with no more events."""
        tick, outcome = state.tick + 1, state.outcome
        tilt = eased(state.tilt, target)
        if outcome in _SINKING:
            sunk = along(state.position, UP, -_SINKING[outcome] * TICK)
            still = state._replace(tick=tick, position=sunk, velocity=ZERO, spin=ZERO, tilt=tilt)
            return self._played_out(still), ()
        velocity, spin = ball.rolled(self._engine, state, tilt)
        position, velocity, supports, floor, knock, struck, crushed = ball.settled(
            self._solids, state, tick, along(state.position, velocity, TICK), velocity
        )
        motion = (tick, position, velocity, spin, tilt, floor or state.footing, supports)
        after = new_state(motion + state[STORY_BEGINS:])
        if outcome:
            return self._played_out(after), ()
        events = []
        if struck is not None and knock > _AUDIBLE_KNOCK:
            landed = floor is not None and ball.alike(floor.normal, struck.normal)
            events.append(Event("landing" if landed else "impact", tick, struck.point, None, knock))
        after = self._encounters.meet(after, events)
        if self._troupe and not after.outcome:
            after = self._troupe.act(state, after, struck, events)
        ending: Outcome
        if after.outcome:
            return after, tuple(events)
        if crushed:
            ending = "crush"
        elif position[2] < self._abyss:
            ending = "fall"
        elif tick >= self._last_tick:
            ending = "timeout"
        else:
            return after, tuple(events)
        return after._replace(outcome=ending), (*events, Event(ending, tick, position))

    def _played_out(self, state: State) -> State:
        """Actors finish what they were doing once the attempt is over."""
        return self._troupe.think(state, []) if self._troupe else state

    def clear_share(self, origin: Vec3, end: Vec3, time: float, fired: Fired) -> float:
        """The share of the segment that comes before any solid: 1 if it is clear."""
        return self._rays.first_hit(origin, end, time, fired)[0]

    def buried(
        self, origin: Vec3, end: Vec3, time: float, fired: Fired
    ) -> list[tuple[float, float]]:
        """The stretches in solids, as metres from the origin, nearest first. They may overlap."""
        return self._rays.buried(origin, end, time, fired)

    def close(self) -> None:
        self._engine.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
