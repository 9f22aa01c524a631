"""Putting the ball somewhere by hand, and keeping it there when the level is rebuilt."""

from game.level.built import BALL_RADIUS, Fired, Level, Switch, Trigger
from game.level.picking import Hit, pick
from game.level.space import UP, ZERO, Vec3, along, dot
from game.play.visit import Drop
from game.sim.state import TICK_RATE, State

CLEARANCE = 0.005  # metres
MOST_LAYERS = 8  # of solids that a buried ball is lifted through


def dropped_on(hit: Hit, sight_line: Vec3, time: float, fired: Fired, yaw: float) -> Drop:
    """At rest against the face that was hit, on the side that it was seen from."""
    side = 1 if dot(hit.normal, sight_line) < 0 else -1
    centre = along(hit.point, hit.normal, side * (BALL_RADIUS + CLEARANCE))
    spent = frozenset(firing.switch for firing in fired)
    return Drop(State(round(time * TICK_RATE), centre, ZERO, ZERO, fired=fired, spent=spent), yaw)


def carried_over(drop: Drop, old: Level, new: Level) -> Drop:
    """The same ball in a new version of its level, lifted out of any floor that has risen."""
    state = drop.state
    fired = fired_in(new, old, state.fired)
    same = _same_elements(old, new)
    tick = state.tick if state.time < new.time_limit else 0
    centre = state.position
    for _ in range(MOST_LAYERS):
        if not (roof := way_out(new, centre, tick / TICK_RATE, fired)):
            break
        centre = along(roof.point, UP, BALL_RADIUS + CLEARANCE)
    used = (same[index] for index in state.spent if index in same)
    spent = frozenset(index for index in used if not isinstance(new.elements[index], Trigger))
    spent |= {firing.switch for firing in fired}
    kept = State(tick, centre, state.velocity, state.spin, fired=fired, spent=spent)
    return Drop(kept, drop.yaw)


def fired_in(new: Level, old: Level, fired: Fired) -> Fired:
    """The switches of a new version of a level that answer to those fired in the old."""
    same = _same_elements(old, new)
    return tuple(
        firing._replace(switch=same[firing.switch])
        for firing in fired
        if firing.switch in same and isinstance(new.elements[same[firing.switch]], Switch)
    )


def way_out(level: Level, point: Vec3, time: float, fired: Fired) -> Hit | None:
    """The face above a point, if the point is inside a solid."""
    hit = pick(level, time, fired, point, UP)
    return hit if hit and hit.normal[2] > 0 else None


def _same_elements(old: Level, new: Level) -> dict[int, int]:
    """Pairs the elements of two versions by name, or else by where they stand."""

    def identities(level: Level) -> dict[object, int]:
        parts = [level.parts[element.part] for element in level.elements]
        return {
            (part.kind, part.name or part.pose.position): index for index, part in enumerate(parts)
        }

    now = identities(new)
    return {index: now[key] for key, index in identities(old).items() if key in now}
