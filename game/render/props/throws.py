"""Lava balls in the air, the marks where they will land, and the pools that they leave."""

from collections.abc import Callable
from functools import partial
from math import cos, sin

from game.level.space import EAST, UP, Pose, Vec3, about, along
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE, Paint, Weave
from game.render.geometry.sprites import HALO, Sprite
from game.render.props.model import DEEP_INK, HIDDEN, Cue, Limb, Stance, molten, once_a_cue
from game.sim.deeds import age
from game.sim.elements.arcs import LAVA_BALL_RADIUS, in_flight, throws
from game.sim.state import Event

LAVA = (1.0, 0.33, 0.04)
HOT = (1.0, 0.82, 0.2)
EMBER = (0.72, 0.1, 0.04)
BASALT = (0.25, 0.2, 0.25)
WARNING = (1.0, 0.13, 0.1)

_CRUSTED = Paint(
    HOT, (0.35, 0.08, 0.06), Weave((0.36, 0.36), (0.72, 0.72), zigzag=0.8), 1.0, ink=DEEP_INK
)
_TAIL_SECONDS = 0.05
_SPREAD_SECONDS, _DRYING_SECONDS = 0.06, 0.2


def throw_limbs(origin: Vec3, pool: float, lasts: float, count: int) -> list[Limb]:
    """For the latest `count` throws from `origin`, a point of the thrower."""
    across, width = 2 * LAVA_BALL_RADIUS, 2 * pool
    ball = Piece("sphere", (across,) * 3, _CRUSTED, (0, 0, -across / 2), sides=14)
    tail = ball._replace(paint=molten(HOT), sides=6)
    halo = Sprite((0, 0, 0), 1.2, LAVA, HALO, 0.9)
    mark = [
        Piece("flat", (width, width, 0.03), molten(WARNING), sides=20, hole=0.84),
        Piece("flat", (width * 0.84, width * 0.84, 0.03), molten(WHITE), sides=20, hole=0.93),
    ]
    filling = Piece("flat", (width * 0.78, width * 0.78, 0.02), molten(WARNING), sides=20, hole=0)
    puddle = [
        Piece("flat", (width * 1.06, width * 1.06, 0.05), molten(EMBER), sides=11, hole=0),
        Piece("flat", (width * 0.9, width * 0.9, 0.07), molten(LAVA), sides=9, hole=0),
    ]
    for k in range(1, 5):
        at, size = (sin(k * 2.4) * pool * k / 6, cos(k * 2.4) * pool * k / 6, 0.07), 0.62 - 0.09 * k
        puddle.append(Piece("dome", (size, size, size * 0.4), molten(HOT), at, sides=6))

    def flying(lag: float, size: float, cue: Cue, throw: Event, elapsed: float) -> Stance:
        if not lag <= elapsed < throw.strength:
            return HIDDEN
        at = in_flight(cue.place.apply(origin), throw.at, throw.strength, elapsed - lag)
        return Stance(Pose(at, about(EAST, 400 * elapsed)), size)

    def marking(grows: bool, _: Cue, throw: Event, elapsed: float) -> Stance:
        if throw.kind != "lob" or elapsed >= throw.strength:
            return HIDDEN
        return Stance(Pose(along(throw.at, UP, 0.01)), elapsed / throw.strength if grows else 1.0)

    def lying(_: Cue, throw: Event, elapsed: float) -> Stance:
        lain = elapsed - throw.strength
        size = min(lain / _SPREAD_SECONDS, 1.0, 1 + (lasts - lain) / _DRYING_SECONDS)
        if throw.kind != "lob" or size <= 0:
            return HIDDEN
        return Stance(Pose(throw.at, about(UP, throw.tick * 7 + lain * 25)), size)

    kinds = (
        ((ball,), (halo,), partial(flying, 0.0, 1.0)),
        ((tail,), (), partial(flying, _TAIL_SECONDS, 0.5)),
        (tuple(mark), (), partial(marking, False)),
        ((filling,), (), partial(marking, True)),
        (tuple(puddle), (), lying),
    )
    lingers = lasts + _DRYING_SECONDS  # after it lands

    def in_play(back: int, cue: Cue) -> bool:
        thrown = _thrown(cue)
        return back < len(thrown) and thrown[back][1] < thrown[back][0].strength + lingers

    limbs = []
    for back in range(count):
        when = partial(in_play, back)
        limbs += [
            Limb(pieces, sprites, partial(_of_throw, back, act), roams=True, when=when)
            for pieces, sprites, act in kinds
        ]
    return limbs


@once_a_cue
def _thrown(cue: Cue) -> list[tuple[Event, float]]:
    """Each throw with its age, the latest first."""
    return [] if cue.spent else [(each, age(each, cue.time)) for each in throws(cue.deeds)[::-1]]


def _of_throw(back: int, act: Callable[[Cue, Event, float], Stance], cue: Cue) -> Stance:
    throw, elapsed = _thrown(cue)[back]
    return act(cue, throw, elapsed)
