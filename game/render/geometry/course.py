"""A level's bodies, painted in a theme."""

from typing import NamedTuple, get_args

import numpy as np

from game.level.built import HAZARDS, Level, Part, Surface
from game.render.geometry.arrays import NO_TRIANGLES, Ints
from game.render.geometry.borders import border_buffers
from game.render.geometry.charts import course_charts
from game.render.geometry.crust import crust
from game.render.geometry.ink import ink_edges, ink_quads
from game.render.geometry.mesh import Buffers, Solid, face_buffers, joined, merged
from game.render.geometry.paint import WEAVES, WHITE, Paint, Weave, blend
from game.render.geometry.spikes import spikes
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


class CourseMesh(NamedTuple):
    faces: Buffers
    borders: Buffers
    ink: Buffers


def course_mesh(level: Level, theme: Theme) -> CourseMesh:
    topology, face_parts, face_rigs = _merged(level)
    charts, planes, on_top = course_charts(level, topology, face_parts)
    choices = np.array([*map(_paint_choices, level.parts)], np.int16).reshape(-1, 2)
    moving = np.array([rig.moves for rig in level.rigs])[face_rigs]
    # Movers take two shades in turn, so that neighbours can be told apart.
    liveries = np.where(moving, face_rigs % 2, 2).astype(np.int16)
    face_paints = choices[face_parts, on_top.astype(int)] + liveries * LIVERY_SIZE
    solid = Solid(topology, _all_paints(theme), face_paints, face_rigs, face_parts, charts, planes)

    solids = [*filter(None, (spikes(level), crust(level))), solid]
    edges = np.concatenate([ink_edges(each) for each in solids])
    bare = np.array([*map(_has_no_borders, level.parts)], bool)
    borders = border_buffers(solid, on_top & ~bare[face_parts], moving, theme)
    return CourseMesh(joined([face_buffers(each) for each in solids]), borders, ink_quads(edges))


def _merged(level: Level) -> tuple[Topology, Ints, Ints]:
    """All bodies as one mesh, with the part and the rig of each face."""
    bodies = level.bodies
    topology = Topology(*merged([(body.vertices, body.triangles) for body in bodies]))
    parts = np.concatenate([NO_TRIANGLES[:, 0], *(body.face_parts for body in bodies)])
    rigs = np.array([body.rig for body in bodies], np.int32)
    return topology, parts, np.repeat(rigs, np.array([len(body.triangles) for body in bodies], int))


def _has_no_borders(part: Part) -> bool:
    return part.trim or part.crumbles or part.surface in HAZARDS


def _paint_choices(part: Part) -> tuple[int, int]:
    """For its sides and for its top."""
    surface = SURFACES.index(part.surface)
    if part.surface != "normal":
        return (surface if part.trim or part.surface in VIVID_SURFACES else SIDE, surface)
    if part.crumbles:
        return (CRACKED_SIDE, CRACKED_TOP)
    return (TRIM_SIDE, TRIM_TOP) if part.trim else (SIDE, surface)


def _all_paints(theme: Theme) -> list[Paint]:
    """Of the two liveries for movers, and then of the fixed one."""
    dark, light = theme.moving.floor
    dusky = (blend(dark, theme.moving.side[0], 0.16), blend(light, dark, 0.55))
    return [
        *_paints(theme, theme.moving.model_copy(update={"floor": dusky}), moves=True),
        *_paints(theme, theme.moving, moves=True),
        *_paints(theme, theme.fixed, moves=False),
    ]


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
