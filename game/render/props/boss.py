"""The lava giant: basalt slabs over a molten core, horned, with a jaw that drops for the bomb."""

from functools import partial
from math import exp, inf, sin

from game.level.built import Boss
from game.level.space import EAST, NORTH, UP, Pose, Quat, Vec3, about, along, combine, facing
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE, Paint
from game.render.geometry.sprites import HALO, HOOP, Sprite
from game.render.props.bomb_pad import AZURE
from game.render.props.model import HIDDEN, Cue, Limb, Stance, enamel, molten, once_a_cue
from game.render.props.throws import BASALT, HOT, LAVA, throw_limbs
from game.render.theme import Theme
from game.sim.deeds import age
from game.sim.elements import boss as rule
from game.sim.elements.arcs import MOST_THROWS, throws
from game.sim.elements.guard_gait import bearing

ASH = (0.42, 0.34, 0.38)
BONE = (0.98, 0.9, 0.72)
_LURKING = 5.2  # m down, with only its eyes and horns out
_SHOULDER = (2.5, 0.0, 3.6)
_HINGE = (0.0, -0.3, 4.6)


def boss(_: Boss, theme: Theme) -> list[Limb]:
    rock, ash, bone = enamel(theme, BASALT), enamel(theme, ASH), enamel(theme, BONE, 0.3)
    eyes = tuple(Sprite((x, 1.4, 5.75), 0.8, HOT, HALO, 0.7) for x in (-0.6, 0.6))
    jaw = (
        Piece("box", (2.1, 1.8, 0.7), ash, (0, 0.9, -0.75), taper=1.2),
        Piece("box", (1.9, 1.6, 0.05), molten(LAVA), (0, 0.9, -0.05)),
        *(
            Piece("prism", (0.4, 0.4, height), bone, (x, 1.78, -0.05), sides=4, taper=0.0)
            for x, height in ((-1.0, 0.85), (-0.35, 0.35), (0.35, 0.35), (1.0, 0.85))
        ),
    )
    arm = (
        Piece("sphere", (1.9, 1.9, 1.8), ash, (0, 0, -0.7), sides=6),
        Piece("prism", (0.6, 0.6, 1.1), bone, (0, 0, 0.9), sides=5, taper=0.0),
        Piece("prism", (0.8, 0.8, 2.4), molten(LAVA), (0, 0, -2.6), sides=6),
        Piece("prism", (1.35, 1.35, 0.9), rock, (0, 0, -1.75), sides=6, taper=0.85),
        Piece("sphere", (1.8, 1.8, 1.6), ash, (0, 0, -3.5), sides=6),
    )
    target = (
        Sprite((0, 0, 0), 1.3, AZURE, HOOP),
        Sprite((0, 0, 0), 1.0, WHITE, HOOP),
        Sprite((0, 0, 0), 2.0, HOT, HALO, 0.6),
    )
    return [
        Limb((*_trunk(rock, ash), *_head(rock, ash, bone)), eyes, _body, roams=True),
        Limb(jaw, act=_jaw, roams=True),
        *(Limb(arm, act=partial(_arm, side), roams=True) for side in (-1, 1)),
        Limb((), target, _target, roams=True),
        *throw_limbs(rule.CROWN, rule.POOL, rule.POOL_LASTS, MOST_THROWS),
    ]


def _trunk(rock: Paint, ash: Paint) -> list[Piece]:
    pieces = [Piece("prism", (2.5, 2.0, 4.3), molten(LAVA), sides=8, taper=1.35)]
    for width, base, height in ((3.3, -0.2, 0.9), (3.1, 0.9, 0.75), (3.4, 1.85, 0.6)):
        pieces.append(
            Piece("prism", (width, width * 0.8, height), rock, (0, 0, base), sides=8, taper=1.05)
        )
    for side in (-1, 1):
        pieces.append(
            Piece(
                "box",
                (1.6, 2.7, 1.3),
                ash,
                (side * 1.05, 0, 2.6),
                about(NORTH, -side * 7),
                taper=1.12,
            )
        )
    return [*pieces, Piece("gem", (0.8, 0.8, 1.1), molten(HOT), (0, 1.3, 2.3), sides=4, taper=0.0)]


def _head(rock: Paint, ash: Paint, bone: Paint) -> list[Piece]:
    pieces = [
        Piece("box", (2.0, 1.7, 1.3), molten(HOT), (0, 0, 3.9)),
        Piece("box", (2.3, 0.7, 1.3), rock, (0, -0.8, 3.9)),
        Piece("box", (2.6, 2.6, 1.6), rock, (0, 0.1, 4.95), taper=0.82),
        Piece("box", (0.5, 0.4, 0.55), ash, (0, 1.35, 5.05), taper=0.5),
        *(
            Piece("prism", (0.8, 0.8, height), molten(colour), (x, 0, 6.5), sides=5, taper=0.0)
            for x, height, colour in ((-0.55, 0.7, LAVA), (0, 1.2, HOT), (0.55, 0.7, LAVA))
        ),
    ]
    for side in (-1, 1):
        slant = about(NORTH, -side * 18)
        pieces += [
            Piece("box", (0.7, 0.2, 0.34), molten(HOT), (side * 0.62, 1.25, 5.55), slant),
            Piece("box", (1.25, 0.6, 0.32), ash, (side * 0.64, 1.2, 5.92), slant),
            Piece(
                "prism",
                (0.8, 0.8, 1.1),
                bone,
                (side * 1.55, 0, 5.6),
                about(NORTH, side * 65),
                6,
                0.7,
            ),
            Piece(
                "prism",
                (0.58, 0.58, 1.4),
                bone,
                (side * 2.1, 0, 6.2),
                about(NORTH, side * 8),
                6,
                0.0,
            ),
            Piece(
                "prism", (0.3, 0.3, 0.4), bone, (side * 0.6, 1.2, 4.58), about(EAST, 180), 4, 0.0
            ),
        ]
    return pieces


@once_a_cue
def _body(cue: Cue) -> Stance:
    sunk, lean, size = 0.08 * (1 + sin(cue.clock * 2)), 0.0, 1.0
    if cue.doing is None:
        sunk += _LURKING
    elif cue.doing == "roar":
        sunk += _LURKING * (1 - min(cue.done_for / rule.RISING_SECONDS * 1.3, 1.0)) ** 2
    elif cue.doing == "boss_hit":
        gone = min(cue.done_for / rule.SINKING_SECONDS, 1.0)
        sunk, lean, size = _LURKING * gone**3, 20 * min(gone * 6, 1.0), 1 - 0.7 * gone**4
    elif cue.doing == "boss_gone":
        return HIDDEN
    reel = 7 * sin(cue.done_for * 22) if cue.doing == "boss_hit" else 0.0
    spot = cue.place.position
    heading = bearing(spot, cue.ball)
    turn = facing(heading, lean, reel) if lean or reel else about(UP, -heading)
    return Stance(Pose(along(spot, UP, -sunk), turn), size)


def _jointed(cue: Cue, joint: Vec3, turn: Quat) -> Stance:
    pose, size = _body(cue)
    x, y, z = joint
    return Stance(pose.carrying(Pose((x * size, y * size, z * size), turn)), size)


def _jaw(cue: Cue) -> Stance:
    wide = {"gape": min(cue.done_for * 6, 1.0), "boss_hit": 0.7}.get(cue.doing or "", 0.0)
    x, y, z = _HINGE
    return _jointed(cue, (x, y + 0.3 * wide, z - 0.35 * wide), about(EAST, -38 * wide))


def _arm(side: int, cue: Cue) -> Stance:
    """The arms throw in turn, and spread when it gapes."""
    own = throws(cue.deeds)[side > 0 :: 2]
    since = age(own[-1], cue.time) if own else inf
    swing = 125 * exp(-since * 4) * min(since * 14 + 0.4, 1.0)
    spread = min(cue.done_for * 4, 1.0) if cue.doing in ("gape", "boss_hit") else 0.0
    x, y, z = _SHOULDER
    turn = combine(about(EAST, 28 + swing), about(NORTH, -side * (10 + 55 * spread)))
    return _jointed(cue, (side * x, y, z), turn)


def _target(cue: Cue) -> Stance:
    if cue.doing != "gape":
        return HIDDEN
    mouth = _body(cue).pose.apply((0.0, 2.0, rule.MOUTH[2] - 0.4))
    return Stance(Pose(mouth), 1 + 0.12 * sin(cue.clock * 8))
