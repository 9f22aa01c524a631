"""A golden gem that turns inside a tilted ring."""

from math import sin

from game.level.built import Artifact
from game.level.space import EAST, UP, Pose, about
from game.render.geometry.model import Piece
from game.render.geometry.paint import WHITE
from game.render.geometry.sprites import BEACON, HALO, STAR, Sprite
from game.render.props.model import Cue, Limb, Stance, enamel
from game.render.theme import Theme

GOLD = (1.0, 0.78, 0.14)
HEIGHT = 0.75
VANISH_S = 0.22


def artifact(element: Artifact, theme: Theme) -> list[Limb]:
    gem = Piece(
        "gem", (0.72, 0.72, 0.74), enamel(theme, GOLD, 0.3), (0, 0, -0.4), sides=6, taper=0.55
    )
    band = enamel(theme, WHITE, 0.8)
    ring = Piece("ring", (1.2, 1.2, 0.05), band, turn=about(EAST, 24), sides=18, hole=0.9)
    sprites = (
        Sprite((0, 0, 0), 1.0, GOLD, HALO, 0.55),
        Sprite((0, 0, 0), 0.8, GOLD, STAR._replace(cover=1), pulse=BEACON),
        Sprite((0.3, 0.2, 0.36), 0.3, WHITE, STAR, pulse=0.9),
        Sprite((-0.4, -0.3, -0.1), 0.2, WHITE, STAR, pulse=1.3),
    )
    return [Limb((gem, ring), sprites, _float, restless=True)]


def _float(cue: Cue) -> Stance:
    gone = min(cue.since / VANISH_S, 1.0) if cue.spent else 0.0
    height = HEIGHT + 0.08 * sin(cue.clock * 2.2) + gone * 1.5
    return Stance(Pose((0, 0, height), about(UP, cue.clock * 90)), 1 - gone**2)
