"""Vertices as the driver keeps them, which takes about half the memory of whole floats."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.geometry.arrays import Floats, rows
from game.render.geometry.mesh import NO_PALETTE, Buffers

_STORED_AS = {"f": "f4", "f2": "f2", "f1": "u1"}  # an f1 is a share, in 255ths
_ALIGNMENT = 4  # bytes; some drivers are slow with anything else


class Attribute(NamedTuple):
    name: str
    form: str
    columns: int
    stored_as: str
    size: int  # in bytes
    padding: int


@cache
def attributes(layout: str) -> list[Attribute]:
    found = []
    for form, name in map(str.split, layout.split(", ")):
        columns, stored_as = int(form[0]), _STORED_AS[form[1:]]
        size = columns * np.dtype(stored_as).itemsize
        found.append(Attribute(name, form, columns, stored_as, size, -size % _ALIGNMENT))
    return found


def packed(buffers: Buffers) -> NDArray[np.uint8]:
    parts, vertices = attributes(buffers.layout), buffers.vertices
    width = sum(each.size + each.padding for each in parts)
    if buffers.palette is NO_PALETTE:
        return _filled(np.zeros((len(vertices), width), np.uint8), parts, vertices)
    own = vertices[:, :-1]
    palette = _filled(
        np.zeros((len(buffers.palette), width), np.uint8), parts, buffers.palette, own.shape[1]
    )
    return _filled(rows(palette, vertices[:, -1].astype(np.intp)), parts, own)


def _filled(
    table: NDArray[np.uint8], parts: list[Attribute], values: Floats, first_column: int = 0
) -> NDArray[np.uint8]:
    """Writes those of the attributes that `values` has columns for."""
    column, offset = -first_column, 0
    for _, _, columns, stored_as, size, padding in parts:
        if 0 <= column < values.shape[1]:
            own = values[:, column : column + columns]
            if stored_as == "u1":
                own = own.clip(0, 1) * 255 + 0.5
            table[:, offset : offset + size].view(stored_as)[:] = own
        column, offset = column + columns, offset + size + padding
    return table


def formats(layout: str, used: Container[str]) -> tuple[str, ...]:
    """For a vertex array: the format of a whole vertex, and then the names of what is used."""
    parts = attributes(layout)
    forms = (
        each.form + " x" * each.padding if each.name in used else f"{each.size + each.padding}x"
        for each in parts
    )
    return (" ".join(forms), *(each.name for each in parts if each.name in used))
