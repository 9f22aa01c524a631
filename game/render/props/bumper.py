"""A pinball mushroom, which swells when it is hit."""

from math import cos, exp

from game.level.built import Bumper
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE
from game.render.props.model import Cue, Limb, Stance, casing, enamel
from game.render.theme import Theme

PINK = (1.0, 0.2, 0.45)
SIDES = 16


def bumper(element: Bumper, theme: Theme) -> list[Limb]:
    width, height = element.radius * 2, element.height
    # From the floor up: the share of its width, and of its height, and the paint.
    tiers = [
        (0.84, 0.28, casing(theme, PINK)),
        (1.0, 0.34, enamel(theme, PINK, 0.55)),
        (0.84, 0.2, enamel(theme, WHITE)),
    ]
    pieces, base = [], 0.0
    for across, share, paint in tiers:
        size = (width * across, width * across, height * share)
        pieces.append(Piece("prism", size, paint, (0, 0, base), sides=SIDES))
        base += height * share
    cap = (width * 0.62, width * 0.62, height - base)
    pieces.append(
        Piece("prism", cap, enamel(theme, PINK, 0.9), (0, 0, base), sides=SIDES, taper=0.7)
    )
    return [Limb(tuple(pieces), act=_swell)]


def _swell(cue: Cue) -> Stance:
    return Stance(size=1 + 0.28 * exp(-cue.since * 9) * cos(cue.since * 32))
