"""The cracks in a floor that crumbles: dark, and then glowing once it has been touched."""

from itertools import pairwise
from math import atan2, cos, degrees, dist, sin, tau

from game.level.built import Crumble
from game.level.space import UP, about
from game.render.geometry.model import Piece
from game.render.geometry.paint import Paint
from game.render.props.model import Limb, molten, spent, unspent
from game.render.props.throws import LAVA
from game.render.theme import Theme

SOOT = (0.2, 0.1, 0.1)
_CRACKS = 4
_LIFT = 0.035  # m: more than the renderer lifts a distant mover to stop it flickering
_DIAGONAL = 2**0.5  # a flat of four sides is measured across its corners
_KINKS = ((0.12, 0.0), (0.4, 0.38), (0.66, -0.12), (0.97, 0.16))  # share of the way out; radians


def crumble(element: Crumble, theme: Theme) -> list[Limb]:
    return [
        Limb(_cracks(element, Paint(SOOT), 0.07), when=unspent),
        Limb(_cracks(element, molten(LAVA), 0.13), when=spent),
    ]


def _cracks(element: Crumble, paint: Paint, width: float) -> tuple[Piece, ...]:
    east, north = (side / 2 for side in element.size)
    pieces = []
    for crack in range(_CRACKS):
        way, hand = (crack + 0.3 + 0.2 * sin(crack * 4)) * tau / _CRACKS, 1 - 2 * (crack % 2)
        kinks = [
            (cos(way + hand * off) * out * east, sin(way + hand * off) * out * north)
            for out, off in _KINKS[1:]
        ]
        for number, (a, b) in enumerate(pairwise([(_KINKS[0][0] * east, 0.0), *kinks])):
            middle = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, 0.0)
            turn = about(UP, degrees(atan2(b[1] - a[1], b[0] - a[0])))
            size = (
                _DIAGONAL * (dist(a, b) + width / 2),
                _DIAGONAL * width * (1.2 - 0.3 * number),
                _LIFT,
            )
            pieces.append(Piece("flat", size, paint, middle, turn, sides=4, hole=0))
    return tuple(pieces)
