"""The faults that leave a level well formed but impossible to play."""

import numpy as np

from game.level.built import (
    BALL_RADIUS,
    HAZARDS,
    Artifact,
    Body,
    Element,
    Fired,
    Firing,
    Goal,
    Level,
    Start,
    Switch,
)
from game.level.frame import crosses, units
from game.level.kinds import ELEMENTS
from game.level.layout import Layout
from game.level.picking import faces_along, part_within, pick
from game.level.problems import Place, spell
from game.level.source import Source
from game.level.space import UP, Vec3, along, scale

_SINKING = 0.1  # metres that a ball may start inside a floor, as it does on a slope


def solid_around(level: Level, point: Vec3, radius: float, fired: Fired = ()) -> int | None:
    """A part that a ball there at time 0 would be in."""
    for body in level.bodies:
        rig = level.rigs[body.rig]
        spans = zip(body.swept.low, point, body.swept.high, strict=True)
        if not rig.shown(fired) or any(
            not low - radius < x < high + radius for low, x, high in spans
        ):
            continue
        pose = rig.pose(0.0, fired)
        at_rest = pose.undo(point)
        if (above := faces_along(body, pose, point, UP)) and _encloses(body, at_rest):
            return int(body.face_parts[above[0][0]])
        if (part := part_within(body, at_rest, radius)) is not None:
            return part
    return None


def _encloses(body: Body, point: Vec3) -> bool:
    """The faces of a solid, seen from inside it, fill every direction."""
    a, b, c = units(body.vertices - point).take(body.triangles.T, axis=0)
    spread = 1 + (a * b + b * c + c * a) @ np.ones(3)
    halves = np.arctan2((a * crosses(b, c)) @ np.ones(3), spread)
    return bool(halves.sum() > 0.75 * 2 * np.pi)


def _start_fault(level: Level, start: Start, fired: Fired) -> str | None:
    centre = along(start.at, UP, BALL_RADIUS)
    inside = solid_around(level, centre, BALL_RADIUS - _SINKING, fired)
    if inside is not None:
        part = level.parts[inside]
        return f"is inside a solid: the {part.kind} at {part.place}"
    # Between two rails, the ball is held with nothing straight beneath it.
    held = solid_around(level, centre, BALL_RADIUS + _SINKING, fired) is not None
    beneath = pick(level, 0.0, fired, centre, scale(UP, -1))
    if not held and beneath is None:
        return "is over nothing, so the ball would fall at once"
    surface = level.parts[beneath.part].surface if beneath else None
    if beneath and surface in HAZARDS and (not held or beneath.distance < BALL_RADIUS + _SINKING):
        return f"is on {surface}, so the attempt would end at once"
    return None


def _place_of(element: Element, level: Level, layout: Layout) -> Place:
    spelt = level.parts[element.part].place
    return next(part.place for part in layout.placed if spell(part.place) == spelt)


def report_unplayable(level: Level, layout: Layout, source: Source) -> None:
    if not isinstance(source.data.get("parts"), list):
        return
    failed = layout.failed_kinds
    has_goal = any(isinstance(element, Goal) for element in level.elements)
    if not has_goal and not failed & {"goal", "piece", "maze", None}:
        source.report(("parts",), 'the level has no goal; add {"type": "goal", "at": [x, y, z]}')
    artifacts = [element for element in level.elements if isinstance(element, Artifact)]
    if len(artifacts) > 1:
        source.report(_place_of(artifacts[1], level, layout), "a level has one artifact at most")
    unsure = any(problem.place.startswith("start") for problem in source.problems.values())
    if unsure or "start" not in source.data or not failed <= ELEMENTS.keys():
        return
    if fault := _start_fault(level, level.start, ()):
        source.report(("start",), f"the start {fault}")
    for index, element in enumerate(level.elements):
        if isinstance(element, Switch) and element.checkpoint:
            # Which others have fired by then is not known, so it need suit only one likely case.
            earlier = [i for i, e in enumerate(level.elements[:index]) if isinstance(e, Switch)]
            cases = [tuple(Firing(i, None) for i in (*first, index)) for first in ([], earlier)]
            faults = [_start_fault(level, element.checkpoint, fired) for fired in cases]
            if all(faults):
                source.report(_place_of(element, level, layout), f"its checkpoint {faults[0]}")
