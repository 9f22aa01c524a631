"""A level's bodies, painted in a theme."""

from typing import NamedTuple, get_args

import numpy as np

from game.level.built import HAZARDS, Level, Part, Surface
from game.level.space import NORTH, dot, opposite, rotate
from game.render.geometry.arrays import NO_POINTS, NO_TRIANGLES, Flags, Floats, Ints, rotated
from game.render.geometry.borders import border_buffers
from game.render.geometry.crust import crust
from game.render.geometry.mesh import Buffers, Solid, face_buffers, flat_charts, ink_buffers, joined
from game.render.geometry.paint import WEAVES, WHITE, Paint, Weave, blend
from game.render.geometry.spikes import spikes
from game.render.geometry.spines import along_spine, road_charts
from game.render.geometry.topology import Topology
from game.render.theme import Livery, Theme

SURFACES: tuple[Surface, ...] = get_args(Surface)
SURFACE_WEAVES: dict[Surface, Weave] = {
    "ice": WEAVES["diamonds"],
    "grip": WEAVES["studs"],
    "rough": WEAVES["zigzag"],
    "dead": WEAVES["quilt"],
}
# These keep their colours in every theme, and on every side, as props do.
VIVID_SURFACES: dict[Surface, Paint] = {
    "wallride": Paint(
        (0.05, 0.36, 0.55), (0.25, 0.95, 0.95), Weave((2.4, 0.9), (1.0, 0.35), zigzag=1.0), 0.5, 1.0
    ),
    "lava": Paint(
        (1.0, 0.56, 0.07),
        (1.0, 0.82, 0.2),
        Weave((3.1, 2.3), (1.0, 0.4), zigzag=1.3, diagonal=True, drift=0.35),
        1.0,
        1.0,
    ),
    "spikes": Paint(
        (0.5, 0.08, 0.12), (0.2, 0.06, 0.1), WEAVES["hazard"]._replace(period=(1.2, 1.2)), 0.3
    ),
}
SANDSTONE = (0.86, 0.72, 0.54), (0.5, 0.37, 0.3)  # the top and the sides of a floor that crumbles
# Each livery's paints begin with one for each surface.
SIDE, TRIM_TOP, TRIM_SIDE, CRACKED_TOP, CRACKED_SIDE = range(len(SURFACES), len(SURFACES) + 5)
LIVERY_SIZE = CRACKED_SIDE + 1
ICE_GLOSS = 0.8
UPWARD = 0.55  # the least z of a floor's normal, in its part's frame


class CourseMesh(NamedTuple):
    faces: Buffers
    borders: Buffers
    ink: Buffers


def course_mesh(level: Level, theme: Theme) -> CourseMesh:
    topology, face_parts, face_rigs = _merged(level)
    origins = np.array([part.pose.position for part in level.parts])[face_parts]
    unturns = np.array([opposite(part.pose.rotation) for part in level.parts])[face_parts]
    own_normals = rotated(unturns, topology.face_normals)
    own_corners = rotated(unturns[:, None], topology.corners.reshape(-1, 3, 3) - origins[:, None])
    charts, planes = flat_charts(own_corners.reshape(-1, 3), own_normals)

    on_top = _on_top(topology, own_normals)
    _follow_spines(level, topology, face_parts, own_corners, on_top, charts, planes)
    _keep_in_step(level, face_parts, on_top, charts)
    choices = np.array([_paint_choices(part) for part in level.parts])
    moving = np.array([rig.moves for rig in level.rigs])[face_rigs]
    # Movers take two shades in turn, so that neighbours can be told apart.
    liveries = np.where(moving, face_rigs % 2, 2)
    face_paints = choices[face_parts, on_top.astype(int)] + liveries * LIVERY_SIZE
    dark, light = theme.moving.floor
    dusky = (blend(dark, theme.moving.side[0], 0.16), blend(light, dark, 0.55))
    paints = [
        *_paints(theme, theme.moving.model_copy(update={"floor": dusky}), moves=True),
        *_paints(theme, theme.moving, moves=True),
        *_paints(theme, theme.fixed, moves=False),
    ]
    solid = Solid(topology, paints, face_paints, face_rigs, face_parts, charts, planes)

    bare = [part.trim or part.crumbles or part.surface in HAZARDS for part in level.parts]
    borders = border_buffers(solid, on_top & ~np.array(bare)[face_parts], moving, theme)
    solids = [*filter(None, (spikes(level), crust(level))), solid]
    faces, ink = (joined(list(map(make, solids))) for make in (face_buffers, ink_buffers))
    return CourseMesh(faces, borders, ink)


def _merged(level: Level) -> tuple[Topology, Ints, Ints]:
    """All bodies as one mesh, with the part and the rig of each face."""
    bodies = level.bodies
    starts = np.cumsum([0, *(len(body.vertices) for body in bodies)])
    triangles = (body.triangles + at for body, at in zip(bodies, starts, strict=False))
    topology = Topology(
        np.concatenate([NO_POINTS, *(body.vertices for body in bodies)]),
        np.concatenate([NO_TRIANGLES, *triangles]),
    )
    parts = np.concatenate([NO_TRIANGLES[:, 0], *(body.face_parts for body in bodies)])
    rigs = np.array([body.rig for body in bodies], int)
    return topology, parts, np.repeat(rigs, np.array([len(body.triangles) for body in bodies], int))


def _follow_spines(
    level: Level,
    topology: Topology,
    face_parts: Ints,
    own_corners: Floats,
    on_top: Flags,
    charts: Floats,
    face_charts: Ints,
) -> None:
    """Redraws the charts of the parts that are curved roads."""
    for index, part in enumerate(level.parts):
        if part.spine is None or not len(faces := np.flatnonzero(face_parts == index)):
            continue
        vertices = topology.corner_vertices.reshape(-1, 3)[faces].ravel()
        _, first, again = np.unique(vertices, return_index=True, return_inverse=True)
        measures, total = along_spine(part.spine, own_corners[faces].reshape(-1, 3)[first])
        closed = bool(np.abs(part.spine[0, 0] - part.spine[-1, 0]).max() < 1e-3) and total > 0
        roads, on_seam = road_charts(
            measures[again].reshape(-1, 3, 3), total, closed, on_top[faces]
        )
        charts.reshape(-1, 3, 2)[faces] = roads
        face_charts[faces] = on_seam


def _keep_in_step(level: Level, face_parts: Ints, on_top: Flags, charts: Floats) -> None:
    """Fixed floors count their tiles from the origin, so that parts laid end to end match."""
    ahead = [
        dot(part.pose.position, rotate(part.pose.rotation, NORTH)) * (part.rig == 0)
        for part in level.parts
    ]
    charts[:, 1] += np.repeat(np.array(ahead)[face_parts] * on_top, 3)


def _on_top(topology: Topology, own_normals: Floats) -> Flags:
    """The faces that face up, and those smoothly joined to them, as round a loop."""
    patches = topology.patches()
    result: Flags = (np.bincount(patches, own_normals[:, 2] > UPWARD) > 0)[patches]
    return result


def _paint_choices(part: Part) -> tuple[int, int]:
    """For its sides and for its top."""
    surface = SURFACES.index(part.surface)
    if part.surface != "normal":
        return (surface if part.trim or part.surface in VIVID_SURFACES else SIDE, surface)
    if part.crumbles:
        return (CRACKED_SIDE, CRACKED_TOP)
    return (TRIM_SIDE, TRIM_TOP) if part.trim else (SIDE, surface)


def _paints(theme: Theme, livery: Livery, moves: bool) -> list[Paint]:
    """In the order of SURFACES, and then from SIDE to CRACKED_SIDE."""
    ink, trim_ink = livery.ink, livery.trim_ink or livery.ink
    seams = theme.seams / 2 if moves else theme.seams
    paints = [Paint(*livery.floor, WEAVES["chequer"], gloss=theme.gloss, seams=seams, ink=ink)]
    for surface, weave in SURFACE_WEAVES.items():
        first, second = getattr(theme.surfaces, surface)
        gloss = ICE_GLOSS if surface == "ice" else 0.0
        paints.append(Paint(first, second, weave, 0, theme.neon / 2, gloss, ink=ink))
    stripes = WEAVES["hazard"]._replace(period=(1.0, 1.0)) if moves else WEAVES["ribs"]
    top, side = livery.trim
    return [
        *paints,
        *(paint._replace(ink=ink) for paint in VIVID_SURFACES.values()),
        Paint(*livery.side, stripes, ink=ink),
        Paint(top, blend(top, ink, 0.04), WEAVES["chequer"], ink=trim_ink),
        Paint(
            side, blend(side, top if theme.neon or moves else WHITE, 0.25), stripes, ink=trim_ink
        ),
        *(Paint(colour, ink=ink) for colour in SANDSTONE),
    ]
