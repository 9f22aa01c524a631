"""A level with its pieces and repeats expanded: a flat list of parts, each in its place."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from game.level.built import Start, Surface
from game.level.crumbling import Crumble
from game.level.fields import Spec
from game.level.frame import Frame, heading_of
from game.level.motions.motion import Motion, Movement
from game.level.placing import Spot
from game.level.problems import Place, Refusal, unknown
from game.level.shapes.shape import Port, Shape, Solid
from game.level.space import NORTH, Pose, facing


class Drive(NamedTuple):
    motion: Motion
    movement: Movement
    head_start: float  # seconds


@dataclass(eq=False)
class Carrier:
    """A part that moves, or that has a name for a switch to act on. It carries what rides it."""

    parent: "Carrier | None"
    frame: Frame  # of its motions
    name: str | None = None
    drives: tuple[Drive, ...] = ()
    hidden: bool | None = None
    paused: bool | None = None

    def lineage(self) -> list["Carrier"]:
        """It and all that carry it, outermost first."""
        return [*self.parent.lineage(), self] if self.parent else [self]


@dataclass(eq=False)
class Placed:
    kind: str
    spec: Spec
    description: str  # of a shape
    place: Place
    frame: Frame
    carrier: Carrier | None
    name: str | None = None
    surface: Surface = "normal"
    trim: bool = False
    waived: frozenset[str] = frozenset()
    solids: tuple[Solid, ...] = ()
    cutters: tuple[list["Placed"], ...] = ()
    crumble: Crumble | None = None
    last_floor: "Placed | None" = None  # where a group ends

    @property
    def end(self) -> "Placed":
        return self.last_floor.end if self.last_floor else self

    @property
    def movers(self) -> set[Carrier]:
        """All whose motions move it."""
        return (
            {outer for outer in self.carrier.lineage() if outer.drives} if self.carrier else set()
        )

    @property
    def is_floor(self) -> bool:
        return isinstance(self.end.spec, Shape) and not self.end.trim

    def exit(self, bearing: float | None) -> Port:
        return self.spec.exit(bearing) if isinstance(self.spec, Shape) else Port()

    def along(self, distance: float) -> Port:
        return (self.spec if isinstance(self.spec, Shape) else Shape()).along(distance)


@dataclass
class Layout:
    placed: list[Placed] = field(default_factory=list)
    carriers: list[Carrier] = field(default_factory=list)
    named: dict[str, Placed] = field(default_factory=dict)  # the latest of each name
    # What could not be placed, so that one mistake does not set off others.
    failed_kinds: set[str | None] = field(default_factory=set)
    failed_names: set[str] = field(default_factory=set)

    def note_failure(self, raw: object, known_kinds: Container[str]) -> None:
        """Of a part, and so of all the parts within it."""
        written = raw if isinstance(raw, dict) else {}
        kind = str(written.get("type")).strip().lower()
        self.failed_kinds.add(kind if kind in known_kinds else None)
        self.failed_names.add(str(written.get("name")).strip().lower())
        for inner in written["parts"] if isinstance(written.get("parts"), list) else ():
            self.note_failure(inner, known_kinds)

    def may_lack(self, name: str) -> bool:
        """True if a part of this name could be among those that failed."""
        return name in self.failed_names or bool(self.failed_kinds & {"piece", "maze"})

    def locate(self, spot: Spot, frame: Frame) -> Start:
        if spot.on:
            if spot.on not in self.named:
                raise Refusal(unknown("part", spot.on, self.named), "on")
            host = self.named[spot.on]
            frame = host.frame
            if spot.along is not None:
                frame = host.end.frame.within(host.end.along(spot.along).pose)
        elif spot.along is not None:
            raise Refusal('"along" needs "on" to name a track', "along")
        return start_at(frame.within(Pose(spot.at, facing(spot.heading))))


def start_at(frame: Frame) -> Start:
    x, y, z = (round(value, 9) + 0.0 for value in frame.pose.position)
    return Start((x, y, z), round(heading_of(frame.vector(NORTH)), 9) % 360)
