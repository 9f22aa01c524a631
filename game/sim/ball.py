"""The ball's own motion over a tick: pulled, rolled, then cleared of whatever it ran into.

The arithmetic is spelt out by component where it runs in every tick.
"""

from math import cos, hypot, radians, sqrt

from game.level.space import Vec3, add, along, dot, length, scale, sub
from game.sim import feel
from game.sim.bullet import MAX_SUPPORTS, Engine
from game.sim.feel import MATERIALS
from game.sim.sheets import REACH
from game.sim.solids import Solids, Touch, footing_at
from game.sim.state import TICK, Footing, State, Tilt
from game.sim.tilt import gravity

_SAME_CURVE = cos(radians(11))  # normals closer than this are facets of one smooth surface
_CURVE_MEMORY = 12  # ticks for which a ball that skips off a facet is still on its curve
_FLOOR_NORMAL_Z = 0.4  # anything steeper is a wall, unless the ball rolled up it from a floor
_AGAINST = 1e-4  # m: a gap this small is contact
_SUNK = -_AGAINST / 100  # m: a gap below this is pushed out of
_GLANCE = 1e-3  # m: looking no further than this leaves out most edges of the next triangles
_MAX_PUSHES = 6


# The position, velocity, supports and floor; the speed of the hardest knock, and what it was
# against; and whether the ball is crushed. A named tuple would slow every tick.
Settled = tuple[Vec3, Vec3, tuple[Footing, ...], Footing | None, float, Footing | None, bool]


def rolled(engine: Engine, state: State, tilt: Tilt) -> tuple[Vec3, Vec3]:
    """The velocity and spin that carry the ball through the tick after `state`."""
    x, y, z = state.velocity
    spin, floor = state.spin, state.floor
    pull = 1.0
    if floor is not None:
        material = MATERIALS[floor.surface]
        pull = material.pull
        nx, ny, nz = floor.normal
        fx, fy, fz = floor.velocity
        fx, fy, fz = x - fx, y - fy, z - fz
        outward = fx * nx + fy * ny + fz * nz
        drag = material.resistance * TICK
        x -= (fx - outward * nx) * drag
        y -= (fy - outward * ny) * drag
        z -= (fz - outward * nz) * drag
        sx, sy, sz = spin
        twirl = (sx * nx + sy * ny + sz * nz) * feel.TWIRL_DAMPING * TICK
        spin = (sx - twirl * nx, sy - twirl * ny, sz - twirl * nz)
    gx, gy, gz = gravity(tilt, pull)
    velocity = (x + gx * TICK, y + gy * TICK, z + gz * TICK)
    supports = []
    for support in state.supports:
        normal = support.normal
        bears = support is floor or normal[2] > _FLOOR_NORMAL_Z
        friction = MATERIALS[support.surface].friction if bears else feel.WALL_FRICTION
        supports.append((normal, support.velocity, friction))
    if supports:
        velocity, spin = engine.roll(velocity, spin, supports)
    x, y, z = velocity
    speed = hypot(x, y, z)
    if speed > feel.SPEED_LIMIT:
        velocity = scale(velocity, feel.SPEED_LIMIT / speed)
    return velocity, spin


def settled(solids: Solids, before: State, tick: int, position: Vec3, velocity: Vec3) -> Settled:
    """Pushes the ball out of the solids, the deepest first, and turns or bounces it off them.

    Bullet's own cure for overlap adds speed, and kicks the ball sideways beside a seam.
    """
    fired, reach = before.fired, _GLANCE if before.supports else REACH
    met: list[Footing] = []  # a face that the ball is pushed off was struck, even if then far off
    touches = solids.touches(position, tick, fired, reach)
    while touches and touches[0][0] <= _SUNK and len(met) < _MAX_PUSHES:
        deepest = touches[0]
        met.append(footing_at(deepest, tick))
        position = along(position, deepest[1], -deepest[0])
        touches = solids.touches(position, tick, fired, reach)
    crushed = touches[0][0] < -feel.CRUSH_DEPTH if touches else False

    supports, floor = _footings(before, touches, tick)
    if floor is None and reach < REACH:  # only then does anything further off matter
        supports, floor = _footings(before, solids.touches(position, tick, fired, REACH), tick)
    met += supports

    knock, struck = 0.0, None
    for against in met:
        x, y, z = velocity
        ax, ay, az = against.velocity
        nx, ny, nz = against.normal
        closing = (ax - x) * nx + (ay - y) * ny + (az - z) * nz
        if closing > _AGAINST:
            velocity, impact = _deflected(before, velocity, against, closing)
            if struck is None or impact > knock:
                knock, struck = impact, against
    return position, velocity, supports, floor, knock, struck, crushed


def alike(a: Vec3, b: Vec3) -> bool:
    """Whether two normals can be neighbours on one smooth surface."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] > _SAME_CURVE


def _footings(
    before: State, touches: list[Touch], tick: int
) -> tuple[tuple[Footing, ...], Footing | None]:
    """All that the ball is against, and the nearest floor."""
    supports: tuple[Footing, ...] = ()
    floor = None
    for touch in _distinct(touches) if len(touches) > 1 else touches:
        against = touch[0] < _AGAINST
        if floor is not None and not against:
            break
        footing = footing_at(touch, tick)
        if against and len(supports) < MAX_SUPPORTS:
            supports += (footing,)
        if floor is None and (touch[1][2] > _FLOOR_NORMAL_Z or _continues(before, footing)):
            floor = footing
    return supports, floor


def _distinct(touches: list[Touch]) -> list[Touch]:
    """One touch a surface. The edges of the next triangle in a floor would make the ball hop."""
    kept: list[Touch] = []
    for touch in touches:
        for other in kept:
            if alike(touch[1], other[1]):
                break
        else:
            kept.append(touch)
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
