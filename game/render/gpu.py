"""OpenGL objects, held in groups that are freed together."""

from collections.abc import Container
from enum import IntEnum
from typing import Any, Protocol, TypeVar

import moderngl
import numpy as np

from game.render.geometry.mesh import Buffers
from game.render.packing import formats, packed
from game.render.programs import load_program, set_uniforms

Size = tuple[int, int]

SCREEN = Buffers("2f corner", np.array([[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]]), np.arange(3))


class Unit(IntEnum):
    """Texture units, named as their samplers are in the shaders."""

    picture = 0
    blurred = 1
    poses = 2
    clouds = 3
    shadow_map = 4
    reflection = 5


class Block(IntEnum):
    """The binding of each uniform block."""

    Camera = 0
    Theme = 1


class Releasable(Protocol):
    def release(self) -> None: ...


Held = TypeVar("Held", bound=Releasable)


class Holder:
    """Owns OpenGL objects, which nothing else would free."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        self._held: list[Releasable] = []

    def hold(self, thing: Held) -> Held:
        self._held.append(thing)
        return thing

    def release(self) -> None:
        while self._held:
            self._held.pop().release()

    def canvas(self, size: Size, depth: bool) -> tuple[moderngl.Framebuffer, moderngl.Texture]:
        """Somewhere to draw, and the picture that results."""
        picture = self.hold(self.ctx.texture(size, 4))
        picture.repeat_x = picture.repeat_y = False
        depths = self.hold(self.ctx.depth_renderbuffer(size)) if depth else None
        return self.hold(self.ctx.framebuffer(picture, depths)), picture


class Programs(Holder):
    """Compiles each program once, and gives them all the uniforms that they share."""

    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx)
        self._compiled: dict[tuple[str, ...], moderngl.Program] = {}
        self._shared: dict[str, Any] = {each.name: each.value for each in (*Unit, *Block)}

    def get(self, vertex: str, fragment: str, *defines: str) -> moderngl.Program:
        key = (vertex, fragment, *defines)
        if key not in self._compiled:
            program = load_program(self.ctx, f"{vertex}.vert", f"{fragment}.frag", defines)
            set_uniforms(program, **self._shared)
            self._compiled[key] = self.hold(program)
        return self._compiled[key]

    def forget(self, vertex_shaders: Container[str], but: Container[moderngl.Program] = ()) -> None:
        """Frees the programs of these."""
        kept = self._compiled.items()
        for key in [key for key, each in kept if key[0] in vertex_shaders and each not in but]:
            self._held.remove(program := self._compiled.pop(key))
            program.release()

    def share(self, **values: Any) -> None:
        changed = {name: new for name, new in values.items() if self._shared.get(name) != new}
        if changed:
            self._shared.update(changed)
            for program in self._compiled.values():
                set_uniforms(program, **changed)


class Batch(Holder):
    """Triangles that any suitable program draws in one call."""

    def __init__(
        self, ctx: moderngl.Context, buffers: Buffers, twin: "Batch | None" = None
    ) -> None:
        """A `twin` has the same vertices, and lends them."""
        super().__init__(ctx)
        self._layout = buffers.layout
        self._arrays: dict[moderngl.Program, moderngl.VertexArray] = {}
        self.count = len(buffers.indices)
        if self.count:
            self.vertices: moderngl.Buffer = (
                twin.vertices if twin else self.hold(ctx.buffer(packed(buffers)))
            )
            self.indices = self.hold(ctx.buffer(np.ascontiguousarray(buffers.indices, "i4")))

    def draw(self, program: moderngl.Program, count: int | None = None, first: int = 0) -> None:
        """Draws `count` of its indices, or all."""
        if self.count and count != 0:
            if (array := self._arrays.get(program)) is None:
                array = self._arrays[program] = self.hold(self._array(program))
            array.render(moderngl.TRIANGLES, count or self.count, first)

    def _array(self, program: moderngl.Program) -> moderngl.VertexArray:
        content = [(self.vertices, *formats(self._layout, set(program)))]
        return self.ctx.vertex_array(program, content, self.indices)


def rebind(target: moderngl.Framebuffer | None) -> None:
    """Goes back to a framebuffer that was in use, unless it has been freed since."""
    if target is not None and not isinstance(target.mglo, moderngl.InvalidObject):
        target.use()
