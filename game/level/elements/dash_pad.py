from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Positive, key


class DashPad(ElementSpec):
    """Throws the ball the way that the pad faces."""

    speed: Positive = key(20.0, "Metres a second that it adds.")
    size: Positive = key(built.DashPad.size, "The side of its square.")

    def element(self, site: Site) -> built.DashPad:
        return built.DashPad(**site.common, speed=self.speed, size=self.size)
