from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Positive, key


class Bumper(ElementSpec):
    """A post that kicks the ball away."""

    radius: Positive = key(built.Bumper.radius, "Its radius.")
    height: Positive = key(built.Bumper.height, "Its height.")
    kick: Positive = key(built.Bumper.kick, "The least speed at which the ball leaves, in m/s.")

    def element(self, site: Site) -> built.Bumper:
        return built.Bumper(**site.common, radius=self.radius, height=self.height, kick=self.kick)
