"""Where dash pads send the ball, found by trying them in the simulation."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from game.level.built import BALL_RADIUS, DashPad
from game.level.space import EAST, NORTH, along, length, rotate, scale
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE, State
from tools.solve.atlas.ground import Ground
from tools.solve.atlas.links import ANY_LAYER, Leap, Links, joined, links_of
from tools.solve.atlas.track import LAYER_TICKS
from tools.steering import onward

_ENTRIES = (3.0, 8.0)  # m/s onto the pad
_THROTTLES = (1.0, 0.0, -1.0)
_MOMENTS = 10  # tried for a pad that moves
_LONGEST = 3 * TICK_RATE  # ticks after the last pad
_BRAKING = 15.0  # m/s²
_SPENT = 9.0  # m/s: a slower ball is the pilot's again


def dashes(simulation: Simulation, ground: Ground, root: State, leaps: list[Leap]) -> Links:
    found = []
    for pad in ground.level.elements:
        if not isinstance(pad, DashPad) or not ground.level.rigs[pad.rig].shown(root.fired):
            continue
        through = pad.pose.apply((0.0, -pad.size / 2, BALL_RADIUS))
        direction = rotate(pad.pose.rotation, NORTH)
        moving = not ground.tracks[pad.rig].still
        ticks = range(root.tick, root.tick + (_MOMENTS if moving else 1) * 97, 97)
        for speed, throttle in product(_ENTRIES[: 1 if moving else 2], _THROTTLES):
            start = _run_up(ground, pad, speed)
            if start is None:
                continue
            leaps.append(Leap(pad.rig, through, direction, speed, throttle))
            for tick in ticks:
                ends = list(_landings(simulation, ground, root._replace(tick=tick), pad, leaps[-1]))
                place, took, pace, overruns = np.array(ends).reshape(-1, 4).T
                end = place.astype(int)
                risk = (
                    1 + 2 * moving + 5 * overruns + 0.012 * pace**2 / (ground.clearance[end] + 0.5)
                )
                layers = (took // LAYER_TICKS).astype(int) + 4
                found.append(
                    links_of(ANY_LAYER, np.array(start), end, layers, risk, len(leaps) - 1)
                )
    return joined(found)


def _run_up(ground: Ground, pad: DashPad, speed: float) -> int | None:
    """The place behind the pad from which the ball gets to that speed."""
    behind = pad.pose.apply((0.0, -pad.size / 2 - 0.9 - speed**2 / 30, BALL_RADIUS))
    point = ground.tracks[pad.rig].pose.apply(behind)
    for piece in sorted(ground.pieces, key=lambda piece: piece.rig != pad.rig):
        gap, place = piece.skin.places.tree.query(piece.track.pose.undo(point))
        if gap < piece.skin.hop:
            return int(place) + piece.first
    return None


def _landings(
    simulation: Simulation, ground: Ground, state: State, pad: DashPad, leap: Leap
) -> Iterator[tuple[int, int, float, int]]:
    """Places that the ball rolls over after the pad, with the ticks, its speed and its overruns."""
    pose = ground.level.rigs[pad.rig].pose(state.time, state.fired)
    first = boosted = state.tick
    state = state._replace(
        position=pose.apply(leap.through),
        velocity=scale(rotate(pose.rotation, leap.direction), leap.speed),
        spin=scale(rotate(pose.carrying(pad.pose).rotation, EAST), -leap.speed / BALL_RADIUS),
        supports=(),
    )
    noted = first
    while state.tick < boosted + _LONGEST and state.tick < first + 4 * _LONGEST:
        target = onward(state, leap.throttle or 0.0)
        for _ in range(6):
            state, events = simulation.step(state, target)
            if any(event.kind == "dash" for event in events):
                boosted = state.tick
        if state.outcome not in (None, "goal"):
            return
        if state.tick - noted >= 24 and (place := ground.place_of(state)) is not None:
            noted, speed = state.tick, length(state.velocity)
            yield place, state.tick - first, speed, _overruns(ground, state, place)
            if speed < _SPENT or state.outcome:
                return


def _overruns(ground: Ground, state: State, place: int) -> int:
    """How many of two points on the way to a standstill are off this floor."""
    piece = ground.piece_of(place)
    pose = ground.level.rigs[piece.rig].pose(state.time, state.fired)
    seconds = length(state.velocity) / _BRAKING / 2
    points = [pose.undo(along(state.position, state.velocity, seconds * half)) for half in (0.5, 1)]
    return int((piece.skin.places.tree.query(points)[0] > 2).sum())
