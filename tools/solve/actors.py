"""What the search knows of actors: which are in the way, which to seek out, and when to dodge."""

from collections.abc import Iterator
from math import dist, hypot, inf

from game.level.built import (
    BALL_RADIUS,
    BombPad,
    Boss,
    Breakable,
    Element,
    Flailer,
    Guard,
    Level,
    Lobber,
    Switch,
    Trigger,
)
from game.level.space import sub
from game.sim.deeds import age
from game.sim.elements import boss, lobber
from game.sim.elements.arcs import throws
from game.sim.state import State
from tools.steering import Flat, shares_for

_RAMMING = 20.0  # m/s: anything tougher is a wall until it is bombed
_CHARGING = 24.0  # twice the ball's acceleration, m/s²
_MARGIN = 0.6  # m round a pool
_FORESIGHT = (0.25, 0.5, 0.75)  # seconds


def obstacles(level: Level, state: State) -> Iterator[tuple[Element, float, float]]:
    """Each with a radius, and the danger within that."""
    for index, element in enumerate(level.elements):
        if index in state.spent or not level.rigs[element.rig].shown(state.fired):
            continue
        if isinstance(element, Breakable):
            danger = inf if element.toughness > _RAMMING else 0.5
            yield element, element.size / 2 + BALL_RADIUS + 0.2, danger
        elif isinstance(element, Lobber):
            yield element, lobber.RADIUS + 2 * BALL_RADIUS, 60
        elif isinstance(element, Flailer):
            yield element, 1.2, 60
            yield element, element.radius + BALL_RADIUS, 2


def worth_reaching(level: Level, state: State) -> list[int]:
    """Besides switches: what changes the level when it is rammed, and the pads aimed at those."""
    standing = {
        index: element
        for index, element in enumerate(level.elements)
        if index not in state.spent
        and changes_the_level(element)
        and not isinstance(element, Switch)
        and level.rigs[element.rig].shown(state.fired)
    }
    rammed = [
        index
        for index, one in standing.items()
        if isinstance(one, Guard) or (isinstance(one, Breakable) and one.toughness <= _RAMMING)
    ]
    return rammed + [
        index
        for index, pad in enumerate(level.elements)
        if isinstance(pad, BombPad)
        and any(dist(pad.to, one.pose.position) < pad.blast for one in standing.values())
    ]


def changes_the_level(element: Element) -> bool:
    """When it fires."""
    if isinstance(element, Breakable) and element.toughness > _RAMMING:
        return True
    return isinstance(element, Trigger) and bool(element.affects)


def dodge(level: Level, state: State) -> Flat | None:
    """Shares of tilt away from a pool that the ball is about to be in, if there is one."""
    (x, y, _), (vx, vy, _) = state.position, state.velocity
    for own in state.deeds:
        thrower = level.elements[own[0].element or 0]
        if not isinstance(thrower, Lobber | Boss):
            continue
        pool, lasts = (
            (thrower.pool, thrower.lasts)
            if isinstance(thrower, Lobber)
            else (boss.POOL, boss.POOL_LASTS)
        )
        for throw in throws(own):
            lands_in = throw.strength - age(throw, state.time)
            for ahead in _FORESIGHT:
                east, north = x + vx * ahead - throw.at[0], y + vy * ahead - throw.at[1]
                gap = hypot(east, north)
                if lands_in - 0.25 < ahead < lands_in + lasts and gap < pool + _MARGIN:
                    return (east / gap, north / gap) if gap > 0.01 else (1.0, 0.0)
    return None


def charge(aim: Element, state: State) -> Flat | None:
    """Shares of tilt for the last stretch toward something that must be rammed."""
    if not isinstance(aim, Breakable) or aim.rig:
        return None
    east, north, _ = sub(aim.pose.position, state.position)
    gap, speed = hypot(east, north), 1.5 * aim.toughness
    if gap > 2 + speed**2 / _CHARGING:
        return None
    vx, vy, _ = state.velocity
    return shares_for(state, 6 * (east / gap * speed - vx), 6 * (north / gap * speed - vy))
