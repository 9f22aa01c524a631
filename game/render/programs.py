"""Shader programs, read from `shaders/` with their `#include` lines filled in."""

import re
from collections.abc import Callable, Iterable
from ctypes import CFUNCTYPE, c_int, c_uint, c_void_p
from functools import cache
from typing import Any, cast

import moderngl

from game.paths import SHADERS

_INCLUDE = re.compile(r'^#include "([\w./-]+)"[ \t]*$', re.MULTILINE)


@cache
def _piece(name: str) -> str:
    return (SHADERS / name).read_text(encoding="utf-8")


def shader_source(name: str, defines: Iterable[str] = ()) -> str:
    """One stage's whole text. Each define is `NAME` or `NAME value`; a piece is included once."""
    included: set[str] = set()

    def expand(piece: str) -> str:
        if piece in included:
            return ""
        included.add(piece)
        return _INCLUDE.sub(lambda line: expand(line[1]), _piece(piece))

    return "\n".join(["#version 330 core", *(f"#define {each}" for each in defines), expand(name)])


def load_program(
    ctx: moderngl.Context, vertex: str, fragment: str, defines: Iterable[str] = ()
) -> moderngl.Program:
    """Compiles two files of `shaders/`. The caller releases the program."""
    defines = tuple(defines)
    program = ctx.program(
        vertex_shader=shader_source(vertex, defines),
        fragment_shader=shader_source(fragment, defines),
    )
    if ctx.extra:  # the game's window, where memory is budgeted
        _detach_shaders(program, ctx.extra)
    return program


def _detach_shaders(program: moderngl.Program, gl_function: Callable[[str], int]) -> None:
    """moderngl leaves them on, and so the driver keeps a third of a megabyte of parsed source."""
    shaders, listing = (c_uint * 2)(), CFUNCTYPE(None, c_uint, c_int, c_void_p, c_void_p)
    listing(gl_function("glGetAttachedShaders"))(program.glo, len(shaders), None, shaders)
    for shader in shaders:
        CFUNCTYPE(None, c_uint, c_uint)(gl_function("glDetachShader"))(program.glo, shader)


def set_uniforms(program: moderngl.Program, **values: Any) -> None:
    """Sets uniforms by name, passing over those that the compiler found unused and dropped."""
    for name, value in values.items():
        uniform = cast(moderngl.Uniform | None, program.get(name, None))
        if uniform is not None:
            uniform.value = value
