"""Drives along a written way, and keeps the stations that it passes."""

from math import copysign, cos, radians
from typing import NamedTuple

import numpy as np

from game.level import limits
from game.level.built import Surface
from game.level.frame import Points, rotation_of, units, vector_of
from game.level.problems import Refusal
from game.level.shapes.rails import HALF_WIDTH, Side
from game.level.space import Pose, cross, unit
from game.level.ways.grade import Grade
from game.level.ways.plan import Stretch, make_room_for_corner, plan
from game.level.ways.stations import TOO_LONG, Overlay, Section, Stations, Turtle, line_of, sample
from game.level.ways.written import Change, WrittenWay

_EDGES = {
    "flat": 0.0,
    "railed": 0.0,
    "gutter": 45.0,
    "halfpipe": 90.0,
    "ridge": -30.0,
    "tube": 180.0,
}
_FULLEST_TUBE = 179.99  # degrees: its edges must not touch, or the mesh would pinch


class Look(NamedTuple):
    section: Section
    rails: tuple[Side, ...] = ()
    surface: Surface | None = None

    def changed(self, change: Change) -> "Look":
        width, bank, edge, offset = self.section
        edge = _EDGES[change.profile] if change.profile else edge
        edge = edge if change.edge is None else change.edge
        if not -90 <= edge <= 180:
            raise Refusal('"edge" should be from -90 to 180')
        rails = self.rails
        if change.profile in ("flat", "railed"):
            rails = ("both",) if change.profile == "railed" else ()
        bank = bank if change.bank is None else change.bank
        offset = offset if change.offset is None else change.offset
        return Look(
            Section(change.width or width, bank, min(edge, _FULLEST_TUBE), offset),
            rails if change.rails is None else change.rails,
            change.surface or self.surface,
        )


class Span(NamedTuple):
    """A stretch, once it is laid: its first and last stations, and what it is like."""

    first: int
    last: int
    stretch: Stretch
    look: Look


class Way:
    def __init__(self, written: WrittenWay, look: Look, fillet: float) -> None:
        start, heading, first, stretches = plan(written)
        looks = [look.changed(first) if first else look]
        for index, stretch in enumerate(stretches):
            looks.append(looks[-1].changed(stretch.change))
            if stretch.legs[0].sharp:
                half_width = max(each.width / 2 + abs(each.offset) for each, _, _ in looks[-2:])
                make_room_for_corner(
                    stretches, index, half_width + HALF_WIDTH * bool(looks[-1].rails)
                )
        self.spans: list[Span] = []
        self._closed = written.closed
        laid: list[Stations] = []
        turtle, gone, count = Turtle(start, heading, 0.0), 0.0, 0
        for index, stretch in enumerate(stretches):
            _lengthen_sloping_turn(stretch, turtle)
            change, length, began = stretch.change, stretch.length, count
            grade = self._grade(
                stretches, index, fillet if change.fillet is None else change.fillet
            )
            sections = looks[index].section, looks[index + 1].section
            blend = min(change.blend or length, length)
            overlay = Overlay(
                length, grade, stretch.shift, *sections, blend, change.ease == "linear"
            )
            into = 0.0
            for number, leg in enumerate(stretch.legs, 1):
                stations = sample(leg, turtle, overlay, into)
                stations = stations._replace(distance=stations.distance + gone)
                laid.append(stations.between(bool(laid), len(stations.distance)))
                count += len(stations.distance) - 1
                if count > limits.STATIONS:
                    raise Refusal(TOO_LONG)
                end = stations.centre[-1]
                if number < len(stretch.legs):
                    end = line_of(leg, turtle, np.array([leg.length]))[0][0]
                turtle = Turtle(vector_of(end), turtle.heading + leg.turn, turtle.pitch + leg.loop)
                into += leg.length
            gone += length
            self.spans.append(Span(began, count, stretch, looks[index + 1]))
        self.stations = Stations(*map(np.concatenate, zip(*laid, strict=True)))
        self.length = gone

    def _grade(self, stretches: list[Stretch], index: int, fillet: float) -> Grade | None:
        stretch = stretches[index]
        if not stretch.rise:
            return None
        own = stretch.rise / stretch.length

        def slope_toward(beside: int) -> float:
            """Climbs that follow each other share a slope where they meet. Others meet level."""
            if not (self._closed or 0 <= beside < len(stretches)):
                return 0.0
            other = stretches[beside % len(stretches)]
            launches = beside < index and other.change.launch
            if other.gap or launches or other.rise * own <= 0:
                return 0.0
            return copysign(min(abs(own), abs(other.rise / other.length)), own)

        last = None if stretch.change.launch else slope_toward(index + 1)
        return Grade.climbing(stretch.length, stretch.rise, fillet, slope_toward(index - 1), last)

    def pose_at(self, distance: float) -> tuple[Pose, float]:
        """The floor's middle and axes at a distance along it, and its width there."""
        marks = self.stations.distance
        row = int(np.clip(np.searchsorted(marks, distance, side="right") - 1, 0, len(marks) - 2))
        share = (distance - marks[row]) / (marks[row + 1] - marks[row])

        def blended(column: Points) -> Points:
            mixed: Points = column[row] * (1 - share) + column[row + 1] * share
            return mixed

        forward = vector_of(units(blended(self.stations.forward)))
        up = unit(cross(vector_of(blended(self.stations.right)), forward))
        position = vector_of(blended(self.stations.centre))
        return Pose(position, rotation_of(forward, up)), float(blended(self.stations.width))


def _lengthen_sloping_turn(stretch: Stretch, turtle: Turtle) -> None:
    """After a part loop the way slopes, and a turn's radius is still measured on the level."""
    leg, level = stretch.legs[0], abs(cos(radians(turtle.pitch)))
    if leg.turn and level < 1 - 1e-9:
        if leg.sharp or level < 0.1:
            raise Refusal('it is too steep to turn here; level out with a "loop"', *stretch.place)
        stretch.legs[0] = leg._replace(length=leg.length / level)
