"""Every achievement is earned here: those of skill in the real simulation."""

from math import hypot

import pytest

from game.level.load import level_from_data
from game.sim.recording import Recorder
from game.sim.simulation import Simulation
from game.sim.tilt import target_toward
from game.store.achievements import ACHIEVEMENTS
from game.store.attempt import Circumstances, FinishedAttempt
from game.store.statistics import lifetime
from tests.store.attempts import attempt, course_of


def floor(south, north, height=0):
    return {"type": "box", "at": [0, (south + north) / 2, height], "size": [4, north - south, 0.5]}


def thing(kind, north, east=0, height=0, **more):
    return {"type": kind, "at": [east, north, height], **more}


def ahead(state):
    return (0, 1)


def at_speed(speed):
    return lambda state: (0, speed - state.velocity[1])


def played(parts, steer=ahead, assists=(), **keys):
    data = {"format": 1, "name": "A", "start": {"at": [0, 0, 0]}, "parts": parts, **keys}
    level = level_from_data(data)
    with Simulation(level) as simulation:
        state = simulation.spawn()
        recorder = Recorder("simple/a", level.hash, state)
        while not state.outcome:
            target = target_toward(*steer(state))
            state, events = simulation.step(state, target)
            recorder.add(target, state, events)
    replay = recorder.replay()
    circumstances = Circumstances("simple/a", "practice", "mouse", frozenset(assists))
    took = any(event.kind == "artifact" for event in replay.events)
    return FinishedAttempt(level, circumstances, state.outcome, state, replay, took)


RUNWAY = [floor(-2, 14), thing("goal", 12)]
DASH = [floor(-2, 50), thing("dash_pad", 8, speed=25), thing("goal", 25)]
CLIFF = [floor(-2, 4), floor(4, 40, -22) | {"surface": "dead"}, thing("goal", 30, height=-22)]

# What each run earns, beyond "first-goal": no more and no less.
STUNTS = {
    "": lambda: played(RUNWAY),
    "top-speed goal-speed": lambda: played(DASH),
    "crawl": lambda: played([floor(-2, 5), thing("goal", 3)], at_speed(1)),
    "hands-off": lambda: played(RUNWAY, lambda state: (0, float(state.time < 0.65))),
    "last-moment": lambda: played(RUNWAY, time_limit=2),
    "flying-goal": lambda: played([floor(-2, 5), floor(8, 14, -3), thing("goal", 9, height=-3)]),
    "flight drop": lambda: played(CLIFF, at_speed(8)),
    "warp": lambda: played([floor(-2, 14), thing("goal", 12, leads_to="c")]),
    "artifact gold smash-and-grab": lambda: played([*RUNWAY, thing("artifact", 5)], par=5),
    "butterfingers": lambda: played([floor(-2, 14), thing("artifact", 5), thing("goal", -1)]),
    "fall-near-goal": lambda: played([floor(-2, 14), thing("goal", 13, east=2.2)]),
    "timeout-near-goal": lambda: played(RUNWAY, time_limit=1.4),
    "pinball": lambda: played(
        [floor(-4, 4), thing("bumper", 2), thing("bumper", -2)], time_limit=4
    ),
    "boss-hit": lambda: played(
        [floor(-2, 30), thing("boss", 20, 9, volleys=0), thing("bomb_pad", 8, to=[9, 12, 0])]
    ),
    "guards-5": lambda: played(
        [
            floor(-2, 30),
            floor(-2, 30) | {"at": [9, 14, 0]},
            thing("bomb_pad", 1, to=[9, 9, 0], blast=6),
            thing("guard", 6, 9, repeat={"count": 5, "step": [0, 2, 0]}),
        ]
    ),
    "smashes-30": lambda: played(
        [floor(-2, 90), thing("breakable", 5, form="urn", repeat={"count": 30, "step": [0, 2, 0]})]
    ),
    "tiles-25": lambda: played(
        [floor(-1, 1) | {"crumbles": 2, "after": True, "repeat": 26}, thing("goal", 50)],
        at_speed(8),
    ),
    "wall-ride": lambda: played(
        [floor(-2, 12), thing("block", 50, 1, -9, size=[1, 100, 12], surface="wallride")],
        lambda state: (0.1, 1),
    ),
    "dives-3 drop flight": lambda: played(
        [
            floor(-2, 1),
            thing("dive_ring", 3, height=-2, radius=1.9, repeat={"count": 3, "step": [0, 0, -4]}),
            floor(0, 14, -13) | {"surface": "dead"},
            thing("goal", 12, height=-13),
        ]
    ),
}


def earned(report):
    return {each.id for each in report.achievements}


@pytest.mark.parametrize("expected", STUNTS)
def test_a_stunt_earns_its_achievements_once(career, expected):
    stunt = STUNTS[expected]()
    first_goal = {"first-goal"} if stunt.ending == "goal" else set()
    assert earned(career.record(stunt)) == set(expected.split()) | first_goal
    assert earned(career.record(stunt)) == set()


def test_stunts_do_not_count_with_an_assist(career):
    assert earned(career.record(played(DASH, assists=["slow_motion"]))) == {"first-goal"}


def test_a_long_career_earns_all_the_rest(launch):
    sizes = {"simple": (15, 4), "difficult": (25, 5), "impossible": (30, 5), "trials": (7, 0)}
    campaign = [course_of(name, range(main), range(extra)) for name, (main, extra) in sizes.items()]
    career = launch(campaign)
    for _ in range(100):
        career.record(attempt("difficult/0", 2, "fall"))
    for course in campaign:
        level = career.begin(course)
        while level:
            level = career.record(attempt(level.id, 9, artifact=True), course).next_level
    for step in range(1, 11):
        career.record(attempt("simple/0", 9 - step / 20))
    career.record(attempt("simple/0", 8.55))
    lap = played([floor(-2, 900), thing("goal", 880)])
    for _ in range(48):
        career.record(lap)

    by_stunt = {name for names in STUNTS for name in names.split()}
    assert career.progress.achievements.keys() | by_stunt == {each.id for each in ACHIEVEMENTS}
    assert len({each.id for each in ACHIEVEMENTS}) == len(ACHIEVEMENTS) >= 25


def test_a_streak_is_broken_by_a_retry_and_shows_how_far_along_it_is(career):
    course = course_of(levels="abcdefgh")
    level = career.begin(course)
    while level:
        if level.id == "simple/d":
            career.record(attempt(level.id, 1, "retry"), course)
        level = career.record(attempt(level.id), course).next_level
    (streak,) = (each for each in ACHIEVEMENTS if each.id == "streak-5")
    assert streak.standing(career.progress) == (4, 5)
    assert "flawless-simple" not in career.progress.achievements


def test_homemade_levels_fill_no_collection(career):
    assert not {"gold", "artifact"} & earned(career.record(attempt("user/a", 1, artifact=True)))


def test_lifetime_statistics_add_up_and_a_fall_is_not_speed(career):
    clear, fall = played(RUNWAY), played([floor(-2, 2), floor(90, 92, -200)])
    for each in (clear, clear, fall):
        career.record(each)
    shown = dict(lifetime(career.progress))
    assert (shown["Attempts"], shown["Goals"], shown["Falls"]) == ("3", "2", "1")
    assert career.progress.tally("metres") == pytest.approx(12 + 12 + 2, abs=2)
    assert shown["Top speed"] == f"{hypot(*clear.state.velocity) * 3.6:.0f} km/h"
