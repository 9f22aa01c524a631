"""The picture of each kind of element. To give a new kind one, write a file and name it here."""

from collections.abc import Callable
from typing import Any

from game.level import built
from game.render.props.artifact import artifact
from game.render.props.bomb_pad import bomb_pad
from game.render.props.boss import boss
from game.render.props.breakable import breakable
from game.render.props.bumper import bumper
from game.render.props.crumble import crumble
from game.render.props.dash_pad import dash_pad
from game.render.props.dive_ring import dive_ring
from game.render.props.flailer import flailer
from game.render.props.goal import goal
from game.render.props.guard import guard
from game.render.props.lobber import lobber
from game.render.props.model import Limb
from game.render.props.switch import switch
from game.render.theme import Theme

PROPS: dict[type[built.Element], Callable[[Any, Theme], list[Limb]]] = {
    built.Artifact: artifact,
    built.Bumper: bumper,
    built.DashPad: dash_pad,
    built.Goal: goal,
    built.Switch: switch,
    built.BombPad: bomb_pad,
    built.Boss: boss,
    built.Breakable: breakable,
    built.Crumble: crumble,
    built.DiveRing: dive_ring,
    built.Flailer: flailer,
    built.Guard: guard,
    built.Lobber: lobber,
}
