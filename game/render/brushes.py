"""Sorts faces by the least shader that can draw them. On a CPU, every unused feature costs time."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from game.level.space import Vec3
from game.render.cast import Cast
from game.render.geometry.arrays import Floats, Ints, batched, placed, rows, turned
from game.render.geometry.mesh import FACE_LAYOUT, SLOT_COLUMN, Buffers, merged
from game.render.geometry.sunlight import sunlight

BAND_EDGES = np.array([0.08, 0.08 + 1 / 45, 0.45, 0.45 + 1 / 45])  # as in cel.glsl
STEEP = 0.9  # a glossy face whose normal has no more z than this wears a rim light
FLAT = 2e-3  # the most that the normals of a flat triangle differ
VARYING_COLUMNS = 8  # a vertex's position, normal and place in its pattern
PATCH_LIFT = 0.4  # of a slot: see place.glsl


class Pattern(IntEnum):
    """Named as in solid.frag."""

    STRIPES = 0
    SQUARES = 1
    WEAVE = 2
    TILES = 3


class Lighting(IntEnum):
    """What may change the light within a face."""

    ROUNDED = 0  # the edge of a band, or a shadow
    PATCH = 1  # a shadow. It lies on a face that is OPEN, and is wanted only if that reads no map.
    UNLIT = 2  # nothing
    OPEN = 3  # a shadow, but only at the tiers where movers cast them and take them
    SHADED = 4  # a shadow


def _precedence(brush: int) -> tuple[bool, bool]:
    """What hides most is drawn first: props, sunlit floors, and then walls before other floors."""
    pattern, lighting = divmod(brush, len(Lighting))
    sunlit_floor = pattern == Pattern.TILES and lighting in (Lighting.PATCH, Lighting.OPEN)
    return lighting != Lighting.ROUNDED, not sunlit_floor


# Each brush's place in the order of drawing.
BRUSH_RANKS = np.argsort(sorted(range(len(Pattern) * len(Lighting)), key=_precedence))


class Look(NamedTuple):
    """What a picture asks of every brush."""

    shadows: bool
    lavish: bool
    fine_shadows: bool
    glossy: bool
    reflects: bool
    cutaway: bool
    mirrored: bool


@cache
def defines(brush: int, look: Look) -> tuple[str, ...]:
    """For solid.vert and solid.frag. There are none if the brush is not wanted."""
    pattern, lighting = divmod(brush, len(Lighting))
    if lighting == Lighting.PATCH and look.lavish:
        return ()
    shaded = look.lavish if lighting == Lighting.OPEN else lighting != Lighting.UNLIT
    shadows = look.shadows and shaded and not look.mirrored
    # Each program takes time to compile, so the rarer cases share the fullest.
    rounded = lighting == Lighting.ROUNDED or look.cutaway
    if rounded or look.mirrored:
        pattern = max(pattern, Pattern.WEAVE)
    shines = pattern >= Pattern.WEAVE and not look.mirrored
    wanted = {
        Pattern(pattern).name: True,
        "ROUNDED": rounded or look.mirrored,
        "SHADOWS": shadows,
        "FINE_SHADOWS": shadows and look.fine_shadows,
        "GLAZED": pattern == Pattern.TILES and look.lavish,
        "GLOSSY": shines and look.glossy,
        "REFLECTS": shines and look.reflects,
        "CUTAWAY": look.cutaway,
        "MIRRORED": look.mirrored,
    }
    return tuple(name for name in wanted if wanted[name])


def choose_brushes(faces: Buffers, cast: Cast, rigs: int, to_light: Vec3) -> Ints:
    """One for each triangle. The slots after the `rigs` are props, which are too small to sort."""
    normals = turned(cast.slots, faces.vertex_slots(), faces.vertices[:, 3:6])
    vertex_bands = np.searchsorted(BAND_EDGES, normals @ np.array(to_light, np.float32))
    still, travelling = cast.still(), cast.travelling()
    patterns = _patterns(faces.palette)
    *_, seams, _, gloss, _ = faces.palette.T
    may_be_rimmed = (gloss > 0) & (seams == 0)

    def brushes(triangles: Ints, slots: Ints, paints: Ints) -> Ints:
        corners = triangles.T.astype(np.intp, order="C")
        bands, (one, two, three) = vertex_bands.take(corners), rows(normals, corners)
        flat = (np.abs(one - two) + np.abs(one - three)) @ np.ones(3, np.float32) < FLAT
        stays = still.take(slots)
        in_one_band = stays & (bands[0] == bands[1]) & (bands[0] == bands[2]) & (bands[0] & 1 == 0)
        rimmed = may_be_rimmed.take(paints) & (np.abs(one[:, 2]) <= STEEP)
        rounded = rimmed | (slots >= rigs) | ~(flat | in_one_band)
        lightings = np.select(
            [rounded, stays & (bands[0] == 0), travelling.take(slots)],
            [Lighting.ROUNDED, Lighting.UNLIT, Lighting.OPEN],
            Lighting.SHADED,
        )
        result: Ints = (patterns.take(paints) * len(Lighting) + lightings).astype(np.int8)
        return result

    triangles = faces.indices.reshape(-1, 3)
    return batched(brushes, triangles, faces.triangle_slots(), faces.triangle_palette_rows())


def _patterns(palette: Floats) -> Ints:
    """The least that can draw each of `paint_rows`."""
    glows = palette[:, 3] + palette[:, 7] > 0
    across, along, alternates, zigzag, _, _, gloss, _ = palette.T[8:]
    tiles = ~glows & (zigzag == 0) & (alternates == 1) & (across == 0.5) & (along == 0.5)
    matte = (zigzag == 0) & (alternates == 0) & (gloss == 0)
    one_way = (np.maximum(across, along) == 1) | (across == 0)
    return np.select(
        [matte & one_way, matte, tiles],
        [Pattern.STRIPES, Pattern.SQUARES, Pattern.TILES],
        Pattern.WEAVE,
    )


def patched(faces: Buffers, brushes: Ints, cast: Cast, to_light: Vec3) -> tuple[Buffers, Ints]:
    """Spares fixed floors the shadow map, but for patches laid over them where shadows may fall."""
    fixed = np.flatnonzero(~cast.travelling().take(faces.triangle_slots()))
    corners = rows(faces.indices.reshape(-1, 3), fixed)
    points = placed(cast.slots, faces.vertex_slots(), faces.vertices[:, :3])
    shaded = brushes[fixed] % len(Lighting) == Lighting.SHADED
    lit, beneath, weights = sunlight(points, corners, shaded, to_light)

    under = rows(faces.vertices, corners[beneath])
    patches = under.copy()
    patches[..., :VARYING_COLUMNS] = weights @ under[..., :VARYING_COLUMNS]
    patches[..., SLOT_COLUMN[FACE_LAYOUT]] += PATCH_LIFT
    vertices = patches.reshape(-1, faces.vertices.shape[1])
    brushes = np.append(brushes, brushes[fixed[beneath]] + Lighting.PATCH - Lighting.SHADED)
    brushes[fixed[lit & shaded]] += Lighting.OPEN - Lighting.SHADED
    vertices, indices = merged(
        [(faces.vertices, faces.indices), (vertices, np.arange(len(vertices)))]
    )
    return faces._replace(vertices=vertices, indices=indices), brushes
