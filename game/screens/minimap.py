"""The level from above, north up, with the ball, the goals and whatever moves."""

from math import atan2, degrees
from typing import NamedTuple

from game.camera.view import Moment
from game.level.built import Goal, Level
from game.level.outline import Ring, Shape, rig_outlines
from game.level.space import NORTH, Vec3, rotate
from game.render.canvas import Box, Canvas
from game.render.canvas_icons import Icon, Point, Stroke
from game.screens import icons
from game.screens.hud import MARGIN
from game.screens.style import GLASS, GOLD, INK, MINT, MIST, PINK

_LONGEST_SIDE = 190  # units
_NARROWEST = 70
_INSET = 14
_MOST_RIGS = 20  # the largest; posing more would cost too much of a frame


class _Piece(NamedTuple):
    """A rig's outline as an icon, rasterised once and then only moved and turned."""

    rig: int
    centre: Vec3
    reach: float  # metres from the centre to the icon's edge
    icon: Icon


class Minimap:
    def __init__(self, level: Level) -> None:
        self._level = level
        (west, south, _low), (east, north, _high) = level.bounds
        self._centre = ((west + east) / 2, (south + north) / 2)
        self._scale = _LONGEST_SIDE / max(east - west, north - south, 20.0)  # units a metre
        width, height = (
            max(span * self._scale, _NARROWEST) + 2 * _INSET
            for span in (east - west, north - south)
        )
        self._box = Box(-width / 2, -height / 2, width, height)
        self._goals = [each for each in level.elements if isinstance(each, Goal)]
        pieces = map(_piece, rig_outlines(level))
        self._pieces = sorted(pieces, key=lambda each: (each.rig > 0, -each.reach))[:_MOST_RIGS]

    def draw(self, canvas: Canvas, top: float, moment: Moment, yaw: float) -> None:
        box, rigs = self._box, self._level.rigs
        with canvas.moved(canvas.width - MARGIN - box.right, top + box.bottom):
            canvas.slab(box, GLASS, 0)
            for piece in self._pieces:
                rig = rigs[piece.rig]
                if rig.shown(moment.fired):
                    pose = rig.pose(moment.time, moment.fired)
                    east, north, _up = rotate(pose.rotation, NORTH)
                    x, y = self._place(pose.apply(piece.centre))
                    with canvas.moved(x, y, turn=degrees(atan2(east, north))):
                        size = 2 * piece.reach * self._scale
                        canvas.icon(piece.icon, 0, 0, size, MINT if piece.rig else MIST)
            for goal in self._goals:
                if not goal.leads_to and rigs[goal.rig].shown(moment.fired):  # warps are secrets
                    at = rigs[goal.rig].pose(moment.time, moment.fired).apply(goal.pose.position)
                    x, y = self._place(at)
                    canvas.icon(icons.FLAG, x + 4, y - 7, 16, PINK)
            with canvas.moved(*self._place(moment.ball), turn=yaw):
                canvas.icon(icons.POINTER, 0, -0.7, 19, INK)
                canvas.icon(icons.POINTER, 0, 0, 13, GOLD)

    def _place(self, point: Vec3) -> Point:
        box = self._box
        x = (point[0] - self._centre[0]) * self._scale
        y = (self._centre[1] - point[1]) * self._scale
        return min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)


def _piece(shape: Shape) -> _Piece:
    easts, norths = zip(*(point for ring in shape.rings for point in ring), strict=True)
    east, north = (min(easts) + max(easts)) / 2, (min(norths) + max(norths)) / 2
    reach = max(max(easts) - east, max(norths) - north, 0.1)
    strokes = (
        Stroke(tuple(((x - east) / reach, (north - y) / reach) for x, y in ring), _area(ring) < 0)
        for ring in sorted(shape.rings, key=lambda ring: -abs(_area(ring)))
    )
    return _Piece(shape.rig, (east, north, shape.height), reach, Icon(*strokes))


def _area(ring: Ring) -> float:
    """Negative for a hole."""
    return (
        sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, ring[1:] + ring[:1], strict=True)) / 2
    )
