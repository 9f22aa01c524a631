from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Positive, key


class DiveRing(ElementSpec):
    """Catches the ball in mid-air, and sends it straight down at the speed that it came with.
    `at` is its centre."""

    radius: Positive = key(built.DiveRing.radius, "It catches a ball that comes this near.")

    def element(self, site: Site) -> built.DiveRing:
        return built.DiveRing(**site.common, radius=self.radius)
