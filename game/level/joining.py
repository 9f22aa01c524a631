"""Puts a part where its `at`, `after` and `on` say."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection

from game.level.fields import Spec
from game.level.fingerprint import spell_numbers
from game.level.frame import Frame, posed
from game.level.layout import Placed
from game.level.placing import Placing
from game.level.shapes.meshing import cuboid, prism
from game.level.shapes.rails import HALF_WIDTH, SKIRT
from game.level.shapes.shape import Port, Shape
from game.level.space import AT_REST, ZERO, Pose, facing, opposite, rotate

_APRON_OVERLAP = 0.05  # metres past the rim, which is a polygon a little inside its circle
_APRON_FACETS = 12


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
        port = Port(port.pose.carrying(Pose(aside, facing(placing.exit))))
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


def is_square(placing: Placing, offset: Pose) -> bool:
    """True if a part goes straight on from its anchor."""
    turned = placing.heading or placing.pitch or placing.roll
    return not turned and placing.at == ZERO and offset == AT_REST


def fill_wedges(anchor: Anchor, part: Placed) -> None:
    """Where a floor meets a round one, lengthens it, and its rails, to leave no wedges open."""
    if anchor.port is None or anchor.owner is None or not isinstance(part.spec, Shape):
        return
    leaving, entering = anchor.port, part.spec.entry()
    width = min(leaving.width, entering.width)
    sides = [(anchor.owner, leaving), (part, entering)]
    straight = [side for side in sides if side[1].rim is None]
    # A mover keeps its outline, so the filling goes only on a side that is no more mobile.
    stillest = anchor.owner.movers & part.movers
    owners = [side for side in straight or sides if side[0].movers == stillest]
    if len(straight) == 2 or not owners or not width or not owners[0][0].solids:
        return
    half = width / 2 if straight else width / 4
    behind, ahead = (_wedge(port.rim, 2 * half) for port in (leaving, entering))
    owner, port = owners[0]
    across = np.linspace(-half, half, _APRON_FACETS + 1).tolist()
    outline = [(x, -_wedge(leaving.rim, 2 * x)) for x in across]
    outline += [(x, _wedge(entering.rim, 2 * x)) for x in reversed(across)]
    fillings = [prism(CrossSection([outline]).simplify(), -port.thickness, 0.0)]
    for x, height in zip((-half, half), port.rails, strict=True):
        if height and port.width == width:
            low = (x - HALF_WIDTH, -behind, -port.thickness - SKIRT)
            fillings.append(cuboid(low, (x + HALF_WIDTH, ahead, height), trim=True))
    for solid in fillings:
        own = posed(port.pose, solid.vertices)
        content = spell_numbers([*port.pose.position, half, behind, ahead])
        surface = None if solid.trim else port.surface
        owner.solids += (replace(solid, vertices=own, surface=surface, content=content),)


def _wedge(radius: float | None, width: float) -> float:
    if radius is None:
        return 0.0
    return radius - sqrt(max(0.0, radius**2 - width**2 / 4)) + _APRON_OVERLAP
