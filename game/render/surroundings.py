"""All that lies beyond the course: the sky, the ground and the scenery."""

import moderngl
import numpy as np

from game.render.backdrop import Backdrop
from game.render.culling import Culled
from game.render.easel import Easel
from game.render.facings import Facings
from game.render.geometry.arrays import Floats, dots, units
from game.render.geometry.clouds import (
    EXTRA_CLOUDS,
    cloud_buffers,
)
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
        self._drift, self._spheres = mesh.drift, mesh.spheres
        self._poses = self.hold(PoseTable(self.ctx, mesh.drift.count))
        self._faces = self.hold(Culled(self.ctx, mesh.faces, mesh.faces.triangle_slots()))
        self._ink = self.hold(Culled(self.ctx, mesh.ink, mesh.ink.triangle_slots()))
        at_rest = (mesh.drift.poses(0), mesh.drift.still, SLACK)
        self._face_facings = Facings(mesh.faces, *at_rest)
        self._ink_facings = Facings(mesh.ink, *at_rest, outline=not theme.neon)
        self._patterned = any(
            block.pattern != "plain" for each in theme.scenery for block in each.blocks
        )
        self._lamps = self.hold(Batch(self.ctx, mesh.lamps))
        ground, fog = theme.ground, theme.fog
        self._haze = Haze(CLEAR_AIR, 1 / fog.scenery, fog.layer - ground.drop, 1 / fog.layer)

    def draw(self, easel: Easel, exposure: Exposure, tier: Tier) -> None:
        """Fills whatever the course has left empty. The lens is in the scenery's space."""
        program, ground, lens = self._programs.get, self.theme.ground, exposure.lens
        faces = program("scenery", "scenery", *([] if self._patterned else ["PLAIN"]))
        ink = program("ink", "ink", "SCENERY", *([] if tier.lavish else ["PLAIN"]))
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
        self._faces.draw_shown(faces)
        if grounded and ground.mirror and not self.theme.neon:
            easel.expose(in_mirror)
            self._faces.draw_shown(faces)
            easel.expose(exposure)

        easel.behind()
        self._backdrop.draw(exposure, tier.lavish)
        easel.hand_over()

        if grounded and ground.shadows:
            easel.blended(writes_depth=True, culled=True)
            self._faces.draw_shown(program("long_shadow", "long_shadow"))
        easel.blended()
        if grounded and ground.mirror and self.theme.neon:
            easel.expose(in_mirror)
            self._ink.draw_shown(ink)
            easel.expose(exposure)
        self._ink.draw_shown(ink)
        if grounded and ground.clouds:
            self._cloud_picture.use()
            self._clouds.draw(program("cloud", "cloud"), lens, aspect, tier.lavish)
        self._lamps.draw(program("sprite", "sprite"))
        easel.hand_over()

    def _pose_and_cull(self, lens: Lens, aspect: float, clock: float) -> None:
        poses = self._drift.poses(clock)
        self._poses.upload(poses)
        self._poses.use()

        ground, (middles, radii) = self.theme.ground, self._spheres.T
        centres = poses[:, :3].copy()
        centres[:, 2] += middles
        seen = lens.sees(centres, radii * 1.2, aspect)
        mirrored = lens.mirrored(-ground.drop)
        if ground.mirror:
            seen |= mirrored.sees(centres, radii * 1.2, aspect)
        if ground.shadows:
            sun = sun_direction(self.theme)
            along_light = np.array([*units(np.array(sun[:2])) * SHADOW_LENGTH, 1])
            shadows = centres - np.outer(centres[:, 2] + ground.drop, along_light)
            seen |= lens.sees(shadows, radii * SHADOW_LENGTH, aspect)
        # Reflections and shadows are made of faces that the eye cannot see directly.
        reused = ground.shadows or (ground.mirror and not self.theme.neon)
        self._faces.show(seen, None if reused else self._face_facings.wanted([lens.eye]))
        eyes = [lens.eye, *([mirrored.eye] if ground.mirror and self.theme.neon else [])]
        self._ink.show(seen, self._ink_facings.wanted(eyes))


class Clouds(Holder):
    def __init__(self, ctx: moderngl.Context, drop: float, footings: Floats) -> None:
        super().__init__(ctx)
        buffers, self._spots = cloud_buffers(footings, drop)
        self._indices = buffers.indices.astype(np.int32).reshape(len(self._spots), -1)
        self._batch = self.hold(Batch(ctx, buffers))

    def draw(self, program: moderngl.Program, lens: Lens, aspect: float, lavish: bool) -> None:
        """From far to near."""
        spots = self._spots if lavish else self._spots[:-EXTRA_CLOUDS]
        seen = np.flatnonzero(lens.sees(spots[:, :3], spots[:, 3] * 1.3, aspect))
        offsets = self._spots[seen, :2] - lens.eye[:2]
        indices = self._indices[seen[np.argsort(-dots(offsets, offsets))]]
        self._batch.indices.write(indices)
        self._batch.draw(program, indices.size)
