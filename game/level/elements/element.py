"""What every element provides."""

from typing import ClassVar, Protocol, TypedDict

from game.level.built import Element, Start
from game.level.fields import Spec
from game.level.placing import Spot
from game.level.space import Bounds, Pose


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


class ElementSpec(Spec):
    affects_play: ClassVar[bool] = True

    def element(self, site: Site) -> Element:
        raise NotImplementedError
