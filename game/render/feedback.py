"""What the ball leaves behind it: bursts of particles, a trail at speed, and skid marks."""

from collections.abc import Iterable
from functools import cache
from math import cos, dist, hypot, sin
from random import Random
from struct import Struct
from typing import NamedTuple

import moderngl

from game.camera.view import Moment
from game.level.space import (
    AT_REST,
    UP,
    Vec3,
    along,
    cross,
    length,
    opposite,
    rotate,
    scale,
    sub,
    unit,
)
from game.render.bursts import BURSTS, Occasion
from game.render.geometry.paint import WHITE, Rgb, blend
from game.render.geometry.sprites import HALO, SPRITE_LAYOUT, sprite_vertices
from game.render.gpu import Holder, Programs
from game.render.particles import Pool
from game.render.stage import Stage
from game.render.theme import Theme
from game.sim.state import Event

MARK_LAYOUT = "3f position, 4f tint, 4f span"
_MARK = Struct("11f")
TRAIL_SPEEDS = (7.0, 16.0)  # m/s at which it appears, and is at full strength
TRAIL_LENGTH = 3.4  # metres: it fades before it reaches the camera
WIND_SPEEDS = (13.0, 26.0)
WIND_STREAKS_A_METRE = 1.6
WIND_LIFE_S = 0.4
SKID_SPEED = 4.0  # m/s
SKID_TILTS = (11.0, 20.0)  # degrees of tilt against the ball's way, or across it
SKID_LIFE_S = 4.0
LEAST_STEP, LONGEST_STEP = 0.15, 9.0  # metres between a ribbon's joints


class Joint(NamedTuple):
    """A place along a ribbon."""

    at: Vec3
    across: Vec3  # to one edge
    strength: float
    born: float
    slot: int = 0


class Feedback(Holder):
    def __init__(self, ctx: moderngl.Context) -> None:
        super().__init__(ctx)
        self._sprites = self.hold(Pool(ctx, SPRITE_LAYOUT, 512))
        self._trails = self.hold(Pool(ctx, MARK_LAYOUT, 128))
        self._skids = self.hold(Pool(ctx, MARK_LAYOUT, 256))
        self._dice = Random(0)
        self._joints: dict[int, Joint] = {}  # the latest of each ribbon
        self._time = 0.0

    def clear(self) -> None:
        for pool in (self._sprites, self._trails, self._skids):
            pool.empty()
        self._joints.clear()
        self._dice.seed(0)

    def burst(
        self, events: Iterable[Event], moment: Moment, theme: Theme, clock: float, flashes: bool
    ) -> None:
        for event in events:
            if event.kind not in BURSTS:
                continue
            occasion = Occasion(
                event.at, event.strength, moment.velocity, theme.light.rim, self._dice
            )
            sprites = [
                sprite._replace(born=clock)
                for sprite in BURSTS[event.kind](occasion)
                if flashes or sprite.form != HALO
            ]
            if sprites:
                last_dies = clock + max(each.life for each in sprites)
                self._sprites.add(sprite_vertices(sprites).tobytes(), last_dies)

    def follow(self, moment: Moment, stage: Stage, theme: Theme, clock: float) -> None:
        if moment.time < self._time:
            self.clear()
        seconds, self._time = moment.time - self._time, moment.time
        floor = moment.floor
        way = sub(moment.velocity, floor.velocity) if floor else moment.velocity
        speed = length(way)
        across = unit(cross(way, floor.normal if floor else UP))

        strength, colour = _share(speed, TRAIL_SPEEDS) * 0.9, _trail_colour(theme.ball[2])
        width, life = scale(across, 0.07), TRAIL_LENGTH / max(speed, 1)
        for side in (-1, 1):
            joint = Joint(along(moment.ball, across, side * 0.3), width, strength, clock)
            self._extend(side, joint, self._trails, colour, life)
        self._blow(moment, across, theme, clock, seconds)

        if floor is None or speed < SKID_SPEED:
            self._joints.pop(0, None)
            return
        ahead = (moment.tilt[0] * way[0] + moment.tilt[1] * way[1]) / speed
        strain = (max(hypot(*moment.tilt) ** 2 - max(ahead, 0) ** 2, 0)) ** 0.5
        rig = stage.level.bodies[floor.body].rig
        pose = stage.cast.rig_pose(rig)
        touch = along(moment.ball, floor.normal, -0.49)
        at, width = touch, scale(across, 0.11)
        if pose is not AT_REST:
            at, width = pose.undo(at), rotate(opposite(pose.rotation), width)
        joint = Joint(at, width, _share(strain, SKID_TILTS) * 0.5, clock, rig)
        self._extend(0, joint, self._skids, theme.fixed.ink, SKID_LIFE_S)

    def draw(self, programs: Programs, clock: float) -> None:
        self._skids.draw_living(programs.get("mark", "mark"), clock)
        self._trails.draw_living(programs.get("mark", "mark"), clock)
        self._sprites.draw_living(programs.get("sprite", "sprite"), clock)

    def rehearse(self, programs: Programs) -> None:
        self._trails.draw(programs.get("mark", "mark"), 3)

    def _extend(self, ribbon: int, joint: Joint, pool: Pool, colour: Rgb, life: float) -> None:
        last = self._joints.setdefault(ribbon, joint)
        step = dist(last.at, joint.at)
        if step < LEAST_STEP:
            return
        self._joints[ribbon] = joint
        if step < LONGEST_STEP and last.slot == joint.slot and (last.strength or joint.strength):
            _lay(pool, last, joint, colour, life)

    def _blow(
        self, moment: Moment, across: Vec3, theme: Theme, clock: float, seconds: float
    ) -> None:
        """Streaks hang in the air round the way ahead, and the camera rushes past them."""
        speed, dice = length(moment.velocity), self._dice
        strength = _share(speed, WIND_SPEEDS)
        if (
            moment.outcome == "goal"
            or dice.random() >= strength * speed * seconds * WIND_STREAKS_A_METRE
        ):
            return
        ahead, angle = unit(moment.velocity), dice.uniform(-0.1, 3.24)
        out = along(scale(across, cos(angle)), cross(across, ahead), sin(angle))
        start = along(along(moment.ball, ahead, speed * 0.12), out, dice.uniform(2.6, 4.6))
        width = scale(cross(ahead, out), 0.03)
        tail = Joint(start, width, strength * 0.8, clock)
        head = Joint(along(start, ahead, speed * 0.16), width, 0.0, clock)
        _lay(self._trails, tail, head, theme.light.rim, WIND_LIFE_S)


def _lay(pool: Pool, first: Joint, last: Joint, colour: Rgb, life: float) -> None:
    corners = b""
    for (x, y, z), (dx, dy, dz), strength, born, slot in (first, last):
        corners += _MARK.pack(x - dx, y - dy, z - dz, *colour, strength, born, life, -1, slot)
        corners += _MARK.pack(x + dx, y + dy, z + dz, *colour, strength, born, life, 1, slot)
    pool.add(corners, last.born + life)


@cache
def _trail_colour(seam: Rgb) -> Rgb:
    return blend(seam, WHITE, 0.45)


def _share(value: float, ends: tuple[float, float]) -> float:
    return min(max((value - ends[0]) / (ends[1] - ends[0]), 0.0), 1.0)
