"""Every "type" that a level can name. The schema and the reference follow this order."""

from game.level.elements.artifact import Artifact
from game.level.elements.bomb_pad import BombPad
from game.level.elements.boss import Boss
from game.level.elements.breakable import Breakable
from game.level.elements.bumper import Bumper
from game.level.elements.dash_pad import DashPad
from game.level.elements.dive_ring import DiveRing
from game.level.elements.element import ElementSpec
from game.level.elements.flailer import Flailer
from game.level.elements.goal import Goal
from game.level.elements.guard import Guard
from game.level.elements.hint import Hint
from game.level.elements.lobber import Lobber
from game.level.elements.section import Section
from game.level.elements.switch import Switch
from game.level.fields import Spec
from game.level.groups import Group, Use
from game.level.motions.follow import Follow
from game.level.motions.keyframes import Keyframes
from game.level.motions.motion import Motion
from game.level.motions.orbit import Orbit
from game.level.motions.slide import Slide
from game.level.motions.spin import Spin
from game.level.motions.steps import Steps
from game.level.motions.swing import Swing
from game.level.motions.tumble import Tumble
from game.level.shapes.block import Block
from game.level.shapes.bowl import Bowl
from game.level.shapes.box import Box
from game.level.shapes.cylinder import Cylinder
from game.level.shapes.disc import Disc
from game.level.shapes.drum import Drum
from game.level.shapes.maze import Maze
from game.level.shapes.mesh import Mesh
from game.level.shapes.polygon import Polygon
from game.level.shapes.ramp import Ramp
from game.level.shapes.ring import Ring
from game.level.shapes.shape import Shape
from game.level.shapes.sphere import Sphere
from game.level.shapes.track import Track
from game.level.shapes.wall import Wall

SHAPES: dict[str, type[Shape]] = {
    "box": Box,
    "ramp": Ramp,
    "track": Track,
    "disc": Disc,
    "ring": Ring,
    "polygon": Polygon,
    "bowl": Bowl,
    "drum": Drum,
    "sphere": Sphere,
    "maze": Maze,
    "mesh": Mesh,
    "block": Block,
    "wall": Wall,
    "cylinder": Cylinder,
}

ELEMENTS: dict[str, type[ElementSpec]] = {
    "goal": Goal,
    "artifact": Artifact,
    "dash_pad": DashPad,
    "bumper": Bumper,
    "switch": Switch,
    "section": Section,
    "hint": Hint,
    "breakable": Breakable,
    "lobber": Lobber,
    "bomb_pad": BombPad,
    "flailer": Flailer,
    "guard": Guard,
    "dive_ring": DiveRing,
    "boss": Boss,
}

GROUPS: dict[str, type[Spec]] = {"group": Group, "piece": Use}

PARTS: dict[str, type[Spec]] = {**SHAPES, **ELEMENTS, **GROUPS}

MOTIONS: dict[str, type[Motion]] = {
    "slide": Slide,
    "spin": Spin,
    "swing": Swing,
    "orbit": Orbit,
    "steps": Steps,
    "keyframes": Keyframes,
    "follow": Follow,
    "tumble": Tumble,
}
