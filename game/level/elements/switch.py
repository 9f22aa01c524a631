from typing import Annotated, Any

from pydantic import BeforeValidator

from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import (
    Axis,
    Name,
    NotNegative,
    Number,
    Positive,
    Shorthand,
    Some,
    Spec,
    Vector,
    key,
)
from game.level.motions.motion import Ease
from game.level.placing import AnySpot
from game.level.space import UP, ZERO


class Move(Spec):
    """What a switch does to a part once and for all. The vectors are in that part's axes, as its
    own motion's would be."""

    part: Some[Name] = key(..., "The parts to move.")
    by: Vector = key(ZERO, "How far they go.")
    turn: Number = key(0.0, "Degrees that they turn.")
    axis: Axis = key(UP, "They turn about this, by the right-hand rule.")
    pivot: Vector = key(ZERO, "A point on the axis, measured from each part's `at`.")
    seconds: Positive = key(1.0, "How long it takes.")
    delay: NotNegative = key(0.0, "Seconds before it begins.")
    ease: Ease = key("smooth", "How it gathers and loses speed.")


def _here_if_true(value: Any) -> Any:
    return {} if value is True else None if value is False else value


class Switch(ElementSpec):
    """A button in the floor. It fires once and stays fired after a fall. Its effect is shown to
    the player if it is off screen."""

    start: Some[Name] = key((), "Parts to set going, with all the motions within them.")
    stop: Some[Name] = key((), "Parts to stop. Each finishes its cycle, and so rests at its `at`.")
    show: Some[Name] = key((), "Parts that appear.")
    hide: Some[Name] = key((), "Parts that vanish.")
    move: Some[Move] = key((), "Parts to slide or turn.")
    checkpoint: Annotated[
        AnySpot | None, BeforeValidator(_here_if_true), Shorthand(("boolean",))
    ] = key(None, "Moves the start: `true` for here, or a spot measured from the switch.")
    radius: Positive = key(built.Switch.radius, "Its radius.")

    def element(self, site: Site) -> built.Switch:
        return built.Switch(
            **site.common,
            radius=self.radius,
            affects=site.affects,
            acts_for=site.acts_for,
            checkpoint=site.locate(self.checkpoint) if self.checkpoint else None,
        )
