from dataclasses import replace
from functools import cached_property

import numpy as np

from game.level.fields import NotNegative, Number, Positive, key
from game.level.folder import Folder
from game.level.frame import units
from game.level.problems import Refusal
from game.level.shapes.rails import HALF_WIDTH, SKIRT, Railed, Side, Sides, has_rail
from game.level.shapes.shape import THICKNESS, Port, Shape, Solid
from game.level.space import Pose, facing
from game.level.ways import sweeping
from game.level.ways.stations import Section
from game.level.ways.way import Look, Way
from game.level.ways.written import (
    EDGE_HELP,
    OFFSET_HELP,
    PROFILE_HELP,
    Change,
    Profile,
    WrittenWay,
)


class Swept(Shape):
    """A shape that has a way running along it."""

    @cached_property
    def way(self) -> Way:
        raise NotImplementedError

    @property
    def depth(self) -> float:
        return THICKNESS

    @cached_property
    def _first(self) -> Port:
        return self.along(0.0)

    @cached_property
    def _last(self) -> Port:
        return self.along(self.way.length)

    def entry(self) -> Port:
        # A way that starts banked or sloping keeps that, rather than being turned to lie flat.
        return self._first._replace(pose=self._first.levelled())

    def exit(self, bearing: float | None) -> Port:
        if not bearing:
            return self._last
        if bearing % 360 != 180:
            raise Refusal('to leave by the side of a track, say where with "along"', "exit")
        port = self._first
        return port._replace(
            pose=port.pose.carrying(Pose(rotation=facing(180))), rails=port.rails[::-1]
        )

    def along(self, distance: float) -> Port:
        if abs(distance) > self.way.length + 1e-6:
            raise Refusal(f"is past the end, at {self.way.length:.2f} m", "along")
        pose, width = self.way.pose_at(distance + self.way.length * (distance < 0))
        return Port(pose, width, self.depth)


class Road(Swept, Railed):
    width: Positive = key(4.0, "Its width at the start.")
    thickness: Positive = key(THICKNESS, "Its thickness.")
    rails: Sides | None = key(None, "The sides that have a rail: `left`, `right` or `both`.")

    @property
    def depth(self) -> float:
        return self.thickness

    def along(self, distance: float) -> Port:
        port = super().along(distance)
        if distance not in (0, self.way.length):
            return port
        look = self.way.spans[-1 if distance else 0].look
        return port._replace(rails=self.rail_heights(look.rails), surface=look.surface)

    def solids(self, folder: Folder) -> list[Solid]:
        way = self.way
        sweeping.refuse_folds(
            way, lambda span: HALF_WIDTH * has_rail(span.look.rails, "left", "right")
        )
        spine = np.stack([way.stations.side(0), units(way.stations.right)], axis=1)
        floors = [
            Solid(*sweeping.floor(stations, self.thickness), surface=surface, spine=spine)
            for surface, stations in sweeping.runs(way, lambda span: span.look.surface)
        ]
        if not floors:
            raise Refusal("it is all gap")
        return floors + self._rails("left", -1) + self._rails("right", 1)

    def _rails(self, side: Side, share: float) -> list[Solid]:
        if not any(has_rail(span.look.rails, side) for span in self.way.spans):
            return []
        low, high = -self.thickness - SKIRT, self.rail_height
        return [
            replace(sweeping.bar(stations, share, HALF_WIDTH, low, high), trim=True)
            for railed, stations in sweeping.runs(
                self.way, lambda span: has_rail(span.look.rails, side)
            )
            if railed
        ]


class Track(Road, WrittenWay):
    """A road of any shape, helices and loops included. `at` is the middle of its near end."""

    bank: Number = key(0.0, "Degrees that it leans at the start. Positive suits a right turn.")
    profile: Profile = key("flat", PROFILE_HELP)
    edge: Number | None = key(None, EDGE_HELP)
    offset: Number = key(0.0, OFFSET_HELP)
    fillet: NotNegative = key(4.0, "Metres over which a climb eases in, and out. 0 is a crease.")

    @cached_property
    def way(self) -> Way:
        first = Change.model_construct(profile=self.profile, edge=self.edge, rails=self.rails)
        return Way(
            self, Look(Section(self.width, self.bank, 0.0, self.offset)).changed(first), self.fillet
        )
