"""What the picture of an element is made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.level.space import AT_REST, Pose
from game.render.geometry.model import Piece
from game.render.geometry.paint import Paint, Rgb, blend
from game.render.geometry.sprites import Sprite
from game.render.theme import Theme

ACT_SECONDS = 1.5  # the longest that a prop goes on reacting to its event
DEEP_INK: Rgb = (0.07, 0.07, 0.17)


class Cue(NamedTuple):
    clock: float
    since: float  # seconds since the element's last event, at most ACT_SECONDS
    spent: bool  # fired or taken


class Stance(NamedTuple):
    pose: Pose = AT_REST  # from the element's spot
    size: float = 1.0  # 0 hides it


class Limb(NamedTuple):
    """The pieces and halos of a prop that move together."""

    pieces: tuple[Piece, ...]
    sprites: tuple[Sprite, ...] = ()
    act: Callable[[Cue], Stance] | None = None
    restless: bool = False  # it moves even when nothing has happened


def enamel(theme: Theme, colour: Rgb, glow: float = 0.0) -> Paint:
    """Props keep their colours in every theme. Only their outlines follow its style."""
    ink = blend(blend(DEEP_INK, colour, 0.15), colour, theme.neon)
    return Paint(colour, glow=max(glow, theme.neon * 0.35), second_glow=glow, gloss=0.4, ink=ink)


def casing(theme: Theme, trim: Rgb) -> Paint:
    """The dark body of a prop. Among neon, it is outlined in the prop's colour."""
    return enamel(theme, trim)._replace(colour=(0.15, 0.16, 0.28), glow=0.0)
