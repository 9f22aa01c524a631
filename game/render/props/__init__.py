"""The picture of each kind of element. To give a new kind one, write a file and name it here."""

from collections.abc import Callable
from typing import Any

from game.level.built import Artifact, Bumper, DashPad, Element, Goal, Switch
from game.render.props.artifact import artifact
from game.render.props.bumper import bumper
from game.render.props.dash_pad import dash_pad
from game.render.props.goal import goal
from game.render.props.model import Limb
from game.render.props.switch import switch
from game.render.theme import Theme

PROPS: dict[type[Element], Callable[[Any, Theme], list[Limb]]] = {
    Artifact: artifact,
    Bumper: bumper,
    DashPad: dash_pad,
    Goal: goal,
    Switch: switch,
}
