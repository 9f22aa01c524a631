"""What is recorded of a finished attempt."""

from collections.abc import Sequence

import numpy as np

from game.level.built import BALL_RADIUS, Crumble, Goal, Level, Section
from game.level.picking import part_at
from game.level.space import Vec3
from game.sim.state import TICK_RATE, State
from game.store.attempt import FinishedAttempt
from game.store.replay_file import encode
from game.store.telemetry.records import Record, as_text

PATH_POINTS = 48  # at most
PATH_TOLERANCE = 0.25  # metres that a thinned path may stray, while it has points to spare
DROPPING = 2.0  # metres below its last floor at which a ball in the air is taken as lost
WORTH_WATCHING = 2.0  # seconds: an attempt broken off sooner shows nothing
BLAME_SECONDS = 2.0  # a blow this recent is the cause of whatever followed

_HAZARDS = {"burn": "lava", "spike": "spikes"}
_BLOWS = {"clang": "guard", "swat": "flailer"}


def attempt_fields(attempt: FinishedAttempt) -> Record:
    level, replay = attempt.level, attempt.replay
    fields: Record = {
        "level_name": level.name,
        "outcome": attempt.ending,
        "cause": cause(attempt),
        "seconds": round(replay.seconds, 3),
        "fresh": not replay.fired_before,
        "fell": fell(attempt),
        "holds_artifact": attempt.holds_artifact,
        "artifact_time": next((_time(e.tick) for e in replay.events if e.kind == "artifact"), None),
    }
    for kind, plural in ("section", "sections"), ("switch", "switches"):
        met = [(e.element, e.tick) for e in replay.events if e.kind == kind]
        fields[plural] = [element_name(level, index) for index, _ in met if index is not None]
        fields[f"{kind}_times"] = [_time(tick) for _, tick in met]
    if attempt.ending == "goal":
        fields |= _goal_fields(level, attempt.state)
    else:
        fields |= _floor_fields(level, attempt.state)
    fields["path"] = thinned([keyframe.position for keyframe in replay.keyframes])
    return fields


def replay_fields(attempt: FinishedAttempt, attempt_seq: int) -> Record:
    return {"attempt_seq": attempt_seq, "replay": as_text(encode(attempt.replay))}


def fell(attempt: FinishedAttempt) -> bool:
    """Also true of a retry pressed on the way down, which is how practised players fall."""
    state = attempt.state
    if attempt.ending not in ("retry", "quit") or not state.footing or state.floor:
        return attempt.ending == "fall"
    return state.footing.point[2] - (state.position[2] - BALL_RADIUS) > DROPPING


def cause(attempt: FinishedAttempt) -> str | None:
    """The element or hazard to blame for a failure, if there is one."""
    level, state, events = attempt.level, attempt.state, attempt.replay.events
    if attempt.ending not in _HAZARDS and not fell(attempt):
        return None
    if attempt.ending == "burn" and (thrower := events[-1].element) is not None:
        return level.parts[level.elements[thrower].part].kind
    footing = state.footing
    since = (footing.tick if footing else state.tick) - BLAME_SECONDS * TICK_RATE
    for event in reversed(events):
        if event.kind in _BLOWS and event.tick >= since:
            return _BLOWS[event.kind]
    return "crumble" if _sank_with_its_floor(level, state) else _HAZARDS.get(attempt.ending)


def _sank_with_its_floor(level: Level, state: State) -> bool:
    footing = state.footing
    return footing is not None and any(
        isinstance(tile := level.elements[index], Crumble)
        and tile.rig == level.bodies[footing.body].rig
        and footing.tick / TICK_RATE >= (touched or 0.0) + tile.seconds
        for index, touched in state.fired
    )


def worth_watching(attempt: FinishedAttempt) -> bool:
    if attempt.ending in ("retry", "quit"):
        return fell(attempt) or attempt.replay.seconds >= WORTH_WATCHING
    return attempt.ending != "goal"


def element_name(level: Level, index: int) -> str:
    element = level.elements[index]
    return element.name if isinstance(element, Section) else part_name(level, element.part)


def part_name(level: Level, index: int) -> str:
    return level.parts[index].name or level.parts[index].place


def thinned(positions: Sequence[Vec3]) -> list[list[float]]:
    """The few points that keep a path's shape: the one that strays most is added, in turn."""
    points = np.array(positions)
    steps = np.arange(len(points))
    kept = sorted({0, len(points) - 1})
    while 1 < len(kept) < PATH_POINTS:
        leg = np.minimum(np.searchsorted(kept, steps, side="right"), len(kept) - 1)
        corners = points[kept]
        offset, run = points - corners[leg - 1], corners[leg] - corners[leg - 1]
        share = (offset * run).sum(axis=1) / np.maximum((run * run).sum(axis=1), 1e-12)
        strays = np.linalg.norm(offset - run * share.clip(0, 1)[:, None], axis=1)
        if strays.max() < PATH_TOLERANCE:
            break
        kept = sorted([*kept, int(strays.argmax())])
    return [[round(value, 1) for value in positions[step]] for step in kept]


def _time(tick: int) -> float:
    return round(tick / TICK_RATE, 3)


def _goal_fields(level: Level, state: State) -> Record:
    goals = [(index, goal) for index, goal in enumerate(level.elements) if isinstance(goal, Goal)]
    for number, (index, goal) in enumerate(goals, start=1):
        if index == state.goal:
            return {"goal": number, "leads_to": goal.leads_to}
    return {}


def _floor_fields(level: Level, state: State) -> Record:
    """Where the ball last touched a floor: in the level, on that part, and with movers at rest."""
    footing = state.footing
    if footing is None:
        return {}
    time = footing.tick / TICK_RATE
    fired = tuple(firing for firing in state.fired if (firing.time or 0.0) <= time)
    rig = level.bodies[footing.body].rig
    at_rest = level.rigs[rig].pose(time, fired).undo(footing.point)
    part = part_at(level, footing.body, at_rest)
    fields: Record = {
        "part": part_name(level, part),
        "mover": rig if level.rigs[rig].moves else None,
    }
    frames = {"floor": footing.point, "part": level.parts[part].pose.undo(at_rest), "rest": at_rest}
    for frame, point in frames.items():
        for axis, value in zip("xyz", point, strict=True):
            fields[f"{frame}_{axis}"] = round(value, 2)
    return fields
