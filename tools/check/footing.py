"""Finds elements that float above their floor, or are buried in it."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from game.level.built import (
    BALL_RADIUS,
    Crumble,
    DiveRing,
    Element,
    Fired,
    Hint,
    Level,
    Section,
)
from game.level.picking import faces_along
from game.level.space import Pose, Vec3, along, dot, rotate
from tools.check.caution import Caution, naming, spell_length
from tools.check.scene import acting_switches

_SLACK = 0.03  # metres, which no eye would notice
_BESIDE = 0.4  # metres to either side, where a floor will do, as it does for rails or a slot
_SPOTS: tuple[Vec3, ...] = (
    (0, 0, 0),
    (_BESIDE, 0, 0),
    (-_BESIDE, 0, 0),
    (0, _BESIDE, 0),
    (0, -_BESIDE, 0),
)
_MOST_STATES = 16
_FAR = 100.0  # metres


class _Face(NamedTuple):
    depth: float  # metres below the element; negative is above it
    part: int
    is_top: bool


def _clearance(
    level: Level, element: Element, spot: Vec3, fired: Fired, time: float | None
) -> tuple[float, int | None]:
    """How far a spot of an element is above a floor, negative if under it, and which part."""

    def pose(rig: int) -> Pose:
        return level.rigs[rig].rest(fired) if time is None else level.rigs[rig].pose(time, fired)

    placed = pose(element.rig).carrying(element.pose)
    down = rotate(placed.rotation, (0.0, 0.0, -1.0))
    origin = along(placed.apply(spot), down, -_FAR)
    floors: list[_Face] = []
    for body in level.bodies:
        if not level.rigs[body.rig].shown(fired):
            continue
        faces = [
            _Face(distance - _FAR, int(body.face_parts[face]), dot(normal, down) < 0)
            for face, distance, normal in faces_along(body, pose(body.rig), origin, down)
        ]
        over = [face for face in faces if face.depth < -_SLACK]
        floors += [face for face in faces[len(over) :] if face.is_top]
        for face in over:
            # It is inside this solid, or has sunk right through a thin one.
            covers = face.is_top and (face is over[-1] or face.depth > -2 * BALL_RADIUS)
            passes = level.parts[face.part].trim and body.rig not in (0, element.rig)
            floors += [face] * (covers and not passes)
    return min(((face.depth, face.part) for face in floors), default=(inf, None))


def _fault(level: Level, element: Element, fired: Fired, time: float | None) -> Caution | None:
    height, floor = _clearance(level, element, _SPOTS[0], fired, time)
    kind = level.parts[element.part].kind
    if floor is not None and height < -_SLACK:
        message = (
            f"this {kind} is buried {spell_length(-height)} deep in {naming(level.parts[floor])}"
        )
        return Caution("buried", (element.part,), message)
    if height <= _SLACK:
        return None
    if any(abs(_clearance(level, element, spot, fired, time)[0]) <= _SLACK for spot in _SPOTS[1:]):
        return None
    where = (
        "with no floor beneath it"
        if floor is None
        else f"{spell_length(height)} above {naming(level.parts[floor])}"
    )
    return Caution("floating", (element.part,), f"this {kind} is floating {where}")


def misplaced_elements(level: Level) -> Iterator[Caution]:
    """An element need only stand properly in one state of the switches, at one time."""
    switches = acting_switches(level)
    states = [*(switches[:count] for count in range(min(len(switches), _MOST_STATES))), switches]
    for element in level.elements:
        if isinstance(element, Section | Hint | DiveRing | Crumble):
            continue
        shown = [fired for fired in states if level.rigs[element.rig].shown(fired)]
        first = _fault(level, element, shown[0], None) if shown else None
        if first is None or not all(_fault(level, element, fired, None) for fired in shown[1:]):
            continue
        if not any(rig.moves for rig in level.rigs) or _fault(level, element, shown[0], 0.0):
            yield first
