"""What an attempt adds to the lifetime tallies, from its events and its track."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from game.level.built import Goal
from game.level.catalogue import Course
from game.level.space import Vec3, length
from game.sim.replay import Keyframe
from game.sim.state import TICK_RATE
from game.sim.surfaces import RIDE_REPORT_TICKS
from game.store.attempt import FinishedAttempt
from game.store.gauntlet import Step, artifacts_held
from game.store.progress import Progress
from game.store.records import result_of

NEAR_THE_GOAL = 3.0  # m
LAST_MOMENT = 1.0  # seconds left on the clock
KMH = 3.6  # in one m/s; players are shown km/h
CRAWL = 5 / KMH
FLIGHT = 0.25  # seconds in the air; a hop is shorter
HANDS_OFF = 2.0  # seconds


class Feats(NamedTuple):
    totals: dict[str, float]  # each is added to its tally
    peaks: dict[str, float]  # each replaces its tally, if higher


def feats_of(attempt: FinishedAttempt) -> Feats:
    frames = attempt.replay.keyframes
    events = Counter(event.kind for event in attempt.replay.events)
    totals: dict[str, float] = {
        "attempts": 1,
        "seconds": attempt.replay.seconds,
        "metres": sum(dist(a.position, b.position) for a, b in pairwise(frames) if b.on_floor),
        "clears": events["goal"],
        "falls": events["fall"],
        "timeouts": events["timeout"],
        "crushes": events["crush"],
        "burns": events["burn"],
        "smashes": events["smash"],
        "guards_routed": events["rout"],
        "boss_hits": events["boss_hit"],
        "dashes": events["dash"],
        "bumps": events["bump"],
        "switches": events["switch"],
    }
    if attempt.circumstances.assists:
        return Feats(totals, {})

    flights = list(_flights(frames))
    top_speed = max((length(frame.velocity) for frame in frames if frame.on_floor), default=0)
    peaks: dict[str, float] = {
        "top_speed_kmh": top_speed * KMH,
        "longest_flight": max((seconds for seconds, _ in flights), default=0),
        "bumps_in_one_attempt": events["bump"],
        "wall_ride_seconds": events["ride"] * RIDE_REPORT_TICKS / TICK_RATE,
    }
    if attempt.ending == "goal":
        totals |= _goal_totals(attempt, took_artifact=bool(events["artifact"]))
        peaks["goal_speed_kmh"] = length(attempt.state.velocity) * KMH
        peaks["tiles_sunk"] = events["crack"]
        peaks["dives_in_one_attempt"] = events["dive"]
        peaks["longest_drop"] = max((drop for _, drop in flights), default=0)
    elif attempt.ending == "fall":
        totals["falls_with_an_artifact"] = events["artifact"]
        if footing := attempt.state.footing:
            gap = _gap_to_goal(attempt, footing.point, footing.tick)
            totals["falls_near_a_goal"] = gap <= NEAR_THE_GOAL
    elif attempt.ending == "timeout":
        gap = _gap_to_goal(attempt, attempt.state.position, attempt.state.tick)
        totals["timeouts_near_a_goal"] = gap <= NEAR_THE_GOAL
    return Feats(totals, peaks)


def run_peaks(course: Course, step: Step) -> dict[str, float]:
    run = step.run
    peaks: dict[str, float] = {"streak": run.streak}
    if step.main_finished and not run.forfeited:
        peaks[f"finished:{course.id}"] = 1
        peaks[f"flawless:{course.id}"] = not run.failures
    return peaks


def collection_peaks(progress: Progress, campaign: Sequence[Course]) -> dict[str, float]:
    """Only shipped levels count, as anyone can make a level that is won at once."""
    records = [progress.level(ref.id) for each in campaign for ref in each.levels + each.extras]
    peaks: dict[str, float] = {
        "levels_cleared": sum(record.cleared for record in records),
        "artifacts": sum(record.artifact for record in records),
        "medals": sum(record.medal is not None for record in records),
        "gold_medals": sum(record.medal == "gold" for record in records),
    }
    for course in campaign:
        held, total = artifacts_held(progress, course)
        peaks[f"all_artifacts:{course.id}"] = held == total
        cleared = [progress.level(ref.id).cleared for ref in course.extras]
        peaks[f"all_extras:{course.id}"] = bool(cleared) and all(cleared)
    return peaks


def special_goal(attempt: FinishedAttempt) -> str | None:
    """Where the goal that it reached leads, if that was a special one."""
    reached = attempt.state.goal
    goal = None if reached is None else attempt.level.elements[reached]
    return goal.leads_to if isinstance(goal, Goal) else None


def _goal_totals(attempt: FinishedAttempt, took_artifact: bool) -> dict[str, float]:
    state, targets = attempt.state, attempt.replay.targets
    last_touch = state.footing.tick if state.footing else 0
    coasting = round(HANDS_OFF * TICK_RATE)
    return {
        "warps": special_goal(attempt) is not None,
        "last_moment_goals": attempt.level.time_limit - state.time < LAST_MOMENT,
        "crawling_goals": length(state.velocity) < CRAWL,
        "flying_goals": state.tick - last_touch >= FLIGHT * TICK_RATE,
        "hands_off_goals": len(targets) >= coasting and set(targets[-coasting:]) == {(0, 0)},
        "artifacts_with_a_medal": took_artifact and result_of(attempt).medal is not None,
    }


def _flights(frames: Sequence[Keyframe]) -> Iterator[tuple[float, float]]:
    """The seconds and the drop of each flight that ended on a floor."""
    take_off: Keyframe | None = None
    summit = -inf
    for before, frame in pairwise(frames):
        if not frame.on_floor:
            take_off = take_off or frame
            summit = max(summit, before.position[2], frame.position[2])
        elif take_off:
            yield (frame.tick - take_off.tick) / TICK_RATE, summit - frame.position[2]
            take_off, summit = None, -inf


def _gap_to_goal(attempt: FinishedAttempt, point: Vec3, tick: int) -> float:
    level, fired = attempt.level, attempt.state.fired
    return min(
        (
            dist(
                point, level.rigs[goal.rig].pose(tick / TICK_RATE, fired).apply(goal.pose.position)
            )
            for goal in level.elements
            if isinstance(goal, Goal) and level.rigs[goal.rig].shown(fired)
        ),
        default=inf,
    )
