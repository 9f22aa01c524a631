"""An ordinary goal is a round chequered arch. A special one is a pointed violet gate."""

from math import atan2, degrees, hypot, sin

from game.level.built import Goal
from game.level.space import EAST, NORTH, UP, Pose, about
from game.render.geometry.model import Piece
from game.render.geometry.paint import WEAVES, WHITE, blend
from game.render.geometry.sprites import BEACON, HALO, PIN, STAR, Sprite
from game.render.props.model import DEEP_INK, Cue, Limb, Stance, casing, enamel
from game.render.theme import Theme

GREEN = (0.16, 0.93, 0.55)
VIOLET = (0.76, 0.36, 1.0)
POST = 0.26  # thickness
LEAVING_S = 0.45
SHOULDER = 1.35  # the height where the posts end


def goal(element: Goal, theme: Theme) -> list[Limb]:
    colour = VIOLET if element.leads_to else GREEN
    half = element.width / 2 + POST / 2
    bright = enamel(theme, colour, glow=0.55)
    flag = enamel(theme, WHITE, 0.6)._replace(
        second=blend(colour, DEEP_INK, 0.72), weave=WEAVES["chequer"]._replace(period=(0.5, 0.5))
    )
    pieces = [Piece("box", (element.width, 0.5, 0.012), flag._replace(ink=None))]
    for x in (-half, half):
        pieces += [
            Piece(
                "prism", (0.56, 0.56, 0.24), casing(theme, colour), (x, 0, 0), sides=8, taper=0.8
            ),
            Piece("box", (POST, POST, SHOULDER), enamel(theme, WHITE, 0.6), (x, 0, 0)),
            Piece("box", (0.4, 0.44, 0.16), bright, (x, 0, SHOULDER - 0.12)),
        ]
    rise = min(half, 1.6)
    if element.leads_to:
        rise += 0.35
        slope, beam = degrees(atan2(rise, half)), hypot(rise, half) + POST / 2
        for side in (-1, 1):
            at = (side * half / 2, 0, SHOULDER + rise / 2 - POST / 2)
            size = (beam, 0.34 + side * 0.01, POST)
            pieces.append(Piece("box", size, bright, at, about(NORTH, side * slope)))
    else:
        at, outer = (0, 0, SHOULDER), half + POST / 2
        rise += 0.25
        pieces += [
            Piece("arch", (outer * 2 + 0.4, 0.2, rise + 0.2), flag, at, sides=16, hole=0.76),
            Piece("arch", (outer * 2 - 0.2, 0.34, rise - 0.12), bright, at, sides=16, hole=0.87),
        ]
    top = SHOULDER + rise + 0.75

    def hover(cue: Cue) -> Stance:
        # The winning ball floats up to where the sign was.
        gone = min(cue.since / LEAVING_S, 1.0) if cue.spent else 0.0
        height = top + 0.08 * sin(cue.clock * 2.5) + gone * 2.5
        return Stance(Pose((0, 0, height), about(UP, cue.clock * 70 + gone * 540)), 1 - gone**2)

    if element.leads_to:
        upright = about(EAST, 90)
        sign = Piece("ring", (0.9, 0.9, 0.16), bright, (0, 0, -0.08), upright, sides=4, hole=0.55)
    else:
        sign = Piece("prism", (0.7, 0.7, 0.55), bright, (0, 0, -0.3), about(EAST, 180), 4, taper=0)
    halo = Sprite((0, 0, 0), 1.0, colour, HALO, 0.7)
    # Only a special goal has stars in its doorway.
    stars = tuple(
        Sprite(
            (sin(k * 2.4) * half * 0.6, 0, 0.4 + k * 0.3),
            0.22,
            blend(colour, WHITE, 0.6),
            STAR,
            pulse=0.7,
        )
        for k in range(7 if element.leads_to else 0)
    )
    return [
        Limb(tuple(pieces), stars),
        Limb(
            (sign,), (halo, Sprite((0, 0, 0), 0.6, colour, PIN, pulse=BEACON)), hover, restless=True
        ),
    ]
