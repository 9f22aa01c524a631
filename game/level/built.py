"""A level ready to be played: what the simulation, the renderer and the tools read.

Everything is given in the level's frame **at rest**, where the author put it. A rig's pose takes
those coordinates to where they are at a given time.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.level.space import Bounds, Pose, Vec3

BALL_RADIUS = 0.5

Surface = Literal["normal", "ice", "grip", "rough", "dead", "wallride", "lava", "spikes"]
HAZARDS: frozenset[Surface] = frozenset({"lava", "spikes"})


class Firing(NamedTuple):
    switch: int  # index in Level.elements: a switch, or any other trigger
    time: float | None  # on the attempt's clock; None if it fired in an earlier attempt


Fired = tuple[Firing, ...]  # in the order fired


class Rig(Protocol):
    """Carries everything that moves and shows together. Its methods are pure."""

    @property
    def moves(self) -> bool:
        """False if the pose is always `AT_REST`."""

    @property
    def heeds(self) -> frozenset[int]:
        """The triggers whose firing may move, show or hide it."""

    def pose(self, time: float, fired: Fired) -> Pose: ...

    def rest(self, fired: Fired, far_end: bool = False) -> Pose:
        """Once these switches have acted, with its motions at home, or its slides right out."""

    def still_after(self, fired: Fired) -> float:
        """A time after which its pose does not change, which may be either infinity."""

    def concerning(self, fired: Fired) -> Fired:
        """Only the firings that bear on its pose."""

    def shown(self, fired: Fired) -> bool: ...


class Start(NamedTuple):
    at: Vec3  # on the floor
    heading: float


@dataclass(frozen=True)
class Part:
    """One solid or element, after pieces and repeats are expanded."""

    kind: str  # its "type" in the file
    name: str | None
    place: str  # in the file, such as "parts[2].parts[0]"
    line: int
    pose: Pose
    rig: int
    surface: Surface = "normal"
    trim: bool = False  # a wall, rail or ornament, drawn unlike the floors
    waived: frozenset[str] = frozenset()  # the warnings that the author declares deliberate
    # For a curved floor, (n, 2, 3) in its own frame: points down its middle, and the way across.
    spine: NDArray[np.float64] | None = field(default=None, compare=False)
    end: Start | None = None  # where a track or ramp finishes
    crumbles: bool = False


@dataclass(frozen=True, eq=False)
class Body:
    """The union of a rig's solids."""

    rig: int
    vertices: NDArray[np.float64]  # (n, 3)
    triangles: NDArray[np.int32]  # (m, 3), anticlockwise from outside
    face_parts: NDArray[np.int32]  # (m,) index in Level.parts
    swept: Bounds  # holds it at every time, whatever has fired


@dataclass(frozen=True, kw_only=True)
class Element:
    part: int  # index in Level.parts
    rig: int
    pose: Pose  # its spot on the floor, with +Y along its heading and +Z up from it
    swept: Bounds  # holds `pose.position` at every time, whatever has fired


@dataclass(frozen=True, kw_only=True)
class Goal(Element):
    width: float = 2.0
    leads_to: str | None = None  # a special goal's level, named with no number


@dataclass(frozen=True, kw_only=True)
class Artifact(Element):
    pass


@dataclass(frozen=True, kw_only=True)
class DashPad(Element):
    speed: float  # m/s added along +Y
    size: float = 2.0


@dataclass(frozen=True, kw_only=True)
class Bumper(Element):
    """An upright cylinder."""

    radius: float = 0.6
    height: float = 1.0
    kick: float = 12.0  # the least speed at which the ball leaves, m/s


@dataclass(frozen=True, kw_only=True)
class Trigger(Element):
    """An element that fires, and so acts on rigs. Only a switch stays fired after a fall."""

    affects: tuple[int, ...] = ()  # the rigs that it starts, stops, shows, hides or moves
    acts_for: float = 0.0  # seconds until its moves have finished


@dataclass(frozen=True, kw_only=True)
class Switch(Trigger):
    radius: float = 0.7
    checkpoint: Start | None = None


@dataclass(frozen=True, kw_only=True)
class Crumble(Trigger):
    """The floor that is its rig. It fires when it is touched, and again when it is gone."""

    seconds: float  # from the touch until it sinks
    size: tuple[float, float]  # of an ellipse that its top holds


@dataclass(frozen=True, kw_only=True)
class Breakable(Trigger):
    form: Literal["crate", "boulder", "urn"]
    size: float  # its width and its height
    toughness: float  # the least speed that shatters it, m/s


@dataclass(frozen=True, kw_only=True)
class Lobber(Element):
    range: float = 16.0
    every: float = 2.0
    delay: float = 0.0
    seconds: float = 1.4  # of flight
    lead: float = 0.6
    pool: float = 1.1  # its radius
    lasts: float = 1.5
    to: tuple[Vec3, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BombPad(Element):
    to: Vec3
    seconds: float = 1.0  # of flight
    blast: float = 3.0
    radius: float = 0.9


@dataclass(frozen=True, kw_only=True)
class Flailer(Element):
    range: float = 6.0
    radius: float = 2.5
    seconds: float = 2.0  # of spinning
    kick: float = 11.0


@dataclass(frozen=True, kw_only=True)
class Guard(Trigger):
    area: tuple[Vec3, ...]  # its corners
    patrol: tuple[Vec3, ...]  # beginning with its post
    sight: float = 9.0
    skill: float = 0.5


@dataclass(frozen=True, kw_only=True)
class DiveRing(Element):
    radius: float = 1.5


@dataclass(frozen=True, kw_only=True)
class Boss(Trigger):
    """One round of the giant."""

    range: float = 40.0
    volleys: int = 2
    pace: float = 1.0


@dataclass(frozen=True, kw_only=True)
class Section(Element):
    """Reached when the ball comes within `radius` of it. Not drawn."""

    name: str
    radius: float = 3.0


@dataclass(frozen=True, kw_only=True)
class Hint(Element):
    """Shown when the ball comes within `radius` of it. Not drawn."""

    text: str
    radius: float = 3.0


@dataclass(frozen=True, eq=False)
class Level:
    name: str
    idea: str
    theme: str
    time_limit: float
    par: float | None
    start: Start
    parts: tuple[Part, ...]
    rigs: tuple[Rig, ...]  # rig 0 never moves or hides
    bodies: tuple[Body, ...]
    elements: tuple[Element, ...]
    bounds: Bounds  # of all that the bodies and elements sweep
    hash: str  # of what affects play, and nothing else
    route: tuple[Vec3, ...] = ()  # the author's hints for the solver: floor points, in order
    waived: frozenset[str] = frozenset()  # the rating flags that the author declares intended
    # The bytes that were read, by name within its folder: the level itself first, then meshes.
    files: Mapping[str, bytes] = field(default_factory=dict)

    def indices_of(self, kind: type[Element]) -> list[int]:
        """In `elements`, of all of that kind."""
        return [index for index, one in enumerate(self.elements) if isinstance(one, kind)]

    def start_after(self, fired: Fired) -> Start:
        """Where an attempt begins: at the checkpoint fired last, if any."""
        for firing in reversed(fired):
            switch = self.elements[firing.switch]
            if isinstance(switch, Switch) and switch.checkpoint:
                return switch.checkpoint
        return self.start

    def lasting(self, fired: Fired) -> Fired:
        """What stays fired in the next attempt."""
        return tuple(each for each in fired if isinstance(self.elements[each.switch], Switch))
