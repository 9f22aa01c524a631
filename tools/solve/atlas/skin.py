"""One body's surface, at rest: the places where the ball can stand, and the hops between them."""

from typing import get_args

import numpy as np
from scipy.spatial import cKDTree

from game.level.built import BALL_RADIUS, HAZARDS, Body, Level, Surface
from tools.arrays import Floats, Ints, Mask, best_of_each, dots, lengths, units, unrolled
from tools.solve.atlas.finder import Finder

SURFACES: tuple[Surface, ...] = get_args(Surface)
STANDS = 0.4  # the least upward part of a floor's normal
HIGHEST_STEP = 0.14  # m that the ball rolls up
WIDE = 2.0  # m from any edge, beyond which a floor is no safer

_FINEST_CELL = 0.5  # m between places
_MAX_PLACES = 9000
_HOP_CELLS = 2.3
_CREASE = np.cos(np.radians(32))
_LIP_SPACING = 1.5  # m
_HUG = 0.7  # m


class Skin:
    def __init__(self, level: Level, body: Body, ups: Floats) -> None:
        """`ups` are the directions that ever point up, in the body's frame."""
        corners = body.vertices[body.triangles]
        across = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        normals, areas = units(across), lengths(across) / 2
        deadly = np.array([part.surface in HAZARDS for part in level.parts])[body.face_parts]
        floors = ((normals @ ups.T).max(axis=1) > STANDS) & ~deadly
        cell = max(_FINEST_CELL, float(np.sqrt(areas[floors].sum() / _MAX_PLACES)))
        self.hop = cell * _HOP_CELLS

        self.samples, faces = _sampled(corners, cell * 0.55)
        self.sample_normals = normals[faces]
        self.sample_deadly: Mask = deadly[faces]
        self.solid = Finder(self.samples, reach=2.0)
        edges, edge_faces, outward, drops = _creases(body, normals, deadly)
        drops &= floors[edge_faces]

        chosen = np.flatnonzero(floors[faces])
        centres = self.samples[chosen] + self.sample_normals[chosen] * BALL_RADIUS
        clearance = _distances(edges[drops], self.samples[chosen], WIDE)
        walls = edges[~drops & floors[edge_faces]]
        by_crease = _distances(walls, self.samples[chosen], 1.2) < 1.2
        centres[by_crease], squeeze = self._freed(centres[by_crease])
        # On a narrow path the place that stands for a cell is the one nearest the middle.
        merit = np.minimum(clearance, 2 * cell) - 0.05 * lengths(centres / cell % 1 - 0.5)
        merit[by_crease] -= 3 * squeeze
        facing = np.rint(self.sample_normals[chosen] * 0.7)
        kept = best_of_each(np.c_[np.floor(centres / cell), facing].astype(int), merit)
        kept = kept[np.isfinite(merit[kept] - self._freed(centres[kept])[1])]

        self.centres: Floats = centres[kept]
        self.normals: Floats = self.sample_normals[chosen[kept]]
        self.clearance: Floats = clearance[kept]
        self.by_wall: Floats = _distances(walls, self.centres, 1.2)
        # On a narrow ledge, the ball is steered into the wall.
        self.aims: Floats = self.centres.copy()
        ledge = np.flatnonzero((self.clearance < 0.45) & (self.by_wall < 0.9))
        toward = walls[cKDTree(walls).query(self.centres[ledge])[1]] - self.centres[ledge]
        toward -= self.normals[ledge] * dots(toward, self.normals[ledge])[:, None]
        self.aims[ledge] += units(toward) * _HUG
        part_surfaces = np.array([SURFACES.index(part.surface) for part in level.parts])
        self.surfaces: Ints = part_surfaces[body.face_parts[faces[chosen[kept]]]]
        self.places = Finder(self.centres, reach=self.hop)
        tumbles = bool(ups[:, 2].min() < 0.75)
        self.hops = self._hops(by_crease[kept] | (self.clearance < 1), tumbles)

        lips = np.flatnonzero(drops)
        groups = np.c_[np.floor(edges[lips] / _LIP_SPACING), np.rint(outward[lips] * 1.5)]
        behind = _distances(edges[drops], edges[lips] - outward[lips], 1.0)
        lips = lips[best_of_each(groups.astype(int), behind)]
        launch = edges[lips] + normals[edge_faces[lips]] * BALL_RADIUS
        free = self.has_room(launch) & self.has_room(launch + outward[lips] * 0.6)
        self.lips: Floats = launch[free]  # the ball's centre
        self.lip_directions: Floats = outward[lips[free]]

    def has_room(self, centres: Floats) -> Mask:
        return np.asarray(np.isinf(self.solid.tree.query(centres, distance_upper_bound=0.42)[0]))

    def _freed(self, centres: Floats) -> tuple[Floats, Floats]:
        """Ball centres pushed clear of walls, and how far: infinitely, where the ball won't fit."""
        freed = centres.copy()
        gap, nearest = self.solid.tree.query(centres, distance_upper_bound=BALL_RADIUS - 0.03)
        cramped = np.flatnonzero(np.isfinite(gap))
        away = self.sample_normals[nearest[cramped]]
        squeeze = np.zeros(len(centres))
        squeeze[cramped] = BALL_RADIUS - dots(
            centres[cramped] - self.samples[nearest[cramped]], away
        )
        freed[cramped] += away * squeeze[cramped, None]
        stuck = ~self.has_room(freed[cramped])
        squeeze[cramped[stuck | (squeeze[cramped] > 0.32)]] = np.inf
        return freed, squeeze

    def _hops(self, doubtful: Mask, tumbles: bool) -> tuple[Ints, Ints]:
        """Pairs of places, from and to, with nothing between. A tumbler's edges are rolled over."""
        a, b = self.places.tree.query_pairs(self.hop, output_type="ndarray").T
        agreement = dots(self.normals[a], self.normals[b])
        middle = (self.centres[a] + self.centres[b]) / 2
        check = np.flatnonzero((doubtful[a] | doubtful[b]) & (agreement > 0.5))
        gap = self.solid.tree.query(middle[check], distance_upper_bound=0.6)[0]
        clear = agreement > (-0.1 if tumbles else 0.5)
        clear[check] = (gap > 0.39) & (gap < np.inf)  # neither a wall between them, nor a hole
        a, b = np.r_[a[clear], b[clear]], np.r_[b[clear], a[clear]]
        rise = dots(self.centres[b] - self.centres[a], units(self.normals[a] + self.normals[b]))
        rolls = (rise < HIGHEST_STEP) | (np.r_[agreement[clear], agreement[clear]] < 0.5)
        return a[rolls], b[rolls]


def _distances(targets: Floats, points: Floats, most: float) -> Floats:
    tree = cKDTree(targets, balanced_tree=False, compact_nodes=False)
    return np.asarray(np.minimum(tree.query(points, distance_upper_bound=most)[0], most))


def _sampled(corners: Floats, spacing: float) -> tuple[Floats, Ints]:
    """Points all over the triangles, in rows across each one's longest side, and their faces."""
    longest = lengths(np.roll(corners, -1, axis=1) - corners).argmax(axis=1)
    a, b, apex = (corners[np.arange(len(corners)), (longest + k) % 3] for k in range(3))
    base = np.maximum(lengths(b - a), 1e-9)
    foot = np.clip(dots(apex - a, b - a) / base**2, 1e-6, 1 - 1e-6)
    up = apex - a - (b - a) * foot[:, None]
    columns = np.ceil(base / spacing).astype(int)
    face, column = unrolled(columns)
    along = (column + 0.5) / columns[face]
    height = np.minimum(along / foot[face], (1 - along) / (1 - foot[face]))
    rows = np.ceil(height * lengths(up)[face] / spacing).astype(int)
    strip, row = unrolled(rows)
    face, share = face[strip], (row + 0.5) / rows[strip] * height[strip]
    return a[face] + (b - a)[face] * along[strip, None] + up[face] * share[:, None], face


def _creases(body: Body, normals: Floats, deadly: Mask) -> tuple[Floats, Ints, Floats, Mask]:
    """Points along the sharp edges, for each face that meets there.

    With each come the face, the direction off it, and whether it is a drop rather than a wall.
    The edge of a hazard is a drop.
    """
    start = body.triangles.ravel().astype(np.int64)
    end = np.roll(body.triangles, -1, axis=1).ravel().astype(np.int64)
    keys, twins = start * len(body.vertices) + end, end * len(body.vertices) + start
    order = np.argsort(keys)
    twin = order[np.minimum(np.searchsorted(keys[order], twins), len(keys) - 1)]
    unpaired = keys[twin] != twins
    own, other = np.repeat(normals, 3, axis=0), normals[twin // 3]
    unpaired |= np.repeat(deadly, 3) != deadly[twin // 3]
    sharp = np.flatnonzero(unpaired | (dots(own, other) < _CREASE))
    first = body.vertices[start[sharp]]
    span = body.vertices[end[sharp]] - first
    outward = units(np.cross(span, own[sharp]))
    drops = unpaired[sharp] | (dots(outward, other[sharp]) > 0)
    counts = np.ceil(lengths(span) / 0.15).astype(int)
    edge, number = unrolled(counts)
    points = first[edge] + span[edge] * ((number + 0.5) / counts[edge])[:, None]
    return points, sharp[edge] // 3, outward[edge], drops[edge]
