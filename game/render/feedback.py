"""What the ball leaves behind it: bursts of particles, a trail at speed, and skid marks."""

from collections.abc import Iterable
from functools import cache
from math import cos, dist, hypot, sin
from random import Random
from struct import Struct
from typing import NamedTuple

import moderngl
import numpy as np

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
from game.render.geometry.arrays import Floats
from game.render.geometry.paint import WHITE, Rgb, blend
from game.render.geometry.sprites import BORN, LIFE, SPRITE_LAYOUT, sprite_vertices
from game.render.gpu import Holder, Programs
from game.render.particles import Pool
from game.render.stage import Stage
from game.render.theme import Theme
from game.sim.state import Event, Tilt

MARK_LAYOUT = "3f position, 4f tint, 4f span"
_MARK = Struct("11f")
MOST_SPRITES = 512
TRAIL_SPEEDS = (7.0, 16.0)  # m/s at which it appears, and is at full strength
TRAIL_LENGTH = 3.4  # metres: it fades before it reaches the camera
TRAIL_EDGES = ((-0.37, -0.23), (0.23, 0.37))  # of its two ribbons, in metres from the ball's path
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
        self._sprites = self.hold(Pool(ctx, SPRITE_LAYOUT, MOST_SPRITES))
        self._trails = self.hold(Pool(ctx, MARK_LAYOUT, 128))
        self._skids = self.hold(Pool(ctx, MARK_LAYOUT, 256))
        self._dice = Random(0)
        self._wake: Joint | None = None  # the latest joint of the trail
        self._skid: Joint | None = None
        self._time = 0.0

    def clear(self) -> None:
        for pool in (self._sprites, self._trails, self._skids):
            pool.empty()
        self._wake = self._skid = None
        self._dice.seed(0)

    def burst(
        self, events: Iterable[Event], moment: Moment, theme: Theme, clock: float, flashes: bool
    ) -> None:
        flocks: list[Floats] = []
        for kind, _, at, _, strength in events:
            if kind in BURSTS:
                dust = theme.light.rim
                flocks += BURSTS[kind](
                    Occasion(at, strength, moment.velocity, dust, self._dice, flashes)
                )
        if flocks:
            rows = np.concatenate(flocks)[-MOST_SPRITES:]
            rows[:, BORN] = clock
            self._sprites.add(sprite_vertices(rows).tobytes(), clock + float(rows[:, LIFE].max()))

    def follow(self, moment: Moment, stage: Stage, theme: Theme, clock: float) -> None:
        if moment.time < self._time:
            self.clear()
        seconds, self._time = moment.time - self._time, moment.time
        floor = moment.floor
        way = sub(moment.velocity, floor.velocity) if floor else moment.velocity
        speed = length(way)
        across = unit(cross(way, floor.normal if floor else UP))
        self._trail(moment.ball, across, speed, theme, clock)
        self._blow(moment, across, theme, clock, seconds)
        if floor is None or speed < SKID_SPEED:
            self._skid = None
            return
        rig = stage.level.bodies[floor.body].rig
        pose = stage.cast.rig_pose(rig)
        at, width = along(moment.ball, floor.normal, -0.49), scale(across, 0.11)
        if pose is not AT_REST:
            at, width = pose.undo(at), rotate(opposite(pose.rotation), width)
        joint = Joint(at, width, _skidding(moment.tilt, way, speed), clock, rig)
        last, self._skid = _extended(self._skid, joint)
        if last:
            self._skids.add(_quad(last, joint, theme.fixed.ink, SKID_LIFE_S), clock + SKID_LIFE_S)

    def draw(self, programs: Programs, clock: float) -> None:
        mark = programs.get("mark", "mark")
        self._skids.draw_living(mark, clock)
        self._trails.draw_living(mark, clock)
        self._sprites.draw_living(programs.get("sprite", "sprite"), clock)

    def rehearse(self, programs: Programs) -> None:
        self._trails.draw(programs.get("mark", "mark"), 3)

    def _trail(self, ball: Vec3, across: Vec3, speed: float, theme: Theme, clock: float) -> None:
        """Two ribbons, one to either side of a line of joints."""
        joint = Joint(ball, across, _share(speed, TRAIL_SPEEDS) * 0.9, clock)
        last, self._wake = _extended(self._wake, joint)
        if last:
            colour, life = _trail_colour(theme.ball[2]), TRAIL_LENGTH / max(speed, 1)
            quads = [_quad(last, joint, colour, life, edges) for edges in TRAIL_EDGES]
            self._trails.add(b"".join(quads), clock + life)

    def _blow(
        self, moment: Moment, across: Vec3, theme: Theme, clock: float, seconds: float
    ) -> None:
        """Streaks hang in the air round the way ahead, and the camera rushes past them."""
        speed, dice = length(moment.velocity), self._dice
        if speed <= WIND_SPEEDS[0] or moment.outcome == "goal":
            return
        strength = _share(speed, WIND_SPEEDS)
        if dice.random() >= strength * speed * seconds * WIND_STREAKS_A_METRE:
            return
        ahead, angle = unit(moment.velocity), dice.uniform(-0.1, 3.24)
        out = along(scale(across, cos(angle)), cross(across, ahead), sin(angle))
        start = along(along(moment.ball, ahead, speed * 0.12), out, dice.uniform(2.6, 4.6))
        width = scale(cross(ahead, out), 0.03)
        tail = Joint(start, width, strength * 0.8, clock)
        head = Joint(along(start, ahead, speed * 0.16), width, 0.0, clock)
        self._trails.add(_quad(tail, head, theme.light.rim, WIND_LIFE_S), clock + WIND_LIFE_S)


def _extended(last: Joint | None, joint: Joint) -> tuple[Joint | None, Joint]:
    """The joint to lay a length of ribbon from, if one is due, and the ribbon's latest."""
    if last is None:
        return None, joint
    step = dist(last.at, joint.at)
    if step < LEAST_STEP:
        return None, last
    shows = step < LONGEST_STEP and last.slot == joint.slot and (last.strength or joint.strength)
    return last if shows else None, joint


def _quad(
    first: Joint, last: Joint, colour: Rgb, life: float, edges: tuple[float, float] = (-1.0, 1.0)
) -> bytes:
    """Its `edges` are multiples of each joint's `across`."""
    (red, green, blue), (left, right), corners = colour, edges, b""
    for at, across, strength, born, slot in (first, last):
        for reach, side in ((left, -1.0), (right, 1.0)):
            x, y, z = along(at, across, reach)
            corners += _MARK.pack(x, y, z, red, green, blue, strength, born, life, side, slot)
    return corners


def _skidding(tilt: Tilt, way: Vec3, speed: float) -> float:
    """The strength of the mark, from the tilt that is against the ball's way or across it."""
    ahead = (tilt[0] * way[0] + tilt[1] * way[1]) / speed
    strain = max(hypot(*tilt) ** 2 - max(ahead, 0) ** 2, 0) ** 0.5
    return _share(strain, SKID_TILTS) * 0.5


@cache
def _trail_colour(seam: Rgb) -> Rgb:
    return blend(seam, WHITE, 0.45)


def _share(value: float, ends: tuple[float, float]) -> float:
    return min(max((value - ends[0]) / (ends[1] - ends[0]), 0.0), 1.0)
