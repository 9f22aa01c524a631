"""The particles that each event throws up, as flocks: arrays with a sprite to a row."""

from collections.abc import Callable, Iterable, Iterator
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from game.level.built import BALL_RADIUS
from game.level.space import UP, ZERO, Vec3, add, along, scale
from game.render.geometry import sprites
from game.render.geometry.arrays import Floats
from game.render.geometry.paint import WHITE, Rgb
from game.render.geometry.sprites import (
    DISC,
    FLAKE,
    HALO,
    HOOP,
    PUFF,
    STAR,
    Form,
    Sprite,
    sprite_rows,
)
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

# Rolls of four dice, from 0 to 1. Steps of such sizes spread any run of them evenly.
_ROLLS = np.arange(512.0)[:, None] * np.sqrt([2.0, 3.0, 5.0, 7.0]) % 1
_SHARES = 0.5 + 0.5 * _ROLLS[:, 2:3]


def _ways(heights: Floats) -> Floats:
    out, angles = np.sqrt(1 - heights**2), tau * _ROLLS[:, 1]
    return np.column_stack([out * np.cos(angles), out * np.sin(angles), heights])


_UPWARD_WAYS, _ALL_WAYS = _ways(_ROLLS[:, 0]), _ways(2 * _ROLLS[:, 0] - 1)


class Occasion(NamedTuple):
    at: Vec3
    strength: float
    velocity: Vec3  # the ball's
    dust: Rgb
    dice: Random
    flashes: bool  # whether the player allows them

    def flock(self, count: int, model: Sprite) -> tuple[Floats, slice]:
        """Copies of the model, and which of the rolls are theirs."""
        first = self.dice.randrange(len(_ROLLS) - count)
        return sprite_rows([model]).repeat(count, axis=0), slice(first, first + count)

    def scatter(self, count: int, model: Sprite, speed: float) -> Floats:
        """Upward from round the ball, each with a share of the speed, size and life."""
        rows, rolls = self.flock(count, model)
        ways, shares = _UPWARD_WAYS[rolls], _SHARES[rolls]
        rows[:, sprites.AT] += ways * BALL_RADIUS
        rows[:, sprites.VELOCITY] += ways * (shares * speed)
        rows[:, sprites.RADIUS] *= shares[:, 0]
        rows[:, sprites.LIFE] *= shares[:, 0]
        return rows

    def spray(
        self,
        count: int,
        colour: Rgb,
        form: Form,
        radius: float,
        speed: float,
        carried: float = CARRIED,
    ) -> Floats:
        drift = scale(self.velocity, carried)
        model = Sprite(self.at, radius, colour, form, velocity=drift, fall=3, life=0.8)
        return self.scatter(count, model, speed)

    def debris(self, count: int, colour: Rgb, form: Form, radius: float, speed: float) -> Floats:
        """Thrown up where it happened, and not carried along with the ball."""
        drift = scale(UP, speed / 3)
        model = Sprite(self.at, radius, colour, form, velocity=drift, fall=14, life=1.12)
        return self.scatter(count, model, speed)

    def smoke(self, count: int, colour: Rgb, radius: float) -> Floats:
        model = Sprite(self.at, radius, colour, PUFF, opacity=0.8, fall=-3, life=0.8, growth=0.8)
        return self.scatter(count, model, 6 * radius)

    def hoop(self, colour: Rgb, radius: float, life: float = 0.35) -> Floats:
        drift = scale(self.velocity, CARRIED)
        return sprite_rows(
            [Sprite(self.at, radius / 4, colour, HOOP, velocity=drift, life=life, growth=3)]
        )

    def flash(self, colour: Rgb, radius: float) -> Floats:
        flash = Sprite(self.at, radius, colour, HALO, velocity=self.velocity, life=0.25)
        return sprite_rows([flash] if self.flashes else [])


def _landing(occasion: Occasion) -> Iterator[Floats]:
    """A ring of dust."""
    if occasion.strength < LEAST_DUSTY_SPEED:
        return
    force, count = min(occasion.strength / 14, 1.0), 12
    drift = (0.85 * occasion.velocity[0], 0.85 * occasion.velocity[1], 0.0)
    radius, life = 0.06 + 0.08 * force, 0.35 + 0.25 * force
    puff = Sprite(
        occasion.at, radius, occasion.dust, PUFF, 0.75, velocity=drift, life=life, growth=1.2
    )
    rows, rolls = occasion.flock(count, puff)
    angles = (np.arange(count) + _ROLLS[rolls, 0]) * (tau / count)
    outward = np.column_stack([np.cos(angles), np.sin(angles), np.full(count, 0.2)])
    rows[:, sprites.AT] += outward * 0.44
    rows[:, sprites.VELOCITY] += outward * (1.6 + 3 * force)
    rows[:, sprites.RADIUS] *= 1.2 * _SHARES[rolls, 0]
    yield rows


def _impact(occasion: Occasion) -> Iterator[Floats]:
    if occasion.strength >= LEAST_DUSTY_SPEED:
        yield occasion.spray(min(int(occasion.strength), 12), GOLD, STAR, 0.2, 5)


def _dash(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.flash(FLAME, 1.5)
    start = add(occasion.at, scale(UP, 0.3))
    yield sprite_rows(
        Sprite(
            along(start, occasion.velocity, 0.07 * (step + 1)),
            0.7,
            FLAME,
            HOOP,
            life=0.3 + 0.08 * step,
            growth=0.8,
        )
        for step in range(3)
    )
    yield occasion.spray(22, FLAME, STAR, 0.24, 6, CARRIED + 0.35)


def _bump(occasion: Occasion) -> Iterator[Floats]:
    yield from (occasion.flash(PINK, 1.4), occasion.hoop(PINK, 1.4))
    yield occasion.spray(10, WHITE, STAR, 0.22, 7)


def _switch(occasion: Occasion) -> Iterator[Floats]:
    yield from (occasion.flash(GREEN, 1.6), occasion.hoop(GREEN, 1.8, 0.5))
    yield occasion.spray(14, GREEN, STAR, 0.22, 5)


def _artifact(occasion: Occasion) -> Iterator[Floats]:
    yield from (occasion.flash(GOLD, 2.0), occasion.hoop(GOLD, 1.9, 0.5))
    yield occasion.spray(26, GOLD, STAR, 0.34, 7)
    yield occasion.spray(12, WHITE, STAR, 0.22, 4)


def _goal(occasion: Occasion) -> Iterator[Floats]:
    yield from (occasion.flash(WHITE, 2.2), occasion.hoop(WHITE, 2.8, 0.5))
    yield occasion.spray(20, GOLD, STAR, 0.4, 9)
    flake = Sprite(occasion.at, 0.18, WHITE, FLAKE, velocity=scale(UP, 9), fall=4.5)
    rows, rolls = occasion.flock(200, flake)
    thrown, carried = 3 + 7 * _ROLLS[rolls, 2:3], 0.2 + 0.8 * _ROLLS[rolls, 3:4]
    rows[:, sprites.VELOCITY] += _ALL_WAYS[rolls] * thrown + carried * occasion.velocity
    rows[:, sprites.COLOUR] = np.resize(CONFETTI, (len(rows), 3))
    rows[:, sprites.RADIUS] *= _SHARES[: len(rows), 0]
    rows[:, sprites.LIFE] = 1.8 + 1.4 * _ROLLS[: len(rows), 3]
    yield rows


def _fall(occasion: Occasion) -> Iterator[Floats]:
    """Hoops that the ball drops through."""
    for step in range(4):
        below = along(occasion.at, occasion.velocity, 0.1 * step)
        hoop = Sprite(below, 0.8, WHITE, HOOP, 0.8, life=0.5 + 0.15 * step, growth=1.5 + step)
        yield sprite_rows([hoop])
    yield occasion.spray(12, WHITE, STAR, 0.35, 6)


def _crush(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.hoop(PINK, 2.2)
    yield occasion.spray(30, WHITE, FLAKE, 0.2, 10)


def _splash(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.debris(8, LAVA, DISC, 0.16, 6)
    yield occasion.debris(6, HOT, DISC, 0.11, 7)


def _burn(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.smoke(7, BASALT, 0.35)
    yield occasion.debris(22, LAVA, DISC, 0.16, 8)
    yield occasion.debris(14, HOT, STAR, 0.26, 9)


def _smash(occasion: Occasion) -> Iterator[Floats]:
    size = min(occasion.strength, 3.0)
    occasion = occasion._replace(at=along(occasion.at, UP, size / 2))
    yield occasion.smoke(4, STONE, 0.16 * size)
    yield occasion.debris(16, WOOD, FLAKE, 0.17 * size, 9)
    yield occasion.debris(10, STONE, FLAKE, 0.14 * size, 11)


def _blast(occasion: Occasion) -> Iterator[Floats]:
    still = occasion._replace(velocity=ZERO)
    yield from (still.flash(HOT, 4.0), still.hoop(WHITE, occasion.strength))
    yield occasion.smoke(8, BASALT, 1.0)
    yield occasion.smoke(8, LAVA, 0.85)
    yield occasion.smoke(6, HOT, 0.6)
    yield occasion.debris(16, HOT, STAR, 0.45, 14)


def _boss_hit(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.debris(30, LAVA, DISC, 0.5, 20)
    yield occasion.debris(20, BASALT, FLAKE, 0.6, 18)


def _struck(occasion: Occasion) -> Iterator[Floats]:
    yield occasion.hoop(WHITE, 1.2, 0.25)
    yield occasion.spray(10, GOLD, STAR, 0.24, 7)


def _dive(occasion: Occasion) -> Iterator[Floats]:
    for step in range(4):
        below = along(occasion.at, UP, -1.2 * step)
        yield sprite_rows([Sprite(below, 0.6, AQUA, HOOP, life=0.4 + 0.1 * step, growth=1.2)])


BURSTS: dict[EventKind, Callable[[Occasion], Iterable[Floats]]] = {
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
    "crack": lambda occasion: [occasion.debris(9, STONE, FLAKE, 0.14, 5)],
    "collapse": lambda occasion: [occasion.debris(10, WOOD, FLAKE, 0.3, 6)],
    "rout": lambda occasion: [occasion.debris(14, GOLD, STAR, 0.35, 8)],
    "ride": lambda occasion: [occasion.spray(6, AQUA, STAR, 0.28, 5)],
    "timeout": lambda occasion: [occasion.hoop(PINK, 2.2, 0.6)],
}
