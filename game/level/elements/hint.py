from typing import ClassVar

from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Line, Positive, key


class Hint(ElementSpec):
    """Shows a few words when the ball comes near."""

    affects_play: ClassVar[bool] = False

    text: Line = key(..., "What it says. Keep it to a line.")
    radius: Positive = key(built.Hint.radius, "It shows when the ball comes this near.")

    def element(self, site: Site) -> built.Hint:
        return built.Hint(**site.common, text=self.text, radius=self.radius)
