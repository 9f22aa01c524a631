"""A thorny bud on a stump. It rises on its stalk, shivers, and swings three spiked flails."""

from math import cos, degrees, sin, tau

from game.level.built import Flailer
from game.level.space import EAST, UP, Pose, about, combine, facing
from game.render.geometry.model import Piece
from game.render.geometry.paint import WEAVES, WHITE
from game.render.props.model import Cue, Limb, Stance, casing, enamel, molten
from game.render.props.throws import HOT, WARNING
from game.render.theme import Theme
from game.sim.elements import flailer as rule

PLUM = (0.68, 0.24, 0.85)
_RISE = 0.8  # m
_FLAIL_HEIGHT = 0.55


def flailer(element: Flailer, theme: Theme) -> list[Limb]:
    plum, dark, bone = enamel(theme, PLUM, 0.3), casing(theme, PLUM), enamel(theme, WHITE, 0.3)
    stump = Piece("prism", (1.2, 1.2, 0.4), dark, sides=7, taper=0.7)
    head = [
        Piece("sphere", (0.95, 0.95, 0.8), plum, (0, 0, 0.25), sides=12),
        Piece("prism", (0.36, 0.36, 0.4), bone, (0, 0, 0.95), sides=5, taper=0.0),
    ]
    stalk = Piece(
        "prism", (0.45, 0.45, 1.2), plum._replace(second=WHITE, weave=WEAVES["hazard"]), sides=8
    )
    flails, knob = [], 2.4 * rule.FLAIL_RADIUS
    for k in range(rule.FLAILS):
        angle = k * tau / rule.FLAILS
        x, y, turn, out = cos(angle), sin(angle), about(UP, degrees(angle)), element.radius - 0.25
        thorn = combine(about(UP, degrees(angle) - 30), about(EAST, -70))
        head += [
            Piece("sphere", (0.3, 0.3, 0.3), molten(HOT), (x * 0.38, y * 0.38, 0.58), sides=6),
            Piece(
                "prism",
                (0.24, 0.24, 0.5),
                bone,
                (cos(angle + tau / 6) * 0.58, sin(angle + tau / 6) * 0.58, 0.55),
                thorn,
                4,
                0.0,
            ),
        ]
        flails += [
            Piece("box", (out, 0.12, 0.12), dark, (x * out / 2, y * out / 2, -0.06), turn),
            Piece("sphere", (knob * 0.8,) * 3, plum, (x * out, y * out, -knob * 0.4), sides=8),
            *(
                Piece(
                    "gem",
                    (0.24, 0.24, knob * 1.4),
                    bone,
                    (x * out, y * out, -knob * 0.7),
                    facing(k * 40 + way, 90 if way else 0),
                    4,
                    0.0,
                )
                for way in (0, 45, 135)
            ),
        ]
    across = 2 * (element.radius + 0.1)
    reach = Piece("flat", (across, across, 0.02), molten(WARNING), sides=28, hole=1 - 0.3 / across)

    def risen(cue: Cue) -> float:
        if cue.doing == "rise":
            return min(cue.done_for / rule.RISING_SECONDS, 1.0)
        return max(0.0, min(1.0, 1 + (element.seconds - cue.done_for) * 3))

    def is_up(cue: Cue) -> bool:
        return risen(cue) > 0

    def spun(cue: Cue) -> float:
        return min(cue.done_for, element.seconds) * rule.TURNS_A_SECOND * 360

    def bud(cue: Cue) -> Stance:
        up, shiver, angle = risen(cue), 0.0, spun(cue)
        if cue.doing == "rise":
            shiver = 0.09 * sin(cue.done_for * 55) * up
            angle = shiver * 200
        return Stance(Pose((shiver, shiver / 2, _RISE * up), about(UP, angle)), 1 + 0.1 * up)

    def swing(cue: Cue) -> Stance:
        pose = Pose((0, 0, _FLAIL_HEIGHT), about(UP, spun(cue)))
        return Stance(cue.place.carrying(pose), rule.spread(element, cue.done_for))

    return [
        Limb((stump,)),
        Limb((stalk,), act=lambda cue: Stance(size=risen(cue)), restless=True, when=is_up),
        Limb(tuple(head), act=bud, restless=True),
        Limb(tuple(flails), act=swing, roams=True, when=lambda cue: cue.doing == "whirl"),
        Limb((reach,), act=lambda cue: Stance(cue.place, risen(cue)), roams=True, when=is_up),
    ]
