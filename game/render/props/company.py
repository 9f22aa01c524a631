"""All the props of a level: their meshes, and a slot for each limb."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.level.built import Element, Level
from game.level.space import AT_REST, ZERO, Bounds
from game.render.geometry.ink import ink_buffers
from game.render.geometry.mesh import PART_COLUMN, Buffers, face_buffers
from game.render.geometry.model import Copies, assemble
from game.render.geometry.sprites import Sprite
from game.render.props import PROPS
from game.render.props.model import Cue, Limb
from game.render.theme import Theme


class Run(NamedTuple):
    """Neighbouring limbs of a prop that show and move at the same times, each after its slot."""

    when: Callable[[Cue], bool] | None
    restless: bool
    limbs: list[tuple[int, Limb]]


class Company:
    """Rigs have the first slots, by their index. The props' limbs follow."""

    def __init__(self, level: Level, theme: Theme) -> None:
        self.faces: list[Buffers] = []
        self.ink: list[Buffers] = []
        self.sprites: list[Sprite] = []
        self.runs: dict[int, list[Run]] = {}  # by element, in the order of their slots
        self.slot_count = len(level.rigs)
        # Elements that look alike share the work of building their prop.
        elements = level.elements
        alike: dict[Element, list[int]] = defaultdict(list)
        for index, element in enumerate(elements):
            if type(element) in PROPS:
                look = replace(element, part=0, rig=0, pose=AT_REST, swept=Bounds(ZERO, ZERO))
                alike[look].append(index)
        for look, indices in alike.items():
            limbs = PROPS[type(look)](look, theme)
            first_slots = self.slot_count + np.arange(len(indices)) * len(limbs)
            for index in indices:
                self.runs[index] = _runs(limbs, self.slot_count)
                for limb in limbs:
                    self.sprites += [each._replace(slot=self.slot_count) for each in limb.sprites]
                    self.slot_count += 1
            faces, ink = _prop_buffers(tuple(limb._replace(act=None, when=None) for limb in limbs))
            self.faces.append(faces.copied(first_slots))
            parts = [elements[index].part for index in indices]
            self.faces[-1].vertices[:, PART_COLUMN] = np.repeat(parts, len(faces.vertices))
            self.ink.append(ink.copied(first_slots))


def _runs(limbs: list[Limb], first_slot: int) -> list[Run]:
    def timing(slotted: tuple[int, Limb]) -> tuple[Callable[[Cue], bool] | None, bool]:
        _, limb = slotted
        return limb.when, limb.restless or limb.roams

    return [Run(*key, list(run)) for key, run in groupby(enumerate(limbs, first_slot), timing)]


@lru_cache(maxsize=12)  # a level's worth, for when it is saved
def _prop_buffers(limbs: tuple[Limb, ...]) -> tuple[Buffers, Buffers]:
    solid = assemble(
        Copies(piece, np.array([slot]), np.ones((1, 3)))
        for slot, limb in enumerate(limbs)
        for piece in limb.pieces
    )
    return face_buffers(solid), ink_buffers(solid)
