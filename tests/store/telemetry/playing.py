"""Real attempts on a small level, for the recorder to record."""

import json
from functools import cache

from game.level.catalogue import Course, LevelRef
from game.level.load import level_from_data
from game.sim.recording import Recorder
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE
from game.sim.tilt import target_toward
from game.store.attempt import Circumstances, FinishedAttempt

PIER = {
    "format": 1,
    "name": "Pier",
    "start": {"at": [0, 0, 0]},
    "parts": [
        {"type": "box", "name": "deck", "at": [0, 4, 0], "size": [4, 12, 0.5]},
        {"type": "section", "name": "half way", "at": [0, 5, 0], "radius": 1},
        {"type": "switch", "name": "bell", "at": [0, 3, 0], "show": "plank"},
        {"type": "box", "name": "plank", "at": [9, 0, 0], "size": [1, 1, 0.5]},
        {"type": "artifact", "at": [0, 6, 0]},
        {"type": "goal", "at": [0, 9, 0]},
    ],
}
ORDINARY = Circumstances("tour/pier", "gauntlet", "mouse")
TOUR = Course("tour", "Tour", tuple(LevelRef(f"tour/{name}", None) for name in ("pier", "last")))


def attempt_on(level, tilt, seconds=10.0, circumstances=ORDINARY, broken_off="retry"):
    """`tilt` gives shares of full tilt, east and north, for a state."""
    with Simulation(level) as simulation:
        state = simulation.spawn()
        recorder = Recorder(circumstances.level_id, level.hash, state)
        while not state.outcome and state.tick < seconds * TICK_RATE:
            target = target_toward(*tilt(state))
            state, events = simulation.step(state, target)
            recorder.add(target, state, events)
    replay = recorder.replay()
    artifact = any(event.kind == "artifact" for event in replay.events)
    ending = state.outcome or broken_off
    return FinishedAttempt(level, circumstances, ending, state, replay, artifact)


@cache
def pier():
    return level_from_data(PIER)


@cache
def a_clear():
    return attempt_on(pier(), lambda state: (0, 1))


@cache
def a_fall():
    return attempt_on(pier(), lambda state: (1, 0))


def play(telemetry, *attempts):
    for attempt in attempts:
        telemetry.attempt_started(attempt.level, attempt.circumstances)
        telemetry.attempt_finished(attempt)


def read(path, kind=None):
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [record for record in records if kind in (None, record["type"])]
