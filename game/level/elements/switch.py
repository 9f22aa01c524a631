from typing import Annotated, Any

from pydantic import BeforeValidator

from game.level import built
from game.level.elements.element import Site
from game.level.elements.orders import Orders
from game.level.fields import Positive, Shorthand, key
from game.level.placing import AnySpot


def _here_if_true(value: Any) -> Any:
    return {} if value is True else None if value is False else value


class Switch(Orders):
    """A button in the floor. It fires once and stays fired after a fall. Its effect is shown to
    the player if it is off screen."""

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
