"""Checks that a replay's inputs really win a level."""

from itertools import chain, repeat
from math import hypot

from game.level.built import Switch
from game.level.space import length, sub
from game.sim.recording import Recorder, record
from game.sim.replay import Keyframe, Replay
from game.sim.simulation import Simulation
from game.sim.state import State, Target
from game.sim.tilt import FULL_TARGET, target_toward

# Steering only mends drift. These limits keep it from finding a way that the inputs do not have.
STRONGEST_CORRECTION = 0.15  # of full tilt
CORRECTION_BUDGET = 0.08  # of all the tilt that the stored inputs ask for
LOST_DISTANCE = 0.5  # metres off the stored track
OVERTIME_TICKS = 24  # for a ball that arrives a little late

UNNOTICED_DISTANCE = 0.004  # a stored keyframe is no more exact than these
UNNOTICED_SPEED = 0.03
PULL = 1.2  # shares of full tilt for each metre off the track
DAMPING = 0.5  # and for each m/s


def verify(simulation: Simulation, replay: Replay) -> Replay:
    """Simulates a replay's inputs afresh. The outcome of the run returned is the verdict.

    Another platform's last bits, or a harmless change to the level, can make the same inputs drift
    and lose. Then the run is tried again, steered gently toward the stored track.
    """
    elements = simulation.level.elements
    fired = [
        index
        for index in replay.fired_before
        if index < len(elements) and isinstance(elements[index], Switch)
    ]
    plain = record(simulation, replay.level_id, replay.targets, fired)
    if plain.outcome == "goal" and reached_goal(plain) == reached_goal(replay):
        return plain
    steered = _steered(simulation, replay, simulation.spawn(fired))
    return steered if steered.outcome == "goal" else plain


def reached_goal(replay: Replay) -> int | None:
    """The goal that a run ended in, as an index in `Level.elements`."""
    return next((event.element for event in replay.events if event.kind == "goal"), None)


def _steered(simulation: Simulation, replay: Replay, state: State) -> Replay:
    recorder = Recorder(replay.level_id, simulation.level.hash, state)
    track = {keyframe.tick: keyframe for keyframe in replay.keyframes}
    budget = CORRECTION_BUDGET * sum(
        min(1, hypot(*target) / FULL_TARGET) for target in replay.targets
    )
    overtime = chain.from_iterable(repeat(replay.targets[-1:], OVERTIME_TICKS))
    correction = (0.0, 0.0)
    for stored in chain(replay.targets, overtime):
        if keyframe := track.get(state.tick):
            if length(sub(keyframe.position, state.position)) > LOST_DISTANCE:
                break
            correction = _correction(keyframe, state)
        budget -= hypot(*correction)
        target = _corrected(stored, correction) if budget > 0 and any(correction) else stored
        state, events = simulation.step(state, target)
        recorder.add(target, state, events)
        if state.outcome:
            break
    return recorder.replay()


def _correction(keyframe: Keyframe, state: State) -> tuple[float, float]:
    off = sub(keyframe.position, state.position)
    lag = sub(keyframe.velocity, state.velocity)
    if length(off) < UNNOTICED_DISTANCE and length(lag) < UNNOTICED_SPEED:
        return 0.0, 0.0
    east, north = PULL * off[0] + DAMPING * lag[0], PULL * off[1] + DAMPING * lag[1]
    allowed = STRONGEST_CORRECTION / max(STRONGEST_CORRECTION, hypot(east, north))
    return east * allowed, north * allowed


def _corrected(stored: Target, correction: tuple[float, float]) -> Target:
    return target_toward(
        stored[0] / FULL_TARGET + correction[0], stored[1] / FULL_TARGET + correction[1]
    )
