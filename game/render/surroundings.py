"""All that lies beyond the course: the sky, the ground and the scenery."""

import moderngl
import numpy as np

from game.render.backdrop import Backdrop
from game.render.culling import Culled
from game.render.easel import Easel
from game.render.facings import Facings
from game.render.geometry.arrays import Flags, Floats, dots, units
from game.render.geometry.clouds import cloud_buffers
from game.render.geometry.mesh import DUTY_COLUMNS, Buffers
from game.render.geometry.scenery import scenery_mesh, sun_direction
from game.render.gpu import Batch, Holder, Programs, Unit
from game.render.lens import MIRRORED_SCENERY_DEPTHS, SCENERY_DEPTHS, Exposure, Haze, Lens
from game.render.pictures import Picture
from game.render.poses import PoseTable
from game.render.quality import Tier
from game.render.theme import Theme, ThemeError

NEAR = 4.0
CLEAR_AIR = (
    -90.0
)  # metres before the fog begins: even the nearest scenery is hazier than the course
SLACK = 4.0  # metres
SHORT_EDGE, SHORT_IN_MIRROR = 0.012, 0.04  # radians
PATTERNS = ("WINDOWS", "STRIPES", "PLAIN")  # as in scenery.frag
SHADOW_LENGTH = 2.6  # heights, as in long_shadow.vert


class Surroundings(Holder):
    def __init__(self, programs: Programs, theme: Theme) -> None:
        super().__init__(programs.ctx)
        self._programs = programs
        self.theme = theme
        try:
            self._backdrop = self.hold(Backdrop(programs, theme))
            self._cloud_picture = self.hold(Picture(self.ctx, theme.ground.clouds, Unit.clouds))
        except ThemeError:
            self.release()
            raise
        mesh = scenery_mesh(theme)
        self._clouds = self.hold(Clouds(self.ctx, theme.ground.drop, mesh.footings))
        self._drift = mesh.drift
        middles, radii = mesh.spheres.T
        self._middles = np.outer(middles + theme.ground.drop, (0, 0, 1))
        self._images, spreads = _images(theme)
        self._radii = np.outer(spreads, radii).ravel()
        self._poses = self.hold(PoseTable(self.ctx, mesh.drift.count))
        duties = mesh.faces.vertices[mesh.faces.indices[::3], DUTY_COLUMNS].max(axis=1)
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
        ground, fog = theme.ground, theme.fog
        self._haze = Haze(CLEAR_AIR, 1 / fog.scenery, fog.layer - ground.drop, 1 / fog.layer)

    def draw(self, easel: Easel, exposure: Exposure, tier: Tier) -> None:
        """Fills whatever the course has left empty. The lens is in the scenery's space."""
        program, ground, lens = self._programs.get, self.theme.ground, exposure.lens
        faces = [program("scenery", "scenery", PATTERNS[kind]) for kind in self._faces.kinds]
        ink = program("ink", "ink", "SCENERY", *["NEON"] * (tier.lavish and self.theme.neon > 0))
        exposure = exposure._replace(near=NEAR, depths=SCENERY_DEPTHS, haze=self._haze)
        in_mirror = exposure._replace(
            lens=lens.mirrored(-ground.drop),
            depths=MIRRORED_SCENERY_DEPTHS,
            veil=exposure.veil + (1 - ground.mirror) * 2,
        )
        # Seen in the course's floor, the ground is out of sight.
        grounded = lens.upright > 0
        aspect = exposure.size[0] / exposure.size[1]
        self._pose_and_cull(lens, aspect, exposure.clock)

        easel.expose(exposure)
        self._faces.draw_shown(*faces)
        if grounded and ground.mirror and not self.theme.neon:
            easel.expose(in_mirror)
            self._faces.draw_shown(*faces)
            easel.expose(exposure)

        easel.behind()
        self._backdrop.draw(exposure, tier.lavish)

        if grounded and ground.shadows:
            easel.blended(writes_depth=True, culled=True)
            self._faces.draw_shown(*[program("long_shadow", "long_shadow")] * len(faces))
        easel.blended()
        whole = [ink for _ in self._ink.kinds]
        spared = [ink if tier.lavish or not minor else None for minor in self._ink.kinds]
        if grounded and ground.mirror and self.theme.neon:
            easel.expose(in_mirror)
            self._ink.draw_shown(*spared)
            easel.expose(exposure)
        self._ink.draw_shown(*(whole if self.theme.neon else spared))
        if grounded and ground.clouds:
            self._cloud_picture.use()
            self._clouds.draw(program("cloud", "cloud"), lens, aspect, tier.lavish)
        self._lamps.draw(program("sprite", "sprite"))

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
    ends, places = ink.vertices[ink.indices[::3]], poses[ink.triangle_slots(), :3]
    spans = ends[:, 3:6] - ends[:, :3]
    return dots(spans, spans) < dots(places, places) * radians**2


class Clouds(Holder):
    def __init__(self, ctx: moderngl.Context, drop: float, footings: Floats) -> None:
        super().__init__(ctx)
        buffers, self._spots, self._essential = cloud_buffers(footings, drop)
        self._indices = buffers.indices.astype(np.int32).reshape(len(self._spots), -1)
        self._batch = self.hold(Batch(ctx, buffers))

    def draw(self, program: moderngl.Program, lens: Lens, aspect: float, lavish: bool) -> None:
        """From far to near."""
        spots = self._spots if lavish else self._spots[: self._essential]
        seen = np.flatnonzero(lens.sees(spots[:, :3], spots[:, 3] * 1.3, aspect))
        offsets = self._spots[seen, :2] - lens.eye[:2]
        indices = self._indices[seen[np.argsort(-dots(offsets, offsets))]]
        self._batch.indices.write(indices)
        self._batch.draw(program, indices.size)
