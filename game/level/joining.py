"""Puts a part where its `at`, `after` and `on` say."""

from math import sqrt
from typing import NamedTuple

from game.level.fields import Spec
from game.level.frame import Frame
from game.level.layout import Placed
from game.level.placing import Placing
from game.level.shapes.meshing import cuboid
from game.level.shapes.shape import Port, Shape, Solid
from game.level.space import ZERO, Pose, facing, opposite, rotate

_APRON_OVERLAP = 0.05  # metres past the rim, which is a polygon a little inside its circle


class Anchor(NamedTuple):
    """What a part is measured from."""

    frame: Frame
    port: Port | None = None  # the edge that it joins, whose middle `frame` is at
    owner: Placed | None = None  # of that edge


def anchor_after(before: Placed, placing: Placing) -> Anchor:
    end = before.end
    port = end.exit(placing.exit) if placing.along is None else end.along(placing.along)
    if placing.along is not None and placing.exit is not None:
        aside = rotate(facing(placing.exit), (0.0, port.width / 2, 0.0))
        port = port._replace(pose=port.pose.carrying(Pose(aside, facing(placing.exit))))
    if placing.at == ZERO:
        return Anchor(end.frame.within(port.pose), port, end)
    # Across a gap only the heading carries over, so that a jump's landing is level.
    return Anchor(end.frame.within(port.levelled()))


def anchor_on(host: Placed, distance: float | None) -> Anchor:
    if distance is None:
        return Anchor(host.frame)
    return Anchor(host.end.frame.within(host.end.along(distance).pose))


def frames(anchor: Frame, offset: Pose, placing: Placing, spec: Spec) -> tuple[Frame, Frame]:
    """The part's own frame, and the frame of its motions, which its `heading` does not turn."""
    unturned = anchor.within(Pose(placing.at).carrying(offset))
    own = unturned.within(Pose(ZERO, facing(placing.heading, placing.pitch, placing.roll)))
    if placing.after is not None and isinstance(spec, Shape):
        entry = spec.entry().pose
        own = own.within(Pose(entry.undo(ZERO), opposite(entry.rotation)))
    return own, Frame(Pose(own.pose.position, unturned.pose.rotation), own.flipped)


def apron(anchor: Anchor, part: Placed) -> tuple[Placed, Solid] | None:
    """Fills the two wedges that are left where a floor meets a round one.

    Returns the part that the filling belongs with, and the filling in the anchor's frame.
    """
    if anchor.port is None or anchor.owner is None or not isinstance(part.spec, Shape):
        return None
    leaving, entering = anchor.port, part.spec.entry()
    width = min(leaving.width, entering.width)
    sides = [(anchor.owner, leaving), (part, entering)]
    still = [side for side in sides if not side[0].moves]
    straight = [side for side in sides if side[1].rim is None]
    owners = [side for side in straight if side in still] if straight else still
    if len(straight) == 2 or not owners or not width:
        return None
    if not straight:
        width /= 2
    behind, ahead = (_wedge(port.rim, width) for port in (leaving, entering))
    owner, port = owners[0]
    return owner, cuboid((-width / 2, -behind, -port.thickness), (width / 2, ahead, 0.0))


def _wedge(radius: float | None, width: float) -> float:
    if radius is None:
        return 0.0
    return radius - sqrt(max(0.0, radius**2 - width**2 / 4)) + _APRON_OVERLAP
