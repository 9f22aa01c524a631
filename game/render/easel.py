"""Where a picture is being drawn, through which lens, and with what blending."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import moderngl

from game.render.gpu import Block, Holder
from game.render.lens import CAMERA_BLOCK, Exposure
from game.render.quality import in_software

GL_CLIP_DISTANCE0 = 0x3000

_packed = lru_cache(maxsize=4)(Exposure.packed)  # a picture goes back and forth among a few


class Easel(Holder):
    target: moderngl.Framebuffer

    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx)
        self._camera = self.hold(ctx.buffer(reserve=CAMERA_BLOCK.size, dynamic=True))
        software = in_software(ctx.info["GL_RENDERER"])
        self._elsewhere = self.canvas((1, 1), depth=False)[0] if software else None

    def expose(self, exposure: Exposure) -> None:
        self._camera.orphan()
        self._camera.write(_packed(exposure))
        self._camera.bind_to_uniform_block(Block.Camera)
        self.ctx.front_face = "ccw" if exposure.lens.upright > 0 else "cw"

    def clear(self) -> None:
        """Only depth needs it: the sky and the ground leave no pixel bare."""
        self.target.depth_mask = True
        self.target.color_mask = (False, False, False, False)
        self.target.clear()
        self.target.color_mask = (True, True, True, True)
        self.opaque()

    def opaque(self) -> None:
        self._set(moderngl.DEPTH_TEST | moderngl.CULL_FACE, writes_depth=True)

    def behind(self) -> None:
        """Fills only the pixels that nothing solid has covered."""
        self._set(moderngl.DEPTH_TEST, writes_depth=False)

    def blended(self, writes_depth: bool = False, culled: bool = False) -> None:
        """For colours that are already multiplied by their opacity."""
        self.ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._set(moderngl.DEPTH_TEST | moderngl.BLEND | moderngl.CULL_FACE * culled, writes_depth)

    @contextmanager
    def clipped(self, planes: int) -> Iterator[None]:
        """For a program that writes so many of gl_ClipDistance."""
        for plane in range(planes):
            self.ctx.enable_direct(GL_CLIP_DISTANCE0 + plane)
        yield
        for plane in range(planes):
            self.ctx.disable_direct(GL_CLIP_DISTANCE0 + plane)

    def finish(self) -> None:
        """Leaves the state as OpenGL starts with it."""
        self.ctx.front_face = "ccw"
        self._set(moderngl.NOTHING, writes_depth=True)

    def hand_over(self) -> None:
        """Sets a software driver's other cores to work on the pixels of what is drawn so far.

        They would otherwise idle until the frame's last vertex was done. moderngl has no flush,
        but a change of framebuffer has that effect.
        """
        if self._elsewhere:
            self._elsewhere.clear()
            self.target.use()

    def _set(self, flags: int, writes_depth: bool) -> None:
        self.ctx.enable_only(flags)
        # moderngl applies a framebuffer's masks only as it is bound.
        self.target.depth_mask = writes_depth
        self.target.use()
