"""Drops and jumps: arcs cast from every edge, at each speed that the floor behind it allows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.level.built import BALL_RADIUS, DiveRing
from game.sim.feel import BOUNCE_THRESHOLD, GRAVITY
from tools.arrays import Floats, Ints, dots, inside, lengths, units, unrolled
from tools.solve.atlas.ground import Ground, Piece
from tools.solve.atlas.links import ANY_LAYER, Leap, Links, joined, links_of
from tools.solve.atlas.skin import STANDS
from tools.solve.atlas.track import LAYER

_SPEEDS = np.array([2.5, 5.0, 7.5, 10.0, 13.0, 17.0, 22.0])  # m/s at the edge
_PULL = 11.5  # m/s² at nearly full tilt
_DRAG = 0.55  # per second
_CLIMB = 32.0  # m/s²: gravity, less what the ball's spin takes
_ROLLING_START = 2.5  # m/s at the start of a run-up
_LONGEST_RUN_UP = 36  # m
_BEND = 0.27  # m by which a floor may curve away in a metre; more is a step, or a rail
_ARC_STEP = 0.65  # m
_ARC_STEPS, _MOVING_ARC_STEPS = 80, 26
_EVERY = 2  # layers between the launches tried among movers
_NO_HIT = 1 << 60
_NOWHERE = (1 << 32) - 1  # in place of a place, for an arc that hits a wall


class Launches(NamedTuple):
    lip: Ints
    speed: Floats
    start: Ints  # the place at which the run-up begins
    seconds: Floats  # that it takes


def flights(ground: Ground, leaps: list[Leap], among_movers: bool) -> Links:
    """Either those between fixed floors, or those that begin or end on a mover."""
    found = []
    for piece in ground.pieces:
        if among_movers:
            found.append(_from(ground, piece, ground.pieces, leaps))
        elif piece.track.still:
            found.append(_from(ground, piece, [p for p in ground.pieces if p.track.still], leaps))
    links = joined(found)
    return links.only(np.flatnonzero(links.layer != ANY_LAYER)) if among_movers else links


def _launches(piece: Piece) -> Launches:
    """Walks back from each lip until a ball that starts there would reach each speed."""
    skin, level = piece.skin, np.allclose(piece.track.turns[:, 2, 2], 1, atol=0.1)
    at, back = skin.lips.copy(), -skin.lip_directions
    lip = np.arange(len(at))
    needed = np.tile(_SPEEDS, (len(at), 1))  # 0 once a start is found
    seconds = np.zeros_like(needed)
    found = [Launches(lip[:0], _SPEEDS[:0], lip[:0], _SPEEDS[:0])]
    for _ in range(_LONGEST_RUN_UP):
        ahead = at + back
        gap, place = skin.places.tree.query(ahead, distance_upper_bound=skin.hop * 0.55)
        on = np.isfinite(gap) & needed.any(axis=1) & skin.has_room(at + back / 2)
        if not on.any():
            break
        lip, place, at, ahead, back = lip[on], place[on], at[on], ahead[on], back[on]
        needed, seconds, normal = needed[on], seconds[on], skin.normals[place]
        step = dots(ahead - skin.centres[place], normal)
        needed[np.abs(step) > _BEND] = 0
        ahead -= normal * step[:, None]
        climb = (at - ahead)[:, 2:] * level
        earlier = np.sqrt(np.maximum(0, needed**2 - 2 * (_PULL - _DRAG * needed - _CLIMB * climb)))
        seconds += 2 / np.maximum(needed + earlier, 1)
        row, column = np.nonzero((needed > 0) & (earlier <= _ROLLING_START))
        found.append(Launches(lip[row], _SPEEDS[column], place[row], seconds[row, column]))
        needed = np.where((needed > 0) & (earlier > _ROLLING_START), earlier, 0)
        needed[~skin.has_room(ahead)] = 0
        at, back = ahead, units(back - normal * dots(back, normal)[:, None])
    return Launches(*(np.concatenate(column) for column in zip(*found, strict=True)))


def _from(ground: Ground, piece: Piece, targets: Sequence[Piece], leaps: list[Leap]) -> Links:
    skin, track = piece.skin, piece.track
    lip, speed, start, run_up = _launches(piece)
    timed = not all(target.track.still for target in targets)
    layers = np.arange(0, ground.layers - 1, _EVERY) if timed else np.zeros(1, dtype=int)
    own = np.zeros(1, dtype=int) if track.still else layers
    origins = track.placed(skin.lips[lip])
    velocity = track.turned(skin.lip_directions[lip] * speed[:, None])[own]
    if not track.still:
        velocity += (origins[own + 1] - origins[own]) / LAYER
    points, times = _arcs(origins[own], velocity, _MOVING_ARC_STEPS if timed else _ARC_STEPS)

    hits = np.full((len(layers), len(lip)), _NO_HIT)
    for target in targets:
        _note_hits(hits, layers, points, times, target)
    _note_dives(hits, points, ground)
    launch, arc = np.nonzero((hits != _NO_HIT) & (hits & _NOWHERE != _NOWHERE))
    step, end = hits[launch, arc] >> 32, hits[launch, arc] & _NOWHERE
    row = launch % len(own)
    flight = times[row, arc, step]
    impact = np.maximum(0, GRAVITY * flight - velocity[row, arc, 2] - BOUNCE_THRESHOLD)
    room = ground.clearance[end] + 0.5
    risk = 1.5 + (0.03 * speed[arc] ** 2 + 0.3 * impact) * (0.5 + 1.2 / room)
    before = np.rint(run_up[arc] / LAYER).astype(int)
    takes = np.maximum(1, before + np.rint(flight / LAYER).astype(int))

    used, which = np.unique(arc, return_inverse=True)
    leap = which + len(leaps)
    through, direction = skin.lips[lip[used]].tolist(), skin.lip_directions[lip[used]].tolist()
    leaps += [
        Leap(piece.rig, tuple(point), tuple(way), pace)
        for point, way, pace in zip(through, direction, speed[used].tolist(), strict=True)
    ]
    lands_still = np.array([other.track.still for other in ground.pieces])[ground.owners[end]]
    untimed = lands_still & track.still
    layer = np.where(untimed, ANY_LAYER, layers[launch] - before)
    links = links_of(layer, start[arc] + piece.first, end, takes, risk, leap)
    return links.only(np.flatnonzero(untimed | (layer >= 0)))


def _arcs(origins: Floats, velocity: Floats, steps: int) -> tuple[Floats, Floats]:
    """Evenly spaced points on each arc, and their times. The first is already clear of the lip."""
    level = velocity[..., 0] ** 2 + velocity[..., 1] ** 2
    time = np.zeros_like(level)
    times = []
    for _ in range(steps + 1):
        time = time + _ARC_STEP / np.sqrt(level + (velocity[..., 2] - GRAVITY * time) ** 2 + 9)
        times.append(time)
    flown = np.stack(times[1:], axis=-1)
    points = origins[..., None, :] + velocity[..., None, :] * flown[..., None]
    points[..., 2] -= GRAVITY / 2 * flown**2
    return points, flown


def _note_dives(hits: Ints, points: Floats, ground: Ground) -> None:
    """An arc that meets a fixed dive ring ends on the floor beneath it."""
    for ring in ground.level.elements:
        if not isinstance(ring, DiveRing) or ring.rig:
            continue
        offsets = ground.positions(0) - ring.pose.position
        below = np.flatnonzero((lengths(offsets[:, :2]) < 0.5) & (offsets[:, 2] < 0))
        place = below[offsets[below, 2].argmax()] if len(below) else _NOWHERE
        within = lengths(points - ring.pose.position) < 0.8 * ring.radius
        keys = np.where(within.any(axis=-1), within.argmax(axis=-1) << 32 | place, _NO_HIT)
        np.minimum(hits, keys, out=hits)


def _note_hits(hits: Ints, layers: Ints, points: Floats, times: Floats, target: Piece) -> None:
    """Keeps each arc's first hit, as its step in the high bits and its place in the low."""
    launch: Ints
    launch, arc, step = np.nonzero(inside(points, *target.swept(BALL_RADIUS)))
    point, delay = points[launch, arc, step], np.rint(times[launch, arc, step] / LAYER).astype(int)
    every_launch = len(points) < len(layers)
    if every_launch and not target.track.still:
        copy, launch = unrolled(np.full(len(arc), len(layers)))
        arc, step, point, delay = arc[copy], step[copy], point[copy], delay[copy]
    low, high = target.boxes
    when = np.minimum(layers[launch] + delay, len(low) - 1)
    near = np.flatnonzero(inside(point, low[when].T - BALL_RADIUS, high[when].T + BALL_RADIUS))
    seen = target.track.to_rest(point[near], when[near])
    asked, nearest = target.skin.solid.near(seen)
    strikes = lengths(seen[asked] - target.skin.samples[nearest]) < BALL_RADIUS + 0.03
    near, nearest = near[asked[strikes]], nearest[strikes]
    normals = target.skin.sample_normals[nearest]
    upward = dots(normals, target.track.ups(when[near])) > STANDS
    floors = np.flatnonzero(upward & ~target.skin.sample_deadly[nearest])
    asked, place = target.skin.places.near(
        target.skin.samples[nearest[floors]] + normals[floors] * BALL_RADIUS
    )
    ends = np.full(len(near), _NOWHERE)
    ends[floors[asked]] = place + target.first
    keys = step[near] << 32 | ends
    if every_launch and target.track.still:
        first = np.full(hits.shape[1], _NO_HIT)
        np.minimum.at(first, arc[near], keys)
        np.minimum(hits, first, out=hits)
    else:
        np.minimum.at(hits, (launch[near], arc[near]), keys)
