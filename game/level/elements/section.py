from typing import ClassVar

from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Positive, key
from game.level.problems import Refusal


class Section(ElementSpec):
    """Marks where a stretch of the level begins, for playtest reports. It needs a `name`, and is
    not drawn."""

    affects_play: ClassVar[bool] = False

    radius: Positive = key(built.Section.radius, "The ball reaches it on coming this near.")

    def element(self, site: Site) -> built.Section:
        if site.name is None:
            raise Refusal('a section needs a "name"')
        return built.Section(**site.common, name=site.name, radius=self.radius)
