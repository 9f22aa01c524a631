from game.level import built
from game.level.elements.element import ElementSpec, Site


class Artifact(ElementSpec):
    """The level's one optional prize."""

    def element(self, site: Site) -> built.Artifact:
        return built.Artifact(**site.common)
