"""Where a picture is being drawn, through which lens, and with what blending."""

import sys

import moderngl

from game.render.gpu import Batch, Block, Holder
from game.render.lens import CAMERA_BLOCK, Exposure
from game.render.quality import in_software

GL_CLIP_DISTANCE0 = 0x3000
# A software driver keeps half a kilobyte for each triangle until it has shaded them all.
MOST_PENDING = 3 * 18_000  # indices
CAMERAS = 3  # a picture goes back and forth among the course, the scenery and its reflection


class Easel(Holder):
    target: moderngl.Framebuffer

    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx)
        self._cameras: list[tuple[Exposure | None, moderngl.Buffer]] = [
            (None, self.hold(ctx.buffer(reserve=CAMERA_BLOCK.size, dynamic=True)))
            for _ in range(CAMERAS)
        ]
        self._writes_depth = True
        software = in_software(ctx.info["GL_RENDERER"])
        self._elsewhere = self.canvas((1, 1), depth=False)[0] if software else None
        self._room = self._lot = MOST_PENDING if software else sys.maxsize

    def expose(self, exposure: Exposure) -> None:
        for held, camera in self._cameras:  # noqa: B007
            if held is exposure:
                break
        else:
            _, camera = self._cameras.pop(0)
            camera.orphan()
            camera.write(exposure.packed())
            self._cameras.append((exposure, camera))
        camera.bind_to_uniform_block(Block.Camera)
        self.ctx.front_face = "ccw" if exposure.lens.upright > 0 else "cw"

    def clear(self) -> None:
        """Only depth needs it: the sky and the ground leave no pixel bare."""
        target = self.target
        target.depth_mask = self._writes_depth = True
        target.color_mask = (False, False, False, False)
        target.clear()
        target.color_mask = (True, True, True, True)
        target.use()
        self._room = self._lot
        self.ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    def beneath_all(self) -> None:
        """Fills every pixel, and hides nothing that follows."""
        self.ctx.enable_only(moderngl.NOTHING)

    def opaque(self) -> None:
        self._set(moderngl.DEPTH_TEST | moderngl.CULL_FACE, writes_depth=True)

    def behind(self) -> None:
        """Fills only the pixels that nothing solid has covered."""
        self._set(moderngl.DEPTH_TEST, writes_depth=False)

    def blended(self, writes_depth: bool = False, culled: bool = False) -> None:
        """For colours that are already multiplied by their opacity."""
        self._set(moderngl.DEPTH_TEST | moderngl.BLEND | moderngl.CULL_FACE * culled, writes_depth)

    def clip(self, planes: int, wanted: bool) -> None:
        """For a program that writes so many of gl_ClipDistance."""
        switch = self.ctx.enable_direct if wanted else self.ctx.disable_direct
        for plane in range(GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE0 + planes):
            switch(plane)

    def paint(self, batch: Batch, program: moderngl.Program, count: int, first: int = 0) -> None:
        """For indices that may be very many. A software driver first works off any backlog."""
        if count > self._room:
            self.ctx.finish()
            self._room = self._lot
        batch.draw(program, count, first)
        self._room -= count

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
        if writes_depth != self._writes_depth:
            self.target.depth_mask = self._writes_depth = writes_depth
            self.target.use()  # moderngl applies a framebuffer's masks only as it is bound
