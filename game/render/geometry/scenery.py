"""A theme's surroundings, scattered round a clearing where the course will be.

They have a space of their own, with the course at its origin and the start facing +Y.
"""

from collections.abc import Iterator
from math import pi, radians
from typing import NamedTuple

import numpy as np

from game.level.space import NORTH, ZERO, Vec3, along, facing, rotate, scale
from game.render.geometry.arrays import NO_POINTS, Flags, Floats, Ints, columns, dots, units
from game.render.geometry.ink import ink_buffers
from game.render.geometry.mesh import Buffers, face_buffers
from game.render.geometry.model import Copies, Piece, assemble
from game.render.geometry.paint import WEAVES, WHITE, Paint, blend
from game.render.geometry.sprites import DISC, FORMS, HALO, STAR, Form, Sprite, sprite_buffers
from game.render.theme import Block, Scatter, Theme

SKY_DISTANCE = 1e6
PLANET_AHEAD = 0.2  # a planet is raised before the start by this share of its curve
BOB_PERIOD_S = 14.0
STAR_TINTS = ((0.6, 0.75, 1.0), (1.0, 0.82, 0.62), WHITE)


class Drift:
    """Where each copy is at any time. Slot 0 stays put."""

    def __init__(self, rows: Floats) -> None:
        bearing, distance, self._height, heading, tumble, spin, orbit, bob = rows[:, :8].T
        self._rise, self._lowest, self._climb = rows[:, 8:].T
        self.count = len(rows)
        self.still: Flags = np.count_nonzero(rows[:, 5:9], axis=1) == 0

        # Every number in a pose is a sine wave, given here as its size, phase and rate.
        ones, (around, rate) = np.ones(self.count), np.radians([bearing, orbit])
        half_turn, turning = np.radians([heading, orbit + spin]) / -2
        tipped, upright = np.sin(np.radians(tumble) / 2), np.cos(np.radians(tumble) / 2)
        waves = [
            (distance, around, rate),
            (distance, around + pi / 2, rate),
            (bob, bearing, ones * 2 * pi / BOB_PERIOD_S),
            (ones, ones * pi / 2, ones * 0),
            (tipped, half_turn + pi / 2, turning),
            (-tipped, half_turn, turning),
            (upright, half_turn, turning),
            (upright, half_turn + pi / 2, turning),
        ]
        self._sizes, self._phases, self._rates = np.array(waves, float).transpose(1, 2, 0).copy()

    def poses(self, clock: float) -> Floats:
        table: Floats = self._sizes * np.sin(self._phases + self._rates * clock)
        table[:, 2] += self._lowest + (self._height + self._rise * clock) % self._climb
        return table


class SceneryMesh(NamedTuple):
    faces: Buffers
    ink: Buffers
    lamps: Buffers
    drift: Drift
    spheres: Floats  # round each slot: the height of its centre, and its radius
    footings: Floats  # x, y and the half width of each copy that stands on the ground


def scenery_mesh(theme: Theme) -> SceneryMesh:
    rows: list[Floats] = [np.array([[0.0] * 10 + [1.0]])]
    copies: list[Copies] = []
    footings = [NO_POINTS]
    lamps = _stars(theme) + _sun(theme)
    for index, scatter in enumerate(theme.scenery):
        dice = np.random.default_rng([theme.seed, index])
        slots = sum(map(len, rows)) + np.arange(scatter.count)
        rows.append(_placed(scatter, theme.ground.drop, dice))
        sizes, heights = (
            _between(ends, dice.random(scatter.count)) for ends in (scatter.scale, scatter.stretch)
        )
        stretches = columns(sizes, sizes, sizes * heights)
        copies += [
            Copies(piece, slots, stretches) for block in scatter.blocks for piece in _pieces(block)
        ]
        lamps += [
            Sprite(
                tuple(stretch * lamp.at),
                lamp.radius * stretch[0],
                lamp.colour,
                FORMS[lamp.form],
                lamp.opacity,
                slot,
                lamp.pulse,
            )
            for slot, stretch in zip(slots.tolist(), stretches, strict=True)
            for lamp in scatter.lamps
        ]
        if scatter.height is None and scatter.blocks:
            widths = stretches[:, 0] * scatter.blocks[0].size[0] / 2
            footings.append(columns(Drift(rows[-1]).poses(0)[:, :2], widths))

    # The nearest are drawn first, so that what they hide is never shaded.
    drift = Drift(np.concatenate(rows))
    solid = assemble(copies)
    faces = face_buffers(solid).sorted_by(np.concatenate(rows)[solid.face_slots, 1])
    spheres = _spheres(solid.topology.corners, np.repeat(solid.face_slots, 3), drift.count)
    return SceneryMesh(
        faces, ink_buffers(solid), sprite_buffers(lamps), drift, spheres, np.concatenate(footings)
    )


def _spheres(points: Floats, slots: Ints, count: int) -> Floats:
    tops, radii = np.zeros(count), np.zeros(count)
    np.maximum.at(tops, slots, points[:, 2])
    offsets = points - np.outer(tops[slots] / 2, (0, 0, 1))
    np.maximum.at(radii, slots, np.sqrt(dots(offsets, offsets)))
    return columns(tops / 2, radii)


def _between(ends: tuple[float, float], shares: Floats) -> Floats:
    return ends[0] + (ends[1] - ends[0]) * shares


def _placed(scatter: Scatter, drop: float, dice: np.random.Generator) -> Floats:
    """Bearings are spread evenly and then shaken, so that no side is bare or crowded."""
    count = scatter.count
    lowest, highest = sorted(scatter.height or (-drop, -drop))
    direction = dice.choice([-1.0, 1.0], count) if count > 1 else np.ones(1)
    golden_steps = (np.arange(count) * 0.618034 + dice.random()) % 1
    return columns(
        _between(scatter.bearing, (np.arange(count) + dice.uniform(0.15, 0.85, count)) / count),
        _between(scatter.distance, golden_steps),
        (highest - lowest) * dice.random(count),
        _between(scatter.heading, dice.random(count)),
        scatter.tumble * direction * (dice.uniform(0.3, 1, count) if count > 1 else 1),
        scatter.spin * direction,
        np.full(count, scatter.orbit),
        np.full(count, scatter.bob),
        np.full(count, scatter.rise),
        np.full(count, lowest),
        np.full(count, max(highest - lowest, 1e-3)),
    )


def _pieces(block: Block) -> Iterator[Piece]:
    """Its repeats stand in a row if it has a step, and otherwise in a ring."""
    weave = WEAVES[block.pattern]._replace(period=block.period, drift=-block.flow / block.period[1])
    paint = Paint(block.colour, block.second, weave, block.glow, block.second_glow, ink=block.ink)
    heading, pitch, roll = block.turn
    for index in range(block.repeat):
        bearing = 0 if block.step else 360 * index / block.repeat
        at = along(rotate(facing(bearing), block.at), block.step or ZERO, index)
        turn = facing(heading + bearing, pitch, roll)
        yield Piece(block.shape, block.size, paint, at, turn, block.sides, block.taper, block.hole)


def _stars(theme: Theme) -> list[Sprite]:
    dice = np.random.default_rng(theme.seed)
    directions = units(dice.normal(size=(theme.sky.stars, 3)) * (1, 1, 0.6))
    above_ground = directions @ ground_axis(theme) > 0.03 - np.sin(np.radians(theme.ground.curve))
    stars = []
    for index, direction in enumerate((directions[above_ground] * SKY_DISTANCE).tolist()):
        tint = blend(STAR_TINTS[index % 3], WHITE, 0.3)
        if index % 45:
            form, degrees, opacity = (
                Form(softness=0.1),
                0.13 + index % 5 * 0.025,
                1 / (1 + index % 7 / 5),
            )
        else:
            form, degrees, opacity = STAR._replace(cover=0), 0.75, 1.0
        radius = np.radians(degrees) * SKY_DISTANCE
        stars.append(
            Sprite(tuple(direction), radius, tint, form, opacity, pulse=0.2 * (index % 3 == 0))
        )
    return stars


def _sun(theme: Theme) -> list[Sprite]:
    sky = theme.sky
    at, radius = scale(sun_direction(theme), SKY_DISTANCE), radians(sky.sun_size) * SKY_DISTANCE / 2
    core = blend(sky.sun, WHITE, 0.92)
    rays = (
        [Sprite(at, radius * sky.flare, core, Form(softness=0.9, points=1.0))] if sky.flare else []
    )
    return (
        [
            Sprite(at, radius * 3.5, sky.sun, HALO, 0.5 * sky.glare),
            Sprite(at, radius, core, DISC),
            *rays,
        ]
        if radius
        else []
    )


def sun_direction(theme: Theme) -> Vec3:
    return rotate(facing(theme.sky.sun_bearing, theme.sky.sun_height), NORTH)


def ground_axis(theme: Theme) -> Vec3:
    """Straight away from the ground: up, unless the theme slants its planet."""
    return rotate(facing(0, theme.ground.curve * PLANET_AHEAD, theme.ground.slant), (0, 0, 1))
