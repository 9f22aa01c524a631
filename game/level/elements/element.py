"""What every element provides."""

from typing import ClassVar, Protocol, TypedDict

from game.level.built import Element, Start
from game.level.fields import Spec
from game.level.placing import Spot
from game.level.problems import Refusal
from game.level.space import Bounds, Pose, Vec3


class Common(TypedDict):
    """The fields of `Element`."""

    part: int
    rig: int
    pose: Pose
    swept: Bounds


class Site(Protocol):
    """Where an element has been put, and what the rest of the level makes of it."""

    @property
    def common(self) -> Common: ...

    @property
    def name(self) -> str | None: ...

    @property
    def affects(self) -> tuple[int, ...]: ...

    @property
    def acts_for(self) -> float: ...

    def locate(self, spot: Spot) -> Start:
        """A spot that is measured from the element, unless it is `on` another part."""


def point_at(site: Site, spot: Spot) -> Vec3:
    """Rounded, so that the level's hash is the same on every platform."""
    x, y, z = (round(value, 4) + 0.0 for value in site.locate(spot).at)
    return (x, y, z)


def refuse_mover(site: Site, kind: str) -> None:
    low, high = site.common["swept"]
    if low != high:
        raise Refusal(f"a {kind} cannot have a motion, or ride on a part that moves")


class ElementSpec(Spec):
    affects_play: ClassVar[bool] = True

    def element(self, site: Site) -> Element:
        raise NotImplementedError
