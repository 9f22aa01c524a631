"""The particles that each event throws up."""

from collections.abc import Callable, Iterator
from math import cos, sin, sqrt, tau
from random import Random
from typing import NamedTuple

from game.level.built import BALL_RADIUS
from game.level.space import UP, ZERO, Vec3, add, along, scale, unit
from game.render.geometry.paint import WHITE, Rgb
from game.render.geometry.sprites import DISC, FLAKE, HALO, HOOP, PUFF, STAR, Form, Sprite
from game.render.props.artifact import GOLD
from game.render.props.breakable import STONE, WOOD
from game.render.props.bumper import PINK
from game.render.props.dash_pad import FLAME
from game.render.props.dive_ring import AQUA
from game.render.props.switch import GREEN
from game.render.props.throws import BASALT, HOT, LAVA
from game.sim.state import EventKind

CONFETTI = (PINK, GOLD, GREEN, (0.2, 0.7, 1.0), WHITE, (0.76, 0.36, 1.0))
CARRIED = 1.1  # of the ball's velocity: drag soon takes it, and the camera would leave them behind
LEAST_DUSTY_SPEED = 2.5  # m/s


class Occasion(NamedTuple):
    at: Vec3
    strength: float
    velocity: Vec3  # the ball's
    dust: Rgb
    dice: Random

    def any_way(self, lowest: float = -1.0) -> Vec3:
        """All are as likely, down to a height of `lowest`."""
        random = self.dice.random
        up, angle = lowest + (1 - lowest) * random(), tau * random()
        out = sqrt(1 - up * up)
        return (out * cos(angle), out * sin(angle), up)

    def scatter(self, count: int, model: Sprite, speed: float) -> Iterator[Sprite]:
        """Upward from round the ball, each a share of the model's size and life."""
        at, radius, *look, drift, fall, born, life, growth = model
        for _ in range(count):
            share, way = 0.5 + 0.5 * self.dice.random(), self.any_way(0.0)
            start, velocity = along(at, way, BALL_RADIUS), along(drift, way, speed * share)
            yield Sprite._make(
                (start, radius * share, *look, velocity, fall, born, life * share, growth)
            )

    def spray(
        self,
        count: int,
        colour: Rgb,
        form: Form,
        radius: float,
        speed: float,
        carried: float = CARRIED,
    ) -> Iterator[Sprite]:
        drift = scale(self.velocity, carried)
        model = Sprite(self.at, radius, colour, form, velocity=drift, fall=3, life=0.8)
        return self.scatter(count, model, speed)

    def debris(
        self, count: int, colour: Rgb, form: Form, radius: float, speed: float
    ) -> Iterator[Sprite]:
        """Thrown up where it happened, and not carried along with the ball."""
        drift = scale(UP, speed / 3)
        model = Sprite(self.at, radius, colour, form, velocity=drift, fall=14, life=1.12)
        return self.scatter(count, model, speed)

    def smoke(self, count: int, colour: Rgb, radius: float) -> Iterator[Sprite]:
        model = Sprite(self.at, radius, colour, PUFF, opacity=0.8, fall=-3, life=0.8, growth=0.8)
        return self.scatter(count, model, 6 * radius)

    def hoop(self, colour: Rgb, radius: float, life: float = 0.35) -> Sprite:
        velocity = scale(self.velocity, CARRIED)
        return Sprite(self.at, radius / 4, colour, HOOP, velocity=velocity, life=life, growth=3)

    def flash(self, colour: Rgb, radius: float) -> Sprite:
        return Sprite(self.at, radius, colour, HALO, velocity=self.velocity, life=0.25)


def _landing(occasion: Occasion) -> Iterator[Sprite]:
    if occasion.strength < LEAST_DUSTY_SPEED:
        return
    force, count = min(occasion.strength / 14, 1.0), 12
    for index in range(count):
        angle = (index + occasion.dice.random()) * tau / count
        outward = scale((cos(angle), sin(angle), 0.2), 1.6 + 3 * force)
        yield Sprite(
            along(occasion.at, unit(outward), 0.45),
            (0.06 + 0.08 * force) * occasion.dice.uniform(0.6, 1.2),
            occasion.dust,
            PUFF,
            opacity=0.75,
            velocity=along(outward, (*occasion.velocity[:2], 0), 0.85),
            life=0.35 + 0.25 * force,
            growth=1.2,
        )


def _impact(occasion: Occasion) -> Iterator[Sprite]:
    if occasion.strength >= LEAST_DUSTY_SPEED:
        yield from occasion.spray(min(int(occasion.strength), 12), GOLD, STAR, 0.2, 5)


def _dash(occasion: Occasion) -> Iterator[Sprite]:
    yield occasion.flash(FLAME, 1.5)
    for step in range(3):
        ahead = along(add(occasion.at, scale(UP, 0.3)), occasion.velocity, 0.07 * (step + 1))
        yield Sprite(ahead, 0.7, FLAME, HOOP, life=0.3 + 0.08 * step, growth=0.8)
    yield from occasion.spray(22, FLAME, STAR, 0.24, 6, CARRIED + 0.35)


def _bump(occasion: Occasion) -> Iterator[Sprite]:
    yield from (occasion.flash(PINK, 1.4), occasion.hoop(PINK, 1.4))
    yield from occasion.spray(10, WHITE, STAR, 0.22, 7)


def _switch(occasion: Occasion) -> Iterator[Sprite]:
    yield from (occasion.flash(GREEN, 1.6), occasion.hoop(GREEN, 1.8, 0.5))
    yield from occasion.spray(14, GREEN, STAR, 0.22, 5)


def _artifact(occasion: Occasion) -> Iterator[Sprite]:
    yield from (occasion.flash(GOLD, 2.0), occasion.hoop(GOLD, 1.9, 0.5))
    yield from occasion.spray(26, GOLD, STAR, 0.34, 7)
    yield from occasion.spray(12, WHITE, STAR, 0.22, 4)


def _goal(occasion: Occasion) -> Iterator[Sprite]:
    yield from (occasion.flash(WHITE, 2.2), occasion.hoop(WHITE, 2.8, 0.5))
    yield from occasion.spray(20, GOLD, STAR, 0.4, 9)
    for index in range(200):
        thrown = along(scale(UP, 9), occasion.any_way(), occasion.dice.uniform(3, 10))
        yield Sprite(
            occasion.at,
            occasion.dice.uniform(0.09, 0.18),
            CONFETTI[index % len(CONFETTI)],
            FLAKE,
            velocity=along(thrown, occasion.velocity, occasion.dice.uniform(0.2, 1.0)),
            fall=4.5,
            life=occasion.dice.uniform(1.8, 3.2),
        )


def _fall(occasion: Occasion) -> Iterator[Sprite]:
    """Hoops that the ball drops through."""
    for step in range(4):
        below = along(occasion.at, occasion.velocity, 0.1 * step)
        yield Sprite(below, 0.8, WHITE, HOOP, 0.8, life=0.5 + 0.15 * step, growth=1.5 + step)
    yield from occasion.spray(12, WHITE, STAR, 0.35, 6)


def _crush(occasion: Occasion) -> Iterator[Sprite]:
    yield occasion.hoop(PINK, 2.2)
    yield from occasion.spray(30, WHITE, FLAKE, 0.2, 10)


def _splash(occasion: Occasion) -> Iterator[Sprite]:
    yield from occasion.debris(8, LAVA, DISC, 0.16, 6)
    yield from occasion.debris(6, HOT, DISC, 0.11, 7)


def _burn(occasion: Occasion) -> Iterator[Sprite]:
    yield from occasion.smoke(7, BASALT, 0.35)
    yield from occasion.debris(22, LAVA, DISC, 0.16, 8)
    yield from occasion.debris(14, HOT, STAR, 0.26, 9)


def _smash(occasion: Occasion) -> Iterator[Sprite]:
    size = min(occasion.strength, 3.0)
    occasion = occasion._replace(at=along(occasion.at, UP, size / 2))
    yield from occasion.smoke(4, STONE, 0.16 * size)
    yield from occasion.debris(16, WOOD, FLAKE, 0.17 * size, 9)
    yield from occasion.debris(10, STONE, FLAKE, 0.14 * size, 11)


def _blast(occasion: Occasion) -> Iterator[Sprite]:
    still = occasion._replace(velocity=ZERO)
    yield from (still.flash(HOT, 4.0), still.hoop(WHITE, occasion.strength))
    yield from occasion.smoke(8, BASALT, 1.0)
    yield from occasion.smoke(8, LAVA, 0.85)
    yield from occasion.smoke(6, HOT, 0.6)
    yield from occasion.debris(16, HOT, STAR, 0.45, 14)


def _boss_hit(occasion: Occasion) -> Iterator[Sprite]:
    yield from occasion.debris(30, LAVA, DISC, 0.5, 20)
    yield from occasion.debris(20, BASALT, FLAKE, 0.6, 18)


def _struck(occasion: Occasion) -> Iterator[Sprite]:
    yield occasion.hoop(WHITE, 1.2, 0.25)
    yield from occasion.spray(10, GOLD, STAR, 0.24, 7)


def _dive(occasion: Occasion) -> Iterator[Sprite]:
    for step in range(4):
        below = along(occasion.at, UP, -1.2 * step)
        yield Sprite(below, 0.6, AQUA, HOOP, life=0.4 + 0.1 * step, growth=1.2)


BURSTS: dict[EventKind, Callable[[Occasion], Iterator[Sprite]]] = {
    "landing": _landing,
    "impact": _impact,
    "dash": _dash,
    "bump": _bump,
    "switch": _switch,
    "artifact": _artifact,
    "goal": _goal,
    "fall": _fall,
    "crush": _crush,
    "spike": _crush,
    "burn": _burn,
    "splash": _splash,
    "smash": _smash,
    "blast": _blast,
    "boss_hit": _boss_hit,
    "swat": _struck,
    "clang": _struck,
    "knock": _struck,
    "dive": _dive,
    "crack": lambda occasion: occasion.debris(9, STONE, FLAKE, 0.14, 5),
    "collapse": lambda occasion: occasion.debris(10, WOOD, FLAKE, 0.3, 6),
    "rout": lambda occasion: occasion.debris(14, GOLD, STAR, 0.35, 8),
    "ride": lambda occasion: occasion.spray(6, AQUA, STAR, 0.28, 5),
    "timeout": lambda occasion: iter([occasion.hoop(PINK, 2.2, 0.6)]),
}
