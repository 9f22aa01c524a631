"""Turns the ticks of an attempt into a replay."""

from collections.abc import Iterable, Sequence
from math import dist

from game.sim.replay import Keyframe, Replay
from game.sim.simulation import Simulation
from game.sim.state import Event, State, Target

KEYFRAME_TICKS = 30
SHARP_CHANGE = 1.5  # m/s in one tick: a bounce or a kick, which no smooth curve would follow


class Recorder:
    def __init__(self, level_id: str, level_hash: str, first: State) -> None:
        self._level_id = level_id
        self._level_hash = level_hash
        self._fired_before = tuple(firing.switch for firing in first.fired)
        self._targets: list[Target] = [(0, 0)] * first.tick
        self._keyframes = [_keyframe(first)]
        self._events: list[Event] = []
        self._latest = first

    def add(self, target: Target, state: State, events: Iterable[Event]) -> None:
        """Notes a tick: its target, and the state and events that came of it."""
        self._targets.append(target)
        self._events += events
        before, self._latest, last_kept = self._latest, state, self._keyframes[-1].tick
        if dist(state.velocity, before.velocity) > SHARP_CHANGE:
            if last_kept < before.tick:
                self._keyframes.append(_keyframe(before))
            self._keyframes.append(_keyframe(state))
        elif state.tick - last_kept >= KEYFRAME_TICKS:
            self._keyframes.append(_keyframe(state))

    def rewind(self, state: State) -> None:
        """Forgets all that came after an earlier state of this attempt."""
        del self._targets[state.tick :]
        while self._keyframes[-1].tick > state.tick:
            self._keyframes.pop()
        while self._events and self._events[-1].tick > state.tick:
            self._events.pop()
        self._latest = state

    def replay(self) -> Replay:
        keyframes = tuple(self._keyframes)
        if keyframes[-1].tick < self._latest.tick:
            keyframes += (_keyframe(self._latest),)
        return Replay(
            self._level_id,
            self._level_hash,
            self._fired_before,
            tuple(self._targets),
            keyframes,
            tuple(self._events),
            self._latest.outcome,
        )


def record(
    simulation: Simulation,
    level_id: str,
    targets: Iterable[Target],
    fired_before: Sequence[int] = (),
) -> Replay:
    """Plays the targets from the start, until they run out or the attempt ends."""
    state = simulation.spawn(fired_before)
    recorder = Recorder(level_id, simulation.level.hash, state)
    for target in targets:
        state, events = simulation.step(state, target)
        recorder.add(target, state, events)
        if state.outcome:
            break
    return recorder.replay()


def _keyframe(state: State) -> Keyframe:
    on_floor = state.floor is not None
    return Keyframe(state.tick, state.position, state.velocity, state.spin, state.tilt, on_floor)
