"""All that lies beyond the course: the sky, the ground and the scenery."""

from collections.abc import Callable
from math import pi, radians

import moderngl
import numpy as np

from game.render.geometry.arrays import QUAD, crosses, dots, units
from game.render.geometry.clouds import cloud_buffers, cloud_pictures, noise_picture
from game.render.geometry.mesh import Buffers
from game.render.geometry.scenery import ground_axis, scenery_mesh
from game.render.gpu import Batch, Holder, Programs, Unit, behind, blended, opaque
from game.render.lens import MIRRORED_SCENERY_DEPTHS, SCENERY_DEPTHS, Exposure, Haze, Lens
from game.render.poses import PoseTable
from game.render.theme import Theme

NEAR = 4.0
CLEAR_AIR = 60.0  # metres before the fog begins
CAP_SIDES, CAP_RINGS = 56, 12


class Surroundings(Holder):
    def __init__(self, programs: Programs, theme: Theme) -> None:
        super().__init__(programs.ctx)
        self._programs = programs
        self._theme = theme
        mesh = scenery_mesh(theme)
        self._drift = mesh.drift
        self._poses = self.hold(PoseTable(self.ctx, mesh.drift.count))
        self._faces, self._ink, self._lamps, self._sky, self._ground = (
            self.hold(Batch(self.ctx, buffers))
            for buffers in (mesh.faces, mesh.ink, mesh.lamps, _cap(theme, 1), _cap(theme, -1))
        )
        noise = noise_picture()
        self._noise = self.hold(self.ctx.texture((len(noise), len(noise)), 4, noise))
        self._clouds = (
            self.hold(Clouds(self.ctx, theme, mesh.footings))
            if theme.ground.kind == "clouds"
            else None
        )
        ground, fog = theme.ground, theme.fog
        self._haze = Haze(CLEAR_AIR, 1 / fog.scenery, fog.layer - ground.drop, 1 / fog.layer)

    def advance(self, clock: float) -> None:
        self._poses.slots[: self._drift.count] = self._drift.poses(clock)
        self._poses.upload()

    def draw(
        self,
        target: moderngl.Framebuffer,
        expose: Callable[[Exposure], None],
        lens: Lens,
        size: tuple[int, int],
        clock: float,
    ) -> None:
        """Fills whatever the course has left empty."""
        program, ground = self._programs.get, self._theme.ground
        faces, ink = program("scenery", "scenery"), program("ink", "ink", "SCENERY")
        exposure = Exposure(lens, size, clock, NEAR, SCENERY_DEPTHS, self._haze)
        # Seen in the course's floor, the ground is out of sight.
        grounded = lens.upright > 0
        in_mirror = exposure._replace(
            lens=lens.mirrored(-ground.drop),
            depths=MIRRORED_SCENERY_DEPTHS,
            veil=(1 - ground.mirror) * 2,
        )
        self._poses.use()
        self._noise.use(Unit.noise)

        opaque(target)
        expose(exposure)
        self._faces.draw(faces)
        if ground.mirror and grounded and not self._theme.neon:
            expose(in_mirror)
            self._faces.draw(faces)
            expose(exposure)

        behind(target)
        self._sky.draw(program("backdrop", "sky", *(["PLANET"] if ground.curve else [])))
        self._ground.draw(program("backdrop", f"ground_{ground.kind}"))

        if ground.mirror and grounded:
            blended(target, premultiplied=True)
            expose(in_mirror)
            self._ink.draw(ink)
            expose(exposure)
        if ground.shadows and grounded:
            blended(target, premultiplied=False, writes_depth=True)
            self.ctx.enable(moderngl.CULL_FACE)
            self._faces.draw(program("long_shadow", "long_shadow"))
        blended(target, premultiplied=True)
        self._ink.draw(ink)
        if self._clouds and grounded:
            blended(target, premultiplied=False)
            self._clouds.draw(program("cloud", "cloud"), lens)
            blended(target, premultiplied=True)
        self._lamps.draw(program("sprite", "sprite"))


class Clouds(Holder):
    def __init__(self, ctx: moderngl.Context, theme: Theme, footings: np.ndarray) -> None:
        super().__init__(ctx)
        buffers, self._centres = cloud_buffers(footings, theme.ground.drop)
        self._indices = buffers.indices.astype(np.int32).reshape(len(self._centres), -1)
        self._batch = self.hold(Batch(ctx, buffers))
        pictures = cloud_pictures()
        self._pictures = self.texture((pictures.shape[1], pictures.shape[0]), pictures)

    def draw(self, program: moderngl.Program, lens: Lens) -> None:
        offsets = self._centres[:, :2] - lens.eye[:2]
        self._batch.indices.write(self._indices[np.argsort(-dots(offsets, offsets))])
        self._pictures.use(Unit.clouds)
        self._batch.draw(program)


def _cap(theme: Theme, side: int) -> Buffers:
    """The directions above the horizon or below it, closest together where colours change most."""
    axis = np.array(ground_axis(theme))
    east = units(crosses(np.array([0.0, 1.0, 0.0]), axis))
    limb = -radians(theme.ground.curve)
    rises = limb + (side * pi / 2 - limb) * np.linspace(0, 1, CAP_RINGS + 1)[:, None, None] ** 2.4
    angles = (np.arange(CAP_SIDES + 1) % CAP_SIDES)[:, None] * 2 * pi / CAP_SIDES
    around = np.cos(angles) * east + np.sin(angles) * crosses(axis, east)
    directions = around * np.cos(rises) + axis * np.sin(rises)
    corners = (np.arange(CAP_RINGS)[:, None] * (CAP_SIDES + 1) + np.arange(CAP_SIDES)).ravel()
    quad = np.array([0, 1, CAP_SIDES + 1, CAP_SIDES + 2])[QUAD]
    return Buffers("3f direction", directions.reshape(-1, 3), (corners[:, None] + quad).ravel())
