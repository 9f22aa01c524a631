"""Finds lips and near-miss gaps, by feeling just past the edge of every floor."""

from collections.abc import Iterator
from math import cos, radians
from typing import NamedTuple

import numpy as np

from game.level.frame import Points, units, vector_of
from tools.check.caution import Caution, naming, spell_length, spell_point
from tools.check.scene import Indices, Scene, spread

LEAST = 0.00095  # metres: a step or crack of a millimetre is reported
MOST = 0.1005  # and one larger than this can be seen, so it is taken as meant

_STEEPEST_FLOOR = cos(radians(50))
_SAME_SLOPE = cos(radians(12))  # floors that differ by more are crossing, not joining
_SPACING = 0.25  # metres between probes along an edge
_MOST_PROBES = 60_000
_REACHES = (0.0009, 0.003, 0.006, 0.012, 0.025, 0.05, 0.075, 0.101)  # metres past the edge
_SHORTEST = 0.45  # metres of faulty edge, under which it is a corner clipping something
_HEADROOM = 0.6  # metres: the ball cannot reach a join with anything this low over it


class _Probes(NamedTuple):
    points: Points
    outward: Points  # along the floor's slope, of length 1 seen from above
    faces: Indices
    lengths: Points  # of edge that each stands for


def _floor_edges(scene: Scene) -> _Probes:
    """Points along the edges where floors end."""
    trim = np.array([part.trim for part in scene.level.parts], dtype=bool)
    is_floor = scene.solid & (scene.normals[:, 2] > _STEEPEST_FLOOR) & ~trim[scene.parts]
    rigs = np.array([part.rig for part in scene.level.parts])[scene.parts]
    faces = np.repeat(np.flatnonzero(is_floor), 3)
    starts = scene.corners[is_floor].reshape(-1, 3)
    stops = np.roll(scene.corners[is_floor], -1, axis=1).reshape(-1, 3)
    # An edge that two faces of one floor share is no edge of the floor.
    middles = np.column_stack([np.round((starts + stops) * 1e4), rigs[faces]])
    _, group, uses = np.unique(middles, axis=0, return_inverse=True, return_counts=True)
    free = uses[group.ravel()] == 1
    faces, starts, runs = faces[free], starts[free], (stops - starts)[free]
    lengths = np.linalg.norm(runs, axis=1)
    counts = np.ceil(lengths / max(_SPACING, lengths.sum() / _MOST_PROBES)).astype(np.int64)
    edge, nth = spread(counts)
    normals = scene.normals[faces[edge]]
    outward = units(runs[edge][:, [1, 0, 2]] * (1, -1, 0))
    outward[:, 2] = -(outward * normals).sum(axis=1) / normals[:, 2]
    points = starts[edge] + runs[edge] * ((nth + 0.5) / counts[edge])[:, None]
    return _Probes(points, outward, faces[edge], (lengths / counts.clip(1))[edge])


def _floors_near(scene: Scene, points: Points) -> tuple[Indices, Points, Indices]:
    """For each point: the top floor within a step of it, or -1; its height; and 1 if covered."""
    probe, face, above = scene.crossings(points)
    rising = scene.normals[face, 2] > 0
    covered = np.zeros(len(points), dtype=np.int64)
    covered[probe[(above > MOST) & (above < _HEADROOM)]] = 1
    # Deep inside a solid, the next face up is a top.
    next_up = np.full(len(points), np.inf)
    np.minimum.at(next_up, probe[above > MOST], above[above > MOST])
    covered[probe[rising & (above == next_up[probe])]] = 1
    near = np.flatnonzero((scene.normals[face, 2] > _STEEPEST_FLOOR) & (np.abs(above) <= MOST))
    near = near[np.argsort(above[near], kind="stable")]
    found, heights = np.full(len(points), -1), np.zeros(len(points))
    found[probe[near]], heights[probe[near]] = face[near], above[near]
    return found, heights, covered


def faulty_joins(scene: Scene) -> Iterator[Caution]:
    level = scene.level
    points, outward, faces, lengths = _floor_edges(scene)
    if not len(points):
        return
    trim = np.array([part.trim for part in level.parts], dtype=bool)
    # Where something lies over an edge, it is that thing's edge that the ball meets.
    _, over, hidden = _floors_near(scene, points - outward * _REACHES[0])
    waiting = np.flatnonzero((over < LEAST) & (hidden == 0))
    other, step, reach = np.full(len(points), -1), np.zeros(len(points)), np.zeros(len(points))
    for distance in _REACHES:
        beyond = points[waiting] + outward[waiting] * distance
        found, heights, covered = _floors_near(scene, beyond)
        met = (found >= 0) & (covered == 0)
        other[waiting[met]], step[waiting[met]], reach[waiting[met]] = (
            found[met],
            heights[met],
            distance,
        )
        waiting = waiting[(found < 0) & (covered == 0)]
    joined = np.flatnonzero(other >= 0)
    alike = (scene.normals[faces[joined]] * scene.normals[other[joined]]).sum(axis=1) > _SAME_SLOPE
    joined = joined[~trim[scene.parts[other[joined]]] & (alike | (reach[joined] == _REACHES[0]))]
    pairs = np.sort(np.stack([scene.parts[faces[joined]], scene.parts[other[joined]]], 1), axis=1)
    kinds, group = np.unique(pairs, axis=0, return_inverse=True)
    order = np.argsort(group.ravel(), kind="stable")
    members = np.split(joined[order], np.flatnonzero(np.diff(group.ravel()[order])) + 1)
    for (first, second), probes in zip(kinds.tolist(), members, strict=False):
        touching = reach[probes] == _REACHES[0]
        beside = "itself" if first == second else naming(level.parts[first])
        slopes = (scene.normals[faces[probes]] * scene.normals[other[probes]]).sum(axis=1)
        rises = np.abs(step[probes]) - reach[probes] * np.tan(np.arccos(slopes.clip(0.1, 1)))
        lips = probes[(touching | ~touching.any()) & (rises >= LEAST)]
        # A twisted part slopes past its own edges, so only an even step counts there.
        is_a_lip = _steady if first == second else _is_a_lip
        if len(lips) and is_a_lip(np.abs(step[lips]), lengths[lips]):
            worst = lips[np.abs(step[lips]).argmax()]
            where = spell_point(vector_of(points[worst]))
            size = spell_length(abs(step[worst]))
            yield Caution(
                "lip", (second, first), f"a lip of {size} where it meets {beside}, near {where}"
            )
        if not touching.any() and first != second and lengths[probes].sum() >= 2 * _SHORTEST:
            nearest = probes[reach[probes].argmin()]
            width = _width_of_gap(scene, points[nearest], outward[nearest], reach[nearest])
            steady = reach[probes] <= max(reach[nearest], 2 * width)
            if width >= LEAST and lengths[probes[steady]].sum() >= 2 * _SHORTEST:
                where = spell_point(vector_of(points[nearest]))
                message = f"a gap of {spell_length(width)} between it and {beside}, near {where}"
                yield Caution("gap", (second, first), message)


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


def _width_of_gap(scene: Scene, edge: Points, outward: Points, most: float) -> float:
    distances = np.linspace(most / 4, most, 150)
    found, _, _ = _floors_near(scene, edge + np.outer(distances, outward))
    return float(distances[(found >= 0).argmax()])
