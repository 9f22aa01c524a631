"""Made-up courses and attempts, for tests of what is done with them."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.level.catalogue import Course, LevelRef
from game.level.load import level_from_data
from game.sim.replay import Keyframe, Replay
from game.sim.state import TICK_RATE, Event, State
from game.store.attempt import Circumstances, FinishedAttempt

STILL = (0.0, 0.0, 0.0)
GOAL = 0  # its index in the level's elements


def course_of(course_id="simple", levels="abcd", extras="xy", shipped=True):
    def refs(names, folder):
        return tuple(
            LevelRef(
                f"{folder}/{name}", Path(f"{name}.json"), course_id, number, folder != course_id
            )
            for number, name in enumerate(names, 1)
        )

    own, beyond = refs(levels, course_id), refs(extras, f"{course_id}-extra")
    return Course(course_id, course_id.title(), own, beyond, shipped=shipped)


@cache
def _level():
    parts = [
        {"type": "box", "at": [0, 5, 0], "size": [4, 14, 0.5]},
        {"type": "goal", "at": [0, 10, 0]},
    ]
    return level_from_data({"format": 1, "name": "A", "start": {"at": [0, 0, 0]}, "parts": parts})


def attempt(
    level_id="simple/a",
    seconds=20.0,
    ending="goal",
    *,
    mode="gauntlet",
    artifact=False,
    assists=(),
    fired=(),
    version="v1",
    par=10.0,
    leads_to=None,
):
    goal = replace(_level().elements[GOAL], leads_to=leads_to)
    level = replace(_level(), hash=version, par=par, elements=(goal,))
    ticks = round(seconds * TICK_RATE)
    outcome = None if ending in ("retry", "quit") else ending
    end, speed = (0.0, 5.0, 0.5), (0.0, 5.0, 0.0)
    replay = Replay(
        level_id,
        version,
        fired,
        ((0, 2300),) * ticks,
        (
            Keyframe(0, (0.0, 0.0, 0.5), STILL, STILL, (0.0, 0.0), True),
            Keyframe(ticks, end, speed, STILL, (0.0, 23.0), True),
        ),
        (Event(outcome, ticks, end),) if outcome else (),
        outcome,
    )
    state = State(
        ticks, end, speed, STILL, outcome=outcome, goal=GOAL if ending == "goal" else None
    )
    circumstances = Circumstances(level_id, mode, "keyboard", frozenset(assists))
    return FinishedAttempt(level, circumstances, ending, state, replay, artifact)
