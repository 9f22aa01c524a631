"""The points that stand on every face of spikes. They are only drawn: the face is what hurts."""

import numpy as np

from game.level.built import Level
from game.level.space import UP, rotate
from game.render.geometry.arrays import NO_TRIANGLES, Flags, Floats, Ints, crosses, dots, units
from game.render.geometry.mesh import Solid, flat_charts, merged
from game.render.geometry.paint import Paint
from game.render.geometry.topology import Topology, area_vectors

_STEEL = Paint((0.9, 0.92, 1.0), glow=0.25, gloss=0.4, ink=(0.12, 0.05, 0.1))
_SPACING, _RADIUS, _HEIGHT = 0.62, 0.19, 0.5
_MOST = 1500
_MOST_LINES = 200_000
_PLANES = np.array([(1, 2, 0), (0, 2, 1), (0, 1, 2)])  # two axes to lay a grid on, by the third
_OFF_GRID = 0.4871  # of the spacing, so that no row falls on an edge between two triangles
_FACES = np.array([(0, 1, 3), (1, 2, 3), (2, 0, 3), (2, 1, 0)])


def spikes(level: Level) -> Solid | None:
    spiked = np.array([part.surface == "spikes" for part in level.parts])
    if not spiked.any():
        return None
    corners, areas, parts = _spiked_faces(level, spiked)
    spacing = max(_SPACING, (np.sqrt(dots(areas, areas)).sum() / 2 / _MOST) ** 0.5)
    normals = units(areas)
    faces, roots = _roots(corners, normals, spacing)
    if not len(roots):
        return None
    normals, parts = normals[faces], parts[faces]
    rigs = np.array([part.rig for part in level.parts])[parts]
    across = units(crosses(normals, np.array([[0.8, 0.36, 0.48]])))
    ahead = crosses(normals, across)
    angles = np.arange(3) * 2 * np.pi / 3
    base = [roots + (across * np.cos(a) + ahead * np.sin(a)) * _RADIUS for a in angles]
    vertices = np.stack([*base, roots + normals * _HEIGHT], axis=1).reshape(-1, 3)
    topology = Topology(
        vertices, (_FACES + 4 * np.arange(len(roots))[:, None, None]).reshape(-1, 3)
    )
    charts, planes = flat_charts(topology.vertices, topology.corner_vertices, topology.face_normals)
    paints = np.zeros(len(planes), int)
    return Solid(
        topology, [_STEEL], paints, np.repeat(rigs, 4), np.repeat(parts, 4), charts, planes
    )


def _spiked_faces(level: Level, spiked: Flags) -> tuple[Floats, Floats, Ints]:
    """The top of a floor, and all but the foot of a wall: corners, area vectors and parts."""
    vertices, triangles = merged([(body.vertices, body.triangles) for body in level.bodies])
    parts = np.concatenate([NO_TRIANGLES[:, 0], *(body.face_parts for body in level.bodies)])
    triangles, parts = triangles[spiked[parts]], parts[spiked[parts]]
    areas = area_vectors(vertices, triangles)
    ups = np.array([rotate(part.pose.rotation, UP) for part in level.parts])
    least = np.array([-0.5 if part.trim else 0.3 for part in level.parts])
    chosen = dots(units(areas), ups[parts]) > least[parts]
    return vertices[triangles[chosen]], areas[chosen], parts[chosen]


def _roots(corners: Floats, normals: Floats, spacing: float) -> tuple[Ints, Floats]:
    """The points of a grid that lie on some triangles, and the triangle of each."""
    axes = _PLANES[np.abs(normals).argmax(axis=1)]
    flat = np.take_along_axis(corners, axes[:, None, :2], axis=2) / spacing - _OFF_GRID
    # Each line of the grid that crosses a triangle enters it by one side and leaves by another.
    faces, y = _whole_numbers(flat[..., 1].min(axis=1), flat[..., 1].max(axis=1))
    starts, ends = flat[faces].T, np.roll(flat, 1, axis=1)[faces].T
    with np.errstate(divide="ignore", invalid="ignore"):
        x = starts[0] + (ends[0] - starts[0]) * (y - starts[1]) / (ends[1] - starts[1])
    x[(starts[1] <= y) == (ends[1] <= y)] = np.nan
    lines, x = _whole_numbers(np.fmin.reduce(x), np.fmax.reduce(x))
    faces, each = faces[lines], np.arange(len(lines))

    points, normals, axes = np.zeros((len(faces), 3)), normals[faces], axes[faces].T
    points[each, axes[:2]] = (np.array([x, y[lines]]) + _OFF_GRID) * spacing
    points[each, axes[2]] = dots(corners[faces, 0] - points, normals) / normals[each, axes[2]]
    kept = slice(None, None, len(faces) // (4 * _MOST) + 1)  # slivers may lie along the grid
    return faces[kept], points[kept]


def _whole_numbers(lows: Floats, highs: Floats) -> tuple[Ints, Floats]:
    """Those in each of some ranges, short of its end, with the range that each is in."""
    firsts = np.ceil(lows)
    counts = (np.ceil(highs) - firsts).astype(int)
    if counts.sum() > _MOST_LINES:  # very many long slivers, which need not be spiked to the end
        counts = np.minimum(counts, _MOST_LINES // len(counts))
    ranges = np.repeat(np.arange(len(counts)), counts)
    return ranges, (firsts - (counts.cumsum() - counts))[ranges] + np.arange(len(ranges))
