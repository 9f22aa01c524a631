"""Shader programs, read from `shaders/` with their `#include` lines filled in."""

import re
from collections.abc import Iterable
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
    return ctx.program(
        vertex_shader=shader_source(vertex, defines),
        fragment_shader=shader_source(fragment, defines),
    )


def set_uniforms(program: moderngl.Program, **values: Any) -> None:
    """Sets uniforms by name, passing over those that the compiler found unused and dropped."""
    for name, value in values.items():
        uniform = cast(moderngl.Uniform | None, program.get(name, None))
        if uniform is not None:
            uniform.value = value
