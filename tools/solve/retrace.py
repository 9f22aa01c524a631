"""Drives along a known run: to smooth it, or to carry it over to a level that has changed."""

from collections.abc import Sequence

import numpy as np

from game.play.track import Track
from game.sim.recording import record
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE, State, Target
from game.sim.tilt import FULL_TARGET, target_toward
from tools.solve.leg import HOLD_TICKS
from tools.solve.want import Want

_PULL = 1.0  # shares of full tilt for each metre off the run
_DAMPING = 0.45  # and for each m/s
_OVERTIME = TICK_RATE // 4  # ticks
_BLURS = (0.14, 0.08)  # seconds over which the tilt is averaged, the smoothest first


def retraced(
    simulation: Simulation, run: Replay, want: Want, targets: Sequence[Target] | None = None
) -> Replay | None:
    """Plays the run's targets, or others, steering back to its path. None if that loses."""
    targets, track = targets or run.targets, Track(run)
    state: State = simulation.spawn(want.fired_before)
    played: list[Target] = []
    while not state.outcome and state.tick < len(targets) + _OVERTIME:
        moment = track.moment_at(state.time)
        planned = targets[min(state.tick + HOLD_TICKS // 2, len(targets) - 1)]
        east, north = (
            planned[axis] / FULL_TARGET
            + (
                _PULL * (moment.ball[axis] - state.position[axis])
                if state.time < run.seconds
                else 0
            )
            + _DAMPING * (moment.velocity[axis] - state.velocity[axis])
            for axis in (0, 1)
        )
        target = target_toward(east, north)
        for _ in range(HOLD_TICKS):
            state, _ = simulation.step(state, target)
            played.append(target)
    if not want.met_by(simulation.level, state):
        return None
    return record(simulation, run.level_id, played, want.fired_before)


def smoothed(simulation: Simulation, run: Replay, want: Want) -> Replay:
    """The run with a calmer hand, where that still wins."""
    for blur in _BLURS:
        reach = round(3 * blur * TICK_RATE)
        weights = np.exp(-0.5 * np.linspace(-3, 3, 2 * reach + 1) ** 2)
        padded = np.pad(np.array(run.targets), ((reach, reach), (0, 0)), mode="edge")
        east, north = (np.convolve(axis, weights / weights.sum(), "valid") for axis in padded.T)
        targets = [(round(x), round(y)) for x, y in zip(east.tolist(), north.tolist(), strict=True)]
        if calmer := retraced(simulation, run, want, targets):
            return calmer
    return run
