from typing import Annotated, Literal

from game.level import built
from game.level.elements.element import Site
from game.level.elements.orders import Orders
from game.level.fields import Positive, Word, key

_TOUGHNESS = {"urn": 3.0, "crate": 5.0, "boulder": 25.0}


class Breakable(Orders):
    """Stands in the way until it is rammed fast enough, or bombed. Then it shatters, and fires."""

    form: Annotated[Literal["crate", "boulder", "urn"], Word] = key("crate", "What it is.")
    size: Positive = key(1.4, "Its width and its height.")
    toughness: Positive | None = key(
        None,
        "The least speed that shatters it, in m/s. Left out, 3 for an urn, 5 for a crate and 25 "
        "for a boulder.",
    )

    def element(self, site: Site) -> built.Breakable:
        return built.Breakable(
            **site.common,
            affects=site.affects,
            acts_for=site.acts_for,
            form=self.form,
            size=self.size,
            toughness=self.toughness or _TOUGHNESS[self.form],
        )
