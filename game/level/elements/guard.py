from game.level import built, limits
from game.level.elements.element import Site, point_at, refuse_mover
from game.level.elements.orders import Orders
from game.level.fields import NotNegative, Point2, Positive, key
from game.level.placing import Spot
from game.level.problems import Refusal
from game.level.space import Vec3, encloses

_SQUARE = ((-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0))


class Guard(Orders):
    """Patrols a level floor, chases the ball on sight, searches when it loses it, and goes back. It
    stops at ledges, walls and hazards. Its shield repels from the front, and it winds up before it
    shoves. Rammed from behind at 3 m/s, it slides 4 m, and fires if that takes it off a ledge or
    into a hazard."""

    area: tuple[Point2, ...] = key(
        (),
        "The corners of the area that it keeps to, measured from it. Left out, a 10 m square.",
        max_length=limits.STEPS,
    )
    patrol: tuple[Point2, ...] = key(
        (),
        "Points to walk to in turn, and then back to its post. Left out, it stands there.",
        max_length=limits.STEPS,
    )
    sight: Positive = key(built.Guard.sight, "How far ahead it sees.")
    skill: NotNegative = key(
        built.Guard.skill, "From 0 to 1: how quickly it notices, turns, shoves and recovers."
    )

    def element(self, site: Site) -> built.Guard:
        refuse_mover(site, "guard")
        if self.skill > 1:
            raise Refusal(f'"skill" should be from 0 to 1, not {self.skill:g}')
        if 0 < len(self.area) < 3:
            raise Refusal('"area" needs at least three corners')

        def placed(points: tuple[tuple[float, float], ...]) -> tuple[Vec3, ...]:
            return tuple(point_at(site, Spot.model_construct(at=(x, y, 0.0))) for x, y in points)

        area, patrol = placed(self.area or _SQUARE), placed(((0.0, 0.0), *self.patrol))
        if not all(encloses(area, point) for point in patrol):
            raise Refusal('its post, and each point of its "patrol", should be inside its "area"')
        return built.Guard(
            **site.common,
            affects=site.affects,
            acts_for=site.acts_for,
            area=area,
            patrol=patrol,
            sight=self.sight,
            skill=self.skill,
        )
