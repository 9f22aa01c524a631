"""A level's hash: of its expanded description, so that it is the same on every platform."""

from collections.abc import Iterable
from dataclasses import fields
from hashlib import sha256
from math import floor

from game.level.built import Element, Start
from game.level.frame import Frame
from game.level.layout import Placed
from game.level.shapes.mesh import Mesh
from game.level.space import EAST, NORTH

_PER_METRE = 100_000
# Keeps round numbers, such as 0.000005, clear of the edges where the last bits would decide.
_OFF_CENTRE = 0.4621

# An element's index, its name and where a goal leads are no part of how the ball rolls.
_NOT_PLAY = {"part", "pose", "swept", "leads_to", "affects", "acts_for"}


def spell_numbers(numbers: Iterable[float]) -> str:
    return ",".join([str(floor(number * _PER_METRE + _OFF_CENTRE)) for number in numbers])


def spell_frame(frame: Frame) -> str:
    return spell_numbers(
        (*frame.pose.position, *frame.vector(EAST), *frame.vector(NORTH), frame.flipped)
    )


def spell_start(start: Start) -> str:
    return spell_numbers((*start.at, start.heading))


def spell_shape(part: Placed, cuts: dict[int, str]) -> str:
    """`cuts` remembers each list of cutters, which all the parts of a group share."""
    for cutters in part.cutters:
        if id(cutters) not in cuts:
            cuts[id(cutters)] = fingerprint(spell_shape(c, cuts) for c in cutters if c.solids)
    more = [cuts[id(cutters)] for cutters in part.cutters]
    more += [solid.content for solid in part.solids if solid.content]
    # A mesh is known by its content, so its file may be renamed.
    shape = part.spec.scale if isinstance(part.spec, Mesh) else part.description
    return f"{shape} {spell_frame(part.frame)} {fingerprint(more)}"


def spell_element(element: Element) -> str:
    values = [getattr(element, f.name) for f in fields(element) if f.name not in _NOT_PLAY]
    spelt = [spell_start(value) if isinstance(value, Start) else value for value in values]
    return f"{type(element).__name__} {spell_frame(Frame(element.pose))} {spelt}"


def fingerprint(lines: Iterable[str]) -> str:
    return sha256("\n".join(lines).encode("utf-8", "backslashreplace")).hexdigest()[:32]
