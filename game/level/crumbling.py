"""A floor that crumbles: the element that stands for it, and how it goes."""

from collections.abc import Callable
from math import sin

import numpy as np

from game.level import built
from game.level.built import Fired
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Spec
from game.level.frame import Points
from game.level.motions.motion import shifted
from game.level.problems import Refusal
from game.level.shapes.box import Box
from game.level.shapes.disc import Disc
from game.level.shapes.polygon import Polygon
from game.level.space import AT_REST, Pose, Vec3, about, add, rotate, sub, unit

SINKING_SECONDS = 0.6
_DEPTH = 2.5  # m that it sinks before it is gone
_SHAKE = 0.05  # m, sideways only: a step between two tiles would throw the ball
_SHAKE_RATES = (41.0, 53.0)  # radians a second
_TIP = 18.0  # degrees, as it sinks
_TIPS_ABOUT = unit((1.0, 0.6, 0.0))


class Crumble(ElementSpec):
    """Never written: it comes of a shape's `crumbles`."""

    seconds: float
    size: tuple[float, float]

    @classmethod
    def of(cls, shape: Spec, seconds: float) -> "Crumble":
        if isinstance(shape, Box):
            size = shape.size[:2]
        elif isinstance(shape, Disc):
            size = (2 * shape.radius,) * 2
        elif isinstance(shape, Polygon) and shape.sides and shape.radius and not shape.height:
            size = (round(2 * shape.radius * float(np.cos(np.pi / shape.sides)), 3),) * 2
        else:
            raise Refusal("only a box, a disc or a regular polygon can crumble", "crumbles")
        return cls.model_construct(seconds=seconds, size=size)

    def element(self, site: Site) -> built.Crumble:
        return built.Crumble(**site.common, seconds=self.seconds, size=self.size)

    def posing(self, index: int, middle: Vec3) -> Callable[[float, Fired], Pose]:
        """`index` is its own, in `Level.elements`."""
        seconds = self.seconds

        def pose(time: float, fired: Fired) -> Pose:
            for firing in fired:
                if firing.switch == index:
                    return _after(time - (firing.time or 0.0), seconds, middle)
            return AT_REST

        return pose

    def sweep(self, points: Points) -> Points:
        reach = _SHAKE + max(self.size) * sin(np.radians(_TIP))
        corners = [(-reach, -reach, -_DEPTH - reach), (reach, reach, reach)]
        return shifted(points, np.array(corners))


def _after(elapsed: float, seconds: float, middle: Vec3) -> Pose:
    elapsed = min(max(elapsed, 0.0), seconds + SINKING_SECONDS)
    shake = _SHAKE * min(0.4 + elapsed / seconds, 1.0)
    east, north = shake * sin(elapsed * _SHAKE_RATES[0]), shake * sin(elapsed * _SHAKE_RATES[1])
    if elapsed <= seconds:
        return Pose((east, north, 0.0))
    sunk = ((elapsed - seconds) / SINKING_SECONDS) ** 2
    turn = about(_TIPS_ABOUT, _TIP * sunk)
    return Pose(add(sub(middle, rotate(turn, middle)), (east, north, -_DEPTH * sunk)), turn)
