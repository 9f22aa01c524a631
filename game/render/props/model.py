"""What the picture of an element is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.level.space import AT_REST, ZERO, Pose, Vec3
from game.render.geometry.model import Piece
from game.render.geometry.paint import Paint, Rgb, blend
from game.render.geometry.sprites import Sprite
from game.render.theme import Theme
from game.sim.deeds import age
from game.sim.state import Event

ACT_SECONDS = 1.5  # the longest that a prop goes on reacting to its event
DEEP_INK: Rgb = (0.07, 0.07, 0.17)


@dataclass(slots=True, eq=False)
class Cue:
    """What a prop's limbs act on in one frame."""

    clock: float
    since: float  # seconds since the element's last event, at most ACT_SECONDS
    spent: bool  # fired, taken or reached
    # For actors, which are posed by the attempt's clock, so that they rewind and replay with it.
    time: float = 0.0
    deeds: tuple[Event, ...] = ()  # its own
    place: Pose = AT_REST  # of its spot, now
    ball: Vec3 = ZERO
    doing: str | None = field(init=False)
    done_for: float = field(init=False)  # seconds since its latest deed

    def __post_init__(self) -> None:
        self.doing, self.done_for = None, inf
        if self.deeds:
            self.doing, self.done_for = self.deeds[-1].kind, age(self.deeds[-1], self.time)


once_a_cue = lru_cache(maxsize=1)  # for what several limbs of a prop would each work out


def spent(cue: Cue) -> bool:
    return cue.spent


def unspent(cue: Cue) -> bool:
    return not cue.spent


class Stance(NamedTuple):
    pose: Pose = AT_REST  # from the element's spot
    size: float = 1.0  # 0 hides it


HIDDEN = Stance(size=0.0)


class Limb(NamedTuple):
    """The pieces and halos of a prop that move together."""

    pieces: tuple[Piece, ...]
    sprites: tuple[Sprite, ...] = ()
    act: Callable[[Cue], Stance] | None = None
    restless: bool = False  # it moves even when nothing has happened
    roams: bool = False  # it is restless, and its stance is in the level's frame
    # Unless this holds, it is hidden and need not act. Neighbours with the same one are asked once.
    when: Callable[[Cue], bool] | None = None


def enamel(theme: Theme, colour: Rgb, glow: float = 0.0) -> Paint:
    """Props keep their colours in every theme. Only their outlines follow its style."""
    ink = blend(blend(DEEP_INK, colour, 0.15), colour, theme.neon)
    return Paint(colour, glow=max(glow, theme.neon * 0.35), second_glow=glow, gloss=0.4, ink=ink)


def molten(colour: Rgb) -> Paint:
    return Paint(colour, glow=1.0)


def casing(theme: Theme, trim: Rgb) -> Paint:
    """The dark body of a prop. Among neon, it is outlined in the prop's colour."""
    return enamel(theme, trim)._replace(colour=(0.15, 0.16, 0.28), glow=0.0)
