"""The ball's own motion over a tick: pulled, rolled, then cleared of whatever it ran into.

The arithmetic is spelt out by component where it runs in every tick.
"""

from math import cos, hypot, radians, sqrt
from typing import NamedTuple

from game.level.built import Fired
from game.level.space import Vec3, add, along, dot, length, scale, sub
from game.sim import feel
from game.sim.bullet import MAX_SUPPORTS, Engine
from game.sim.feel import MATERIALS
from game.sim.solids import Solids, Touch
from game.sim.state import TICK, Footing, State, Tilt
from game.sim.tilt import gravity

_SAME_CURVE = cos(radians(11))  # normals closer than this are facets of one smooth surface
_CURVE_MEMORY = 12  # ticks for which a ball that skips off a facet is still on its curve
_FLOOR_NORMAL_Z = 0.4  # anything steeper is a wall, unless the ball rolled up it from a floor
_AGAINST = 1e-4  # m: a gap this small is contact
_MAX_PUSHES = 6


class Knock(NamedTuple):
    speed: float
    against: Footing


class Settled(NamedTuple):
    position: Vec3
    velocity: Vec3
    supports: tuple[Footing, ...]
    floor: Footing | None
    knock: Knock | None  # the hardest
    crushed: bool


def rolled(engine: Engine, state: State, tilt: Tilt) -> tuple[Vec3, Vec3]:
    """The velocity and spin that carry the ball through the tick after `state`."""
    x, y, z = state.velocity
    spin, floor = state.spin, state.floor
    pull = 1.0
    if floor is not None:
        _, resistance, pull, _ = MATERIALS[floor.surface]
        nx, ny, nz = floor.normal
        fx, fy, fz = floor.velocity
        fx, fy, fz = x - fx, y - fy, z - fz
        outward = fx * nx + fy * ny + fz * nz
        drag = resistance * TICK
        x -= (fx - outward * nx) * drag
        y -= (fy - outward * ny) * drag
        z -= (fz - outward * nz) * drag
        sx, sy, sz = spin
        twirl = (sx * nx + sy * ny + sz * nz) * feel.TWIRL_DAMPING * TICK
        spin = (sx - twirl * nx, sy - twirl * ny, sz - twirl * nz)
    gx, gy, gz = gravity(tilt, pull)
    velocity = (x + gx * TICK, y + gy * TICK, z + gz * TICK)
    if state.supports:
        supports = [
            (
                support.normal,
                support.velocity,
                MATERIALS[support.surface].friction
                if support is floor or support.normal[2] > _FLOOR_NORMAL_Z
                else feel.WALL_FRICTION,
            )
            for support in state.supports
        ]
        velocity, spin = engine.roll(velocity, spin, supports)
    speed = hypot(*velocity)
    if speed > feel.SPEED_LIMIT:
        velocity = scale(velocity, feel.SPEED_LIMIT / speed)
    return velocity, spin


def settled(solids: Solids, before: State, tick: int, position: Vec3, velocity: Vec3) -> Settled:
    """Pushes the ball out of the solids, the deepest first, and turns or bounces it off them.

    Bullet's own cure for overlap adds speed, and kicks the ball sideways beside a seam.
    """
    fired = before.fired
    knock = None
    touches = solids.touches(position, tick, fired)
    struck: list[Touch] = []
    for _ in range(_MAX_PUSHES):
        if not touches or touches[0][0] > -_AGAINST / 100:
            break
        struck.append(touches[0])
        position = along(position, touches[0][1], -touches[0][0])
        touches = solids.touches(position, tick, fired)
    crushed = bool(touches) and touches[0][0] < -feel.CRUSH_DEPTH

    supports: list[Footing] = []
    floor = None
    for gap, touch in _distinct(solids, touches, tick, fired):
        if gap < _AGAINST and len(supports) < MAX_SUPPORTS:
            supports.append(touch)
        if floor is None and (touch.normal[2] > _FLOOR_NORMAL_Z or _continues(before, touch)):
            floor = touch
    # A face that the ball was pushed off may be out of reach by now, yet it was struck.
    met = (
        [solids.footing(touch, tick, fired) for touch in struck] + supports if struck else supports
    )
    for against in met:
        (x, y, z), (ax, ay, az), (nx, ny, nz) = velocity, against.velocity, against.normal
        closing = (ax - x) * nx + (ay - y) * ny + (az - z) * nz
        if closing > _AGAINST:
            velocity, impact = _deflected(before, velocity, against, closing)
            if knock is None or impact > knock.speed:
                knock = Knock(impact, against)
    return Settled(position, velocity, tuple(supports), floor, knock, crushed)


def alike(a: Vec3, b: Vec3) -> bool:
    """Whether two normals can be neighbours on one smooth surface."""
    return dot(a, b) > _SAME_CURVE


def _distinct(
    solids: Solids, touches: list[Touch], tick: int, fired: Fired
) -> list[tuple[float, Footing]]:
    """One touch a surface. The edges of the next triangle in a floor would make the ball hop."""
    kept: list[tuple[float, Footing]] = []
    for touch in touches:
        for _, other in kept:
            if alike(touch[1], other.normal):
                break
        else:
            kept.append((touch[0], solids.footing(touch, tick, fired)))
    return kept


def _continues(before: State, touch: Footing) -> bool:
    last = before.footing
    return (
        last is not None
        and touch.tick - last.tick <= _CURVE_MEMORY
        and alike(last.normal, touch.normal)
    )


def _deflected(
    before: State, velocity: Vec3, against: Footing, closing: float
) -> tuple[Vec3, float]:
    """The velocity after closing on a face at that speed, and how much of it was an impact."""
    normal = against.normal
    sliding = along(sub(velocity, against.velocity), normal, closing)
    followed = [dot(support.normal, normal) for support in before.supports]
    if before.footing is not None and _continues(before, against):
        followed.append(dot(before.footing.normal, normal))
    bend = min(1.0, max(followed, default=0.0))
    speed = length(sliding)
    if bend > _SAME_CURVE and speed:
        # What the bend between two facets explains is a turn, and costs no speed.
        turned = min(closing, speed * sqrt(1 - bend * bend) / bend)
        sliding = scale(sliding, hypot(speed, turned) / speed)
        closing -= turned
    rebound = MATERIALS[against.surface].bounce * max(0.0, closing - feel.BOUNCE_THRESHOLD)
    return along(add(sliding, against.velocity), normal, rebound), closing
