from game.level import built
from game.level.elements.element import ElementSpec, Site
from game.level.fields import Positive, key


class Flailer(ElementSpec):
    """A rooted post. When the ball comes near it rises, shivers for a second, and spins its
    flails. Then it rests for a second and a half."""

    range: Positive = key(built.Flailer.range, "It wakes when the ball comes this near.")
    radius: Positive = key(built.Flailer.radius, "How far its flails reach.")
    seconds: Positive = key(built.Flailer.seconds, "How long it spins.")
    kick: Positive = key(built.Flailer.kick, "The speed at which it swats the ball away, in m/s.")

    def element(self, site: Site) -> built.Flailer:
        return built.Flailer(**site.common, **self.model_dump())
