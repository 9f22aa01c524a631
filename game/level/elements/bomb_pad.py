from game.level import built
from game.level.elements.element import ElementSpec, Site, point_at
from game.level.fields import Positive, key
from game.level.placing import AnySpot


class BombPad(ElementSpec):
    """Lobs a bomb when the ball rolls over it, and another once that has landed. The blast shatters
    breakables, routs guards and hits a boss whose mouth is open. It never harms the ball."""

    to: AnySpot = key(..., "Where the bomb lands: a part's name, or a spot measured from the pad.")
    seconds: Positive = key(built.BombPad.seconds, "How long the bomb is in the air.")
    blast: Positive = key(built.BombPad.blast, "The radius of the blast.")
    radius: Positive = key(built.BombPad.radius, "The radius of the pad.")

    def element(self, site: Site) -> built.BombPad:
        return built.BombPad(
            **site.common, **self.model_dump(exclude={"to"}), to=point_at(site, self.to)
        )
