"""The course's cast shadows. The light is fixed to the level, so tilting never redraws them."""

from itertools import product

import moderngl
import numpy as np

from game.level.space import Bounds, Vec3, dot
from game.render.gpu import Holder, Programs, Unit

WINDOW = 36.0  # metres across the part of a large level that has shadows in play
WINDOW_STEP = WINDOW / 8  # a whole number of texels, so that shadows do not crawl
MARGIN = 4.0  # for props, and for the fade at the map's edge


class ShadowMap(Holder):
    def __init__(self, programs: Programs) -> None:
        super().__init__(programs.ctx)
        self._programs = programs
        self._texels = 0

    def aim(self, to_light: Vec3, bounds: Bounds) -> None:
        """The map lies flat and the light is sheared onto it.

        A wall that runs north or east then casts its shadow along a row of texels, with no steps.
        """
        x, y, z = to_light
        self._axes: list[Vec3] = [(1, 0, -x / z), (0, 1, -y / z), (0, 0, -1)]
        corners = np.array(list(product(*zip(*bounds, strict=True)))) @ np.array(self._axes).T
        low, high = corners.min(axis=0), corners.max(axis=0)
        self._middle: list[float] = ((low + high) / 2).tolist()
        self._extent: list[float] = ((high - low) * 1.1 + 2 * MARGIN).tolist()
        self._drawn: object = None

    def begin(self, texels: int, focus: Vec3 | None, casters: object) -> bool:
        """True if the map is stale, and is now ready for the casters to be drawn.

        It covers the ground round `focus`, or with none the whole level. `casters` is anything
        that changes when they do.
        """
        middle, extent = list(self._middle), list(self._extent)
        for axis in (0, 1):
            if focus is not None and extent[axis] > WINDOW:
                middle[axis] = round(dot(focus, self._axes[axis]) / WINDOW_STEP) * WINDOW_STEP
                extent[axis] = WINDOW
        if self._drawn == (texels, middle, extent, casters):
            return False
        self._drawn = (texels, middle, extent, casters)
        if texels != self._texels:
            self._allocate(texels)
        rows = [
            (*(each / span for each in axis), 0.5 - centre / span)
            for axis, centre, span in zip(self._axes, middle, extent, strict=True)
        ]
        self._programs.share(
            to_shadow=sum(zip(*rows, (0, 0, 0, 1), strict=True), ()),
            shadow_texel=max(extent[:2]) / texels,
        )
        self._target.use()
        self._target.clear()
        self.ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        return True

    def use(self) -> None:
        self._depths.use(Unit.shadow_map)

    def _allocate(self, texels: int) -> None:
        self.release()
        self._texels = texels
        self._depths = self.hold(self.ctx.depth_texture((texels, texels)))
        self._depths.repeat_x = self._depths.repeat_y = False
        self._depths.filter = moderngl.LINEAR, moderngl.LINEAR
        self._target = self.hold(self.ctx.framebuffer(depth_attachment=self._depths))
