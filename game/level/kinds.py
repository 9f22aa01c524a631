"""Every "type" that a level can name. The schema and the reference follow this order."""

from game.level.elements.artifact import Artifact
from game.level.elements.bumper import Bumper
from game.level.elements.dash_pad import DashPad
from game.level.elements.element import ElementSpec
from game.level.elements.goal import Goal
from game.level.elements.hint import Hint
from game.level.elements.section import Section
from game.level.elements.switch import Switch
from game.level.fields import Spec
from game.level.groups import Group, Use
from game.level.motions.motion import Motion
from game.level.motions.slide import Slide
from game.level.motions.spin import Spin
from game.level.shapes.block import Block
from game.level.shapes.box import Box
from game.level.shapes.shape import Shape

SHAPES: dict[str, type[Shape]] = {
    "box": Box,
    "block": Block,
}

ELEMENTS: dict[str, type[ElementSpec]] = {
    "goal": Goal,
    "artifact": Artifact,
    "dash_pad": DashPad,
    "bumper": Bumper,
    "switch": Switch,
    "section": Section,
    "hint": Hint,
}

GROUPS: dict[str, type[Spec]] = {"group": Group, "piece": Use}

PARTS: dict[str, type[Spec]] = {**SHAPES, **ELEMENTS, **GROUPS}

MOTIONS: dict[str, type[Motion]] = {
    "slide": Slide,
    "spin": Spin,
}
