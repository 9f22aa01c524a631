from game.level import built
from game.level.elements.element import Site, refuse_mover
from game.level.elements.orders import Orders
from game.level.fields import Count, Positive, key


class Boss(Orders):
    """One round of a lava giant, 4 m wide and 7 m tall, which burns to the touch. It rises, throws
    volleys of three and then opens its mouth, over and over. A bomb in its mouth sinks it and fires
    it: have it `show` the next round, or the goal. The camera faces it while it stands."""

    range: Positive = key(built.Boss.range, "It rises when the ball comes this near.")
    volleys: Count = key(built.Boss.volleys, "How many it throws before it opens its mouth.")
    pace: Positive = key(built.Boss.pace, "How quickly it does all that, against the usual.")

    def element(self, site: Site) -> built.Boss:
        refuse_mover(site, "boss")
        return built.Boss(
            **site.common,
            affects=site.affects,
            acts_for=site.acts_for,
            range=self.range,
            volleys=self.volleys,
            pace=self.pace,
        )
