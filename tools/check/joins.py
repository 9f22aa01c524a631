"""Finds lips and near-miss gaps, by feeling just past the edge of every floor."""

from collections.abc import Iterator
from math import cos, radians
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.frame import Points, units, vector_of
from tools.arrays import Ints, unrolled
from tools.check.caution import Caution, naming, spell_length, spell_point
from tools.check.scene import Scene

LEAST = 0.00095  # metres: a step or crack of a millimetre is reported
MOST = 0.1005  # and one larger than this can be seen, so it is taken as meant

_STEEPEST_FLOOR = cos(radians(50))
_STEEPEST_BANK = cos(radians(65))  # a floor that curves up to this has not ended
_SAME_SLOPE = cos(radians(12))  # floors that differ by more are crossing, not joining
_SPACING = 0.25  # metres between probes along an edge
_MOST_PROBES = 60_000
_REACHES = (0.0009, 0.003, 0.006, 0.012, 0.025, 0.05, 0.075, 0.101)  # metres past the edge
_SHORTEST = 0.45  # metres of faulty edge, under which it is a corner clipping something
_HEADROOM = 0.6  # metres: the ball cannot reach a join with anything this low over it


class _Probes(NamedTuple):
    points: Points
    outward: Points  # along the floor's slope, of length 1 seen from above
    faces: Ints
    lengths: Points  # of edge that each stands for


def _floor_edges(scene: Scene) -> _Probes:
    """Points along the edges where floors end."""
    is_floor = scene.solid & (scene.normals[:, 2] > _STEEPEST_BANK) & ~scene.trim
    rigs = np.array([part.rig for part in scene.level.parts], dtype=np.int64)[scene.parts]
    faces = np.repeat(np.flatnonzero(is_floor), 3)
    starts = scene.corners[is_floor].reshape(-1, 3)
    stops = np.roll(scene.corners[is_floor], -1, axis=1).reshape(-1, 3)
    # An edge that two faces of one floor share is no edge of the floor.
    middles = np.column_stack([np.round((starts + stops) * 1e4), rigs[faces]])
    _, group, uses = np.unique(middles, axis=0, return_inverse=True, return_counts=True)
    free = (uses[group.ravel()] == 1) & (scene.normals[faces, 2] > _STEEPEST_FLOOR)
    faces, starts, runs = faces[free], starts[free], (stops - starts)[free]
    lengths = np.linalg.norm(runs, axis=1)
    counts = np.ceil(lengths / max(_SPACING, lengths.sum() / _MOST_PROBES)).astype(np.int64)
    edge, nth = unrolled(counts)
    normals = scene.normals[faces[edge]]
    outward = units(runs[edge][:, [1, 0, 2]] * (1, -1, 0))
    outward[:, 2] = -(outward * normals).sum(axis=1) / normals[:, 2]
    points = starts[edge] + runs[edge] * ((nth + 0.5) / counts[edge])[:, None]
    return _Probes(points, outward, faces[edge], (lengths / counts.clip(1))[edge])


def _floors_near(scene: Scene, points: Points) -> tuple[Ints, Points, NDArray[np.bool_]]:
    """For each point: the top floor within a step, or -1; its height; and if it is covered."""
    probe, face, above = scene.crossings(points)
    rising = scene.normals[face, 2] > 0
    covered = np.zeros(len(points), dtype=bool)
    covered[probe[(above > MOST) & (above < _HEADROOM)]] = True
    # Deep inside a solid, the next face up is a top.
    next_up = np.full(len(points), np.inf)
    np.minimum.at(next_up, probe[above > MOST], above[above > MOST])
    covered[probe[rising & (above == next_up[probe])]] = True
    near = np.flatnonzero((scene.normals[face, 2] > _STEEPEST_FLOOR) & (np.abs(above) <= MOST))
    near = near[np.argsort(above[near], kind="stable")]
    found, heights = np.full(len(points), -1), np.zeros(len(points))
    found[probe[near]], heights[probe[near]] = face[near], above[near]
    return found, heights, covered


class _Meetings(NamedTuple):
    """The probes that found another floor."""

    points: Points
    outward: Points
    lengths: Points
    reach: Points  # how far past the edge it was found
    step: Points  # its height above or below the edge
    sheer: Points  # the part of that which a difference in slope does not explain

    def among(self, rows: Ints) -> "_Meetings":
        return _Meetings(*(column[rows] for column in self))


def _meetings(scene: Scene) -> tuple[_Meetings, Ints]:
    """Also gives the two parts that meet at each."""
    points, outward, faces, lengths = _floor_edges(scene)
    # Where something lies over an edge, it is that thing's edge that the ball meets.
    _, over, hidden = _floors_near(scene, points - outward * _REACHES[0])
    waiting = np.flatnonzero((over < LEAST) & ~hidden)
    other, step, reach = np.full(len(points), -1), np.zeros(len(points)), np.zeros(len(points))
    for distance in _REACHES:
        found, heights, covered = _floors_near(scene, points[waiting] + outward[waiting] * distance)
        met = (found >= 0) & ~covered
        other[waiting[met]], step[waiting[met]] = found[met], np.abs(heights[met])
        reach[waiting[met]] = distance
        waiting = waiting[(found < 0) & ~covered]
    alike = (scene.normals[faces] * scene.normals[other]).sum(axis=1)
    sheer = step - reach * np.tan(np.arccos(alike.clip(0.1, 1)))
    joining = (other >= 0) & ~scene.trim[other] & ((alike > _SAME_SLOPE) | (reach == _REACHES[0]))
    rows = np.flatnonzero(joining)
    pairs = np.sort(np.stack([scene.parts[faces[rows]], scene.parts[other[rows]]], 1), axis=1)
    return _Meetings(points, outward, lengths, reach, step, sheer).among(rows), pairs


def faulty_joins(scene: Scene) -> Iterator[Caution]:
    meetings, pairs = _meetings(scene)
    distinct, group = np.unique(pairs, axis=0, return_inverse=True)
    order = np.argsort(group.ravel(), kind="stable")
    joins = np.split(order, np.flatnonzero(np.diff(group.ravel()[order])) + 1)
    for (first, second), rows in zip(distinct.tolist(), joins, strict=False):
        join = meetings.among(rows)
        other = "itself" if first == second else naming(scene.level.parts[first])
        if lip := _lip(join, first == second):
            yield Caution(
                "lip", (second, first), f"a lip of {lip[0]} where it meets {other}, near {lip[1]}"
            )
        if first != second and (gap := _gap(scene, join)):
            yield Caution(
                "gap", (second, first), f"a gap of {gap[0]} between it and {other}, near {gap[1]}"
            )


def _lip(join: _Meetings, one_part: bool) -> tuple[str, str] | None:
    """Its size and its place."""
    touching = join.reach == _REACHES[0]
    lips = join.among(np.flatnonzero((touching | ~touching.any()) & (join.sheer >= LEAST)))
    # A twisted part slopes past its own edges, so only an even step counts there.
    if not len(lips.step) or not (_steady if one_part else _is_a_lip)(lips.step, lips.lengths):
        return None
    return spell_length(lips.step.max()), spell_point(vector_of(lips.points[lips.step.argmax()]))


def _gap(scene: Scene, join: _Meetings) -> tuple[str, str] | None:
    """Its width and its place. Floors that touch anywhere, as a fork's do, have none."""
    nearest = join.reach.argmin()
    reach = join.reach[nearest]
    if reach == _REACHES[0] or join.lengths.sum() < 2 * _SHORTEST:
        return None
    distances = np.linspace(reach / 4, reach, 150)
    found, _, _ = _floors_near(
        scene, join.points[nearest] + np.outer(distances, join.outward[nearest])
    )
    width = float(distances[(found >= 0).argmax()])
    if width < LEAST or join.lengths[join.reach <= max(reach, 2 * width)].sum() < 2 * _SHORTEST:
        return None
    return spell_length(width), spell_point(vector_of(join.points[nearest]))


def _is_a_lip(heights: Points, lengths: Points) -> bool:
    """A ramp that leaves a floor is a low step all along its side, on its way to being a high one.
    A lip is a step that stays about the same size."""
    if lengths.sum() < _SHORTEST:
        return False
    return bool(
        heights.max() < 0.6 * MOST or heights.min() > heights.max() / 2 or _steady(heights, lengths)
    )


def _steady(heights: Points, lengths: Points) -> bool:
    _, group = np.unique(heights.round(4), return_inverse=True)
    return bool(np.bincount(group, lengths).max() >= 2 * _SHORTEST)
