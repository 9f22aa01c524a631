"""All that lies beyond the course: the sky, the ground and the scenery."""

from math import dist
from typing import NamedTuple

import moderngl
import numpy as np

from game.level.space import ZERO, Vec3
from game.render.backdrop import Backdrop
from game.render.culling import Culled, Stroke, strokes
from game.render.easel import Easel
from game.render.facings import Facings
from game.render.geometry.arrays import Flags, Floats, dots, units
from game.render.geometry.mesh import Buffers
from game.render.geometry.paint import DUTY_COLUMNS
from game.render.geometry.scenery import sun_direction
from game.render.gpu import Batch, Holder, Programs, Unit
from game.render.landscape import Landscape
from game.render.lens import MIRRORED_SCENERY_DEPTHS, SCENERY_DEPTHS, Exposure, Haze, Lens
from game.render.pictures import Picture
from game.render.poses import PoseTable
from game.render.quality import Tier
from game.render.theme import Theme

NEAR = 4.0
CLEAR_AIR = -90.0  # metres before the fog begins: the nearest scenery is hazier than the course
SLACK = 4.0  # metres
SHORT_EDGE, SHORT_IN_MIRROR = 0.035, 0.08  # radians
PATTERNS = ("WINDOWS", "STRIPES", "PLAIN")  # as in scenery.frag
SHADOW_LENGTH = 2.6  # heights, as in long_shadow.vert


class Kit(NamedTuple):
    faces: list[Stroke]
    ink: list[Stroke]
    mirrored_ink: list[Stroke]


class Surroundings(Holder):
    def __init__(self, programs: Programs, landscape: Landscape) -> None:
        super().__init__(programs.ctx)
        self._programs = programs
        self.theme = theme = landscape.theme
        self._backdrop = self.hold(Backdrop(programs, landscape))
        self._cloud_picture = self.hold(Picture(self.ctx, landscape.clouds, Unit.clouds))
        mesh = landscape.scenery
        self._clouds = self.hold(Clouds(self.ctx, landscape))
        self._drift = mesh.drift
        middles, radii = mesh.spheres.T
        self._middles = np.outer(middles + theme.ground.drop, (0, 0, 1))
        self._images, spreads = _images(theme)
        self._radii = np.outer(spreads, radii).ravel()
        self._poses = self.hold(PoseTable(self.ctx, mesh.drift.count))
        duties = mesh.faces.palette[mesh.faces.triangle_palette_rows(), DUTY_COLUMNS].max(axis=1)
        patterns = (duties == 1) + 2 * (duties == 0)  # as in PATTERNS
        faces = mesh.faces.sorted_by(patterns)
        self._faces = self.hold(Culled(self.ctx, faces, faces.triangle_slots(), np.sort(patterns)))
        at_rest = (mesh.drift.poses(0), mesh.drift.still, SLACK)
        minor = _minor(mesh.ink, at_rest[0], SHORT_IN_MIRROR if theme.neon else SHORT_EDGE)
        ink = mesh.ink.sorted_by(minor)
        self._ink = self.hold(Culled(self.ctx, ink, ink.triangle_slots(), np.sort(minor) * 1))
        self._face_facings = Facings(faces, *at_rest)
        self._ink_facings = Facings(ink, *at_rest, outline=not theme.neon)
        self._lamps = self.hold(Batch(self.ctx, mesh.lamps))
        self._kits: dict[bool, Kit] = {}  # by whether the tier is lavish
        ground, fog = theme.ground, theme.fog
        self._haze = Haze(CLEAR_AIR, 1 / fog.scenery, fog.layer - ground.drop, 1 / fog.layer)

    def exposure(self, course: Exposure, lens: Lens) -> Exposure:
        """The lens is in the scenery's space."""
        return course.elsewhere(lens, NEAR, SCENERY_DEPTHS, self._haze, course.veil)

    def draw_first(self, easel: Easel, exposure: Exposure, tier: Tier) -> None:
        """A plain sky costs less to paint over than to test against what is in front of it."""
        if self._backdrop.has_plain_sky(tier.lavish):
            easel.expose(exposure)
            easel.beneath_all()
            self._backdrop.draw_sky(tier.lavish)

    def draw(self, easel: Easel, exposure: Exposure, tier: Tier) -> None:
        """Fills whatever the course has left empty."""
        ground, neon, lens = self.theme.ground, self.theme.neon, exposure.lens
        if (kit := self._kits.get(tier.lavish)) is None:
            kit = self._kits[tier.lavish] = self._kit(tier.lavish)
        # Seen in the course's floor, the ground is out of sight.
        grounded = lens.upright > 0
        in_mirror = None
        if grounded and ground.mirror:
            below, veil = lens.mirrored(-ground.drop), exposure.veil + (1 - ground.mirror) * 2
            in_mirror = exposure.elsewhere(below, NEAR, MIRRORED_SCENERY_DEPTHS, self._haze, veil)
        self._pose_and_cull(lens, exposure.size[0] / exposure.size[1], exposure.clock)

        easel.expose(exposure)
        self._faces.draw_shown(easel, kit.faces)
        if in_mirror and not neon:
            easel.expose(in_mirror)
            self._faces.draw_shown(easel, kit.faces)
            easel.expose(exposure)

        easel.behind()
        if not self._backdrop.has_plain_sky(tier.lavish):
            self._backdrop.draw_sky(tier.lavish)
        self._backdrop.draw_ground(exposure)

        if grounded and ground.shadows:
            easel.blended(writes_depth=True, culled=True)
            self._faces.draw_all_shown(easel, self._programs.get("long_shadow", "long_shadow"))
        easel.blended()
        if in_mirror and neon:
            easel.expose(in_mirror)
            self._ink.draw_shown(easel, kit.mirrored_ink)
            easel.expose(exposure)
        self._ink.draw_shown(easel, kit.ink)
        if grounded and ground.clouds:
            self._cloud_picture.use()
            self._clouds.draw(self._programs.get("cloud", "cloud"), lens.eye, tier.lavish)
        self._lamps.draw(self._programs.get("sprite", "sprite"))

    def _kit(self, lavish: bool) -> Kit:
        program, neon = self._programs.get, self.theme.neon > 0
        faces = [program("scenery", "scenery", PATTERNS[kind]) for kind in self._faces.kinds]
        ink = program("ink", "ink", "SCENERY", *["NEON"] * (lavish and neon))
        whole = strokes([ink for _ in self._ink.kinds])
        spared = strokes([ink if lavish or not minor else None for minor in self._ink.kinds])
        return Kit(strokes(faces), whole if neon else spared, spared)

    def _pose_and_cull(self, lens: Lens, aspect: float, clock: float) -> None:
        poses = self._drift.poses(clock)
        self._poses.upload(poses)
        self._poses.use()

        ground = self.theme.ground
        centres = (poses[:, :3] + self._middles) @ self._images - (0, 0, ground.drop)
        images = lens.sees(centres.reshape(-1, 3), self._radii, aspect)
        seen = np.logical_or.reduce(images.reshape(-1, len(poses)))
        # Reflections and shadows are made of faces that the eye cannot see directly.
        reused = ground.shadows or (ground.mirror and not self.theme.neon)
        self._faces.show(seen, None if reused else self._face_facings.wanted([lens.eye]))
        eyes = [
            lens.eye,
            *([lens.mirrored(-ground.drop).eye] if ground.mirror and self.theme.neon else []),
        ]
        self._ink.show(seen, self._ink_facings.wanted(eyes))


def _images(theme: Theme) -> tuple[Floats, list[float]]:
    """The ways that scenery may be seen: itself, mirrored, and as its shadow.

    Each is a matrix for places measured from the ground, and how much larger it may look.
    """
    x, y = units(np.array(sun_direction(theme)[:2])) * -SHADOW_LENGTH
    ways = [((0, 0, 1), 1.2)]
    ways += [((0, 0, -1), 1.2)] * (theme.ground.mirror > 0)
    ways += [((x, y, 0), SHADOW_LENGTH)] * (theme.ground.shadows > 0)
    return np.array([[(1, 0, 0), (0, 1, 0), up] for up, _ in ways], float), [way[1] for way in ways]


def _minor(ink: Buffers, poses: Floats, radians: float) -> Flags:
    """For each triangle, whether its edge looks so short from the course that it can be spared."""
    ends, places = ink.palette[ink.triangle_palette_rows()], poses[ink.triangle_slots(), :3]
    spans = ends[:, 3:6] - ends[:, :3]
    return dots(spans, spans) < dots(places, places) * radians**2


class Clouds(Holder):
    def __init__(self, ctx: moderngl.Context, landscape: Landscape) -> None:
        super().__init__(ctx)
        buffers, self._spots, self._essential = landscape.cloud_banks
        self._indices = buffers.indices.astype(np.int32).reshape(len(self._spots), -1)
        self._batch = self.hold(Batch(ctx, buffers))
        self._sorted, self._sorted_from = 0, ZERO

    def draw(self, program: moderngl.Program, eye: Vec3, lavish: bool) -> None:
        """From far to near."""
        count = len(self._spots) if lavish else self._essential
        if count != self._sorted or dist(eye, self._sorted_from) > SLACK:
            self._sorted, self._sorted_from = count, eye
            offsets = self._spots[:count, :2] - eye[:2]
            self._batch.indices.write(self._indices[np.argsort(-dots(offsets, offsets))])
        self._batch.draw(program, count * self._indices.shape[1])
