from game.level import built, limits
from game.level.elements.element import ElementSpec, Site, point_at
from game.level.fields import NotNegative, Positive, key
from game.level.placing import AnySpot


class Lobber(ElementSpec):
    """Throws lava balls. Each lands on a marked spot after a fixed time, whatever the distance,
    and leaves a pool that burns. One aimed at a ball in mid-air carries on to the ground."""

    range: Positive = key(built.Lobber.range, "It throws while the ball is this near.")
    every: Positive = key(built.Lobber.every, "Seconds between throws.")
    delay: NotNegative = key(built.Lobber.delay, "Seconds into that beat at which it throws.")
    seconds: Positive = key(built.Lobber.seconds, "How long a throw is in the air.")
    lead: NotNegative = key(
        built.Lobber.lead, "It aims at the ball with 0, and at where the ball is heading with 1."
    )
    to: tuple[AnySpot, ...] = key(
        (),
        "Spots to throw at in turn, measured from it, in place of the ball.",
        max_length=limits.STEPS,
    )
    pool: Positive = key(built.Lobber.pool, "The radius of a pool.")
    lasts: Positive = key(built.Lobber.lasts, "Seconds that a pool lasts.")

    def element(self, site: Site) -> built.Lobber:
        return built.Lobber(
            **site.common,
            **self.model_dump(exclude={"to"}),
            to=tuple(point_at(site, spot) for spot in self.to),
        )
