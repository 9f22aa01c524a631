"""A squat knight: a red tower shield in front, and a green mark on the back to ram."""

from functools import partial
from math import sin

from game.level.built import Guard
from game.level.space import EAST, NORTH, UP, Pose, about, along, facing
from game.render.geometry.model import Piece
from game.render.geometry.paint import WEAVES, WHITE
from game.render.geometry.sprites import STAR, Sprite
from game.render.props.artifact import GOLD
from game.render.props.model import HIDDEN, Cue, Limb, Stance, casing, enamel, molten, once_a_cue
from game.render.props.switch import GREEN
from game.render.props.throws import HOT, WARNING
from game.render.theme import Theme
from game.sim.elements.guard_gait import SPEEDS, bearing, toward, whereabouts

STEEL = (0.76, 0.8, 0.9)
CRIMSON = (0.85, 0.12, 0.2)
_LEANS = {"run": -10.0, "wind_up": 16.0, "shove": -22.0, "knock": -35.0}  # degrees back
_FALLING_SECONDS = 0.9
_SIGN_HEIGHT = 2.25


def guard(_: Guard, theme: Theme) -> list[Limb]:
    steel, dark = enamel(theme, STEEL), casing(theme, STEEL)
    red, gold = enamel(theme, CRIMSON, 0.3), enamel(theme, GOLD, 0.3)
    body = (
        Piece("prism", (0.74, 0.7, 0.72), dark, (0, 0, 0.25), sides=8, taper=1.25),
        Piece("prism", (0.86, 0.82, 0.12), gold, (0, 0, 0.3), sides=8),
        *(Piece("dome", (0.44, 0.5, 0.26), steel, (x, 0, 0.85), sides=8) for x in (-0.44, 0.44)),
        Piece("prism", (0.66, 0.66, 0.36), steel, (0, 0, 0.97), sides=10),
        Piece("dome", (0.66, 0.66, 0.28), steel, (0, 0, 1.33), sides=10),
        Piece("box", (0.48, 0.2, 0.17), dark, (0, 0.25, 1.13)),
        *(Piece("box", (0.12, 0.06, 0.08), molten(HOT), (x, 0.34, 1.18)) for x in (-0.12, 0.12)),
        Piece("dome", (0.14, 0.8, 0.36), red, (0, -0.1, 1.5), sides=8),
        Piece(
            "ring",
            (0.5, 0.5, 0.1),
            enamel(theme, GREEN, 1.0),
            (0, -0.42, 0.62),
            about(EAST, 90),
            12,
            hole=0.62,
        ),
        Piece("sphere", (0.18, 0.18, 0.18), enamel(theme, GREEN, 1.0), (0, -0.42, 0.58), sides=6),
    )
    shield = (
        Piece("box", (1.02, 0.08, 0.98), gold, (0, 0.5, 0.1)),
        Piece("box", (0.86, 0.08, 0.82), red, (0, 0.54, 0.18)),
        Piece("gem", (0.4, 0.4, 0.22), gold, (0, 0.6, 0.48), about(EAST, -90), 4, 0.0),
    )
    foot = Piece("box", (0.26, 0.42, 0.26), steel, taper=0.7)
    red_sign, gold_sign = molten(WARNING)._replace(ink=WHITE), molten(HOT)._replace(ink=steel.ink)
    alarm = (
        Piece("box", (0.14, 0.14, 0.5), red_sign, (0, 0, 0.26), taper=1.7),
        Piece("box", (0.17, 0.17, 0.17), red_sign),
    )
    query = (
        Piece("arch", (0.5, 0.12, 0.26), gold_sign, (0, 0, 0.52), sides=6, hole=0.5),
        Piece("box", (0.12, 0.12, 0.3), gold_sign, (-0.1, 0, 0.3), about(NORTH, -45)),
        Piece("box", (0.12, 0.12, 0.14), gold_sign, (0, 0, 0.22)),
        Piece("box", (0.14, 0.14, 0.14), gold_sign),
    )
    stars = tuple(
        Sprite((sin(k * 2.1) * 0.5, sin(k * 2.1 + 1.57) * 0.5, 0), 0.24, HOT, STAR)
        for k in range(3)
    )
    chevrons = WEAVES["zigzag"]._replace(period=(1.1, 0.7), drift=3.0)
    lane = Piece(
        "box",
        (1.1, 2.8, 0.015),
        molten(WARNING)._replace(second=HOT, second_glow=1, weave=chevrons),
        (0, 2.0, 0),
    )
    return [
        Limb(body, act=_body, roams=True),
        Limb(shield, act=_shield, roams=True),
        *(Limb((foot,), act=partial(_foot, side), roams=True) for side in (-1, 1)),
        Limb(alarm, act=partial(_sign, ("alert", "wind_up")), roams=True),
        Limb(query, act=partial(_sign, ("search",)), roams=True),
        Limb((), stars, _dazed, roams=True),
        Limb((lane,), act=_lane, roams=True),
    ]


@once_a_cue
def _standing(cue: Cue) -> Stance:
    spot, heading = whereabouts(cue.place, cue.deeds, cue.time)
    if cue.doing != "rout":
        return Stance(Pose(spot, about(UP, -heading)))
    gone = min(cue.done_for / _FALLING_SECONDS, 1.0)
    spot = along(along(spot, toward(cue.deeds[-1].strength), 2 * gone), UP, 3 * gone - 8 * gone**2)
    return Stance(Pose(spot, facing(heading, -300 * gone)), 1 - gone**4)


@once_a_cue
def _stride(cue: Cue) -> float:
    speed = SPEEDS.get(cue.doing or "", 0.0)
    return sin(cue.time * (7 + 2.5 * speed)) if speed else 0.0


def _worn(stance: Stance, pose: Pose) -> Stance:
    return Stance(stance.pose.carrying(pose), stance.size)


@once_a_cue
def _body(cue: Cue) -> Stance:
    lean = _LEANS.get(cue.doing or "", 0.0) * min(1.0, 0.4 + cue.done_for * 6)
    reel = 9 * sin(cue.time * 9) if cue.doing == "daze" else 5 * _stride(cue)
    hop = (
        max(0.0, sin(cue.done_for * 12)) * 0.3 if cue.doing == "alert" and cue.done_for < 0.3 else 0
    )
    if not (lean or reel or hop):
        return _standing(cue)
    return _worn(_standing(cue), Pose((0, 0, hop), facing(0, lean, reel)))


def _shield(cue: Cue) -> Stance:
    ahead = 0.15 if cue.doing == "shove" else 0.0
    shake = 0.04 * sin(cue.time * 60) if cue.doing == "wind_up" else 0.0
    return _worn(_body(cue), Pose((shake, ahead, 0))) if shake or ahead else _body(cue)


def _foot(side: int, cue: Cue) -> Stance:
    step = side * _stride(cue)
    return _worn(_standing(cue), Pose((side * 0.22, 0.2 * step, 0.06 * max(step, 0))))


def _sign(deeds: tuple[str, ...], cue: Cue) -> Stance:
    if cue.doing not in deeds:
        return HIDDEN
    spot = along(_standing(cue).pose.position, UP, _SIGN_HEIGHT - 0.2)
    return Stance(Pose(spot, facing(bearing(spot, cue.ball))), min(1.0, 0.3 + cue.done_for * 8))


def _dazed(cue: Cue) -> Stance:
    if cue.doing != "daze":
        return HIDDEN
    return _worn(_standing(cue), Pose((0, 0, 1.9), about(UP, cue.time * 400)))


def _lane(cue: Cue) -> Stance:
    return _standing(cue) if cue.doing == "wind_up" else HIDDEN
