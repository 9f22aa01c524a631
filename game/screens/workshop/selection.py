"""The part that an author has clicked."""

from math import dist
from typing import NamedTuple

from game.camera.view import Moment
from game.level.built import Crumble, Hint, Level, Part, Section, Switch
from game.level.picking import pick
from game.level.space import Vec3, along, dot, sub

ELEMENT_CENTRE = (0.0, 0.0, 0.4)  # elements have no faces, so a ball about this point is clicked
ELEMENT_RADIUS = 0.9


class Selection(NamedTuple):
    number: int  # its index in Level.parts
    part: Part
    point: Vec3  # where it was clicked, with the part at rest as it is in the file
    switch: int | None = None  # index in Level.elements


def select(level: Level, moment: Moment, origin: Vec3, direction: Vec3) -> Selection | None:
    """The solid or element that a sight line meets first."""
    found: list[tuple[float, Selection]] = []
    if hit := pick(level, moment.time, moment.fired, origin, direction):
        rig = level.rigs[level.bodies[hit.body].rig]
        point = rig.pose(moment.time, moment.fired).undo(hit.point)
        found.append((hit.distance, Selection(hit.part, level.parts[hit.part], point)))
    for index, element in enumerate(level.elements):
        rig = level.rigs[element.rig]
        if isinstance(element, Section | Hint | Crumble) or not rig.shown(moment.fired):
            continue
        centre = rig.pose(moment.time, moment.fired).apply(element.pose.apply(ELEMENT_CENTRE))
        depth = dot(sub(centre, origin), direction)
        if depth > 0 and dist(centre, along(origin, direction, depth)) < ELEMENT_RADIUS:
            switch = index if isinstance(element, Switch) else None
            chosen = Selection(
                element.part, level.parts[element.part], element.pose.position, switch
            )
            found.append((depth - ELEMENT_RADIUS, chosen))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def reselect(chosen: Selection, level: Level) -> Selection | None:
    """The same part in a new version of the level, if it has kept its place in the file."""
    part = level.parts[chosen.number] if chosen.number < len(level.parts) else None
    if part is None or (part.kind, part.place) != (chosen.part.kind, chosen.part.place):
        return None
    elements = (index for index, each in enumerate(level.elements) if each.part == chosen.number)
    return chosen._replace(part=part, switch=None if chosen.switch is None else next(elements))


def spelt(point: Vec3) -> str:
    """As it would be typed into the file."""
    return "[" + ", ".join(f"{round(number, 2) + 0.0:g}" for number in point) + "]"
