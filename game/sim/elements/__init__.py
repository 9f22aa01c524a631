"""What each kind of element does to the ball. A new one is a file here and a line in `RULES`."""

from typing import Any

from game.level import built
from game.level.built import Element
from game.sim.elements.artifact import ARTIFACT
from game.sim.elements.bomb_pad import BOMB_PAD
from game.sim.elements.boss import BOSS
from game.sim.elements.breakable import BREAKABLE
from game.sim.elements.bumper import BUMPER
from game.sim.elements.dash_pad import DASH_PAD
from game.sim.elements.dive_ring import DIVE_RING
from game.sim.elements.flailer import FLAILER
from game.sim.elements.goal import GOAL
from game.sim.elements.guard import GUARD
from game.sim.elements.lobber import LOBBER
from game.sim.elements.markers import HINT, SECTION
from game.sim.elements.rule import Rule
from game.sim.elements.switch import SWITCH

RULES: dict[type[Element], Rule[Any]] = {
    built.Goal: GOAL,
    built.Artifact: ARTIFACT,
    built.DashPad: DASH_PAD,
    built.Bumper: BUMPER,
    built.Switch: SWITCH,
    built.Section: SECTION,
    built.Hint: HINT,
    built.Breakable: BREAKABLE,
    built.Lobber: LOBBER,
    built.BombPad: BOMB_PAD,
    built.Flailer: FLAILER,
    built.Guard: GUARD,
    built.DiveRing: DIVE_RING,
    built.Boss: BOSS,
}
