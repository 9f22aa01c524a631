"""What the picture of an element is made of."""

from collections.abc import Callable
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


class Cue(NamedTuple):
    clock: float
    since: float  # seconds since the element's last event, at most ACT_SECONDS
    spent: bool  # fired, taken or reached
    # For actors, which are posed by the attempt's clock, so that they rewind and replay with it.
    time: float = 0.0
    deeds: tuple[Event, ...] = ()  # its own
    place: Pose = AT_REST  # of its spot, now
    ball: Vec3 = ZERO

    @property
    def doing(self) -> str | None:
        return self.deeds[-1].kind if self.deeds else None

    @property
    def done_for(self) -> float:
        """Seconds since its latest deed."""
        return age(self.deeds[-1], self.time) if self.deeds else inf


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


def enamel(theme: Theme, colour: Rgb, glow: float = 0.0) -> Paint:
    """Props keep their colours in every theme. Only their outlines follow its style."""
    ink = blend(blend(DEEP_INK, colour, 0.15), colour, theme.neon)
    return Paint(colour, glow=max(glow, theme.neon * 0.35), second_glow=glow, gloss=0.4, ink=ink)


def molten(colour: Rgb) -> Paint:
    return Paint(colour, glow=1.0)


def casing(theme: Theme, trim: Rgb) -> Paint:
    """The dark body of a prop. Among neon, it is outlined in the prop's colour."""
    return enamel(theme, trim)._replace(colour=(0.15, 0.16, 0.28), glow=0.0)
