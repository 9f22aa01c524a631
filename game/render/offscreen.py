"""Pictures of levels, with no window."""

import sys
from collections.abc import Sequence
from functools import cache
from typing import Literal, Self

import moderngl
from PIL import Image

from game.camera.stills import overview, start_moment, start_view, top_view
from game.camera.view import Moment, View
from game.errors import AskewError
from game.level.built import Level
from game.render.gpu import Holder, Size, rebind
from game.render.quality import USUAL, Graphics
from game.render.renderer import Ghost, Renderer

Standpoint = Literal["start", "overview", "top"]


@cache
def headless_context() -> moderngl.Context:
    """On Linux this goes through EGL, which needs no display."""
    settings = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        ctx = moderngl.create_context(require=330, standalone=True, **settings)  # type: ignore[arg-type]
    except Exception as error:  # moderngl raises nothing more particular
        raise AskewError(
            f"Drawing needs OpenGL 3.3, which could not be started: {error}"
        ) from error
    # It has no screen to go back to between pictures, so it is given the least of one.
    ctx.simple_framebuffer((1, 1)).use()
    return ctx


class Studio:
    """Give it the window's context where there is one: a process should have only one."""

    def __init__(
        self,
        size: Size,
        graphics: Graphics = USUAL,
        ctx: moderngl.Context | None = None,
    ) -> None:
        self._holder = Holder(ctx or headless_context())
        self.renderer = self._holder.hold(Renderer(self._holder.ctx, graphics))
        self.target, _ = self._holder.canvas(size, depth=True)
        self.size = size

    def load(self, level: Level, theme: str | None = None) -> None:
        self.renderer.load(level, theme)
        self._level = level

    def picture(
        self, moment: Moment, view: View, seconds: float = 0.0, ghosts: Sequence[Ghost] = ()
    ) -> Image.Image:
        in_use = self._holder.ctx.fbo
        self.renderer.draw(self.target, moment, view, seconds, ghosts)
        pixels = self.target.read(components=4)
        rebind(in_use)
        return Image.frombytes("RGB", self.size, pixels, "raw", "RGBX", 0, -1)

    def portrait(self, view: Standpoint = "overview", time: float = 0.0) -> Image.Image:
        level, aspect = self._level, self.size[0] / self.size[1]
        if view == "start":
            camera = start_view(level)
        else:
            camera = (overview if view == "overview" else top_view)(level, aspect, time)
        return self.picture(start_moment(level, time), camera)

    def release(self) -> None:
        self._holder.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
