from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Name, Positive, key


class Goal(ElementSpec):
    """A gate that ends the level, entered from either side."""

    width: Positive = key(built.Goal.width, "Metres between its posts.")
    leads_to: Name | None = key(
        None, "Makes it a special goal, to this level of its course, named with no number."
    )

    def element(self, site: Site) -> built.Goal:
        return built.Goal(**site.common, width=self.width, leads_to=self.leads_to)
