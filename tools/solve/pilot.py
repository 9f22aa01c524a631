"""Steers the ball the way that a guide points, in a given style."""

from math import dist, hypot, sqrt
from typing import NamedTuple

from game.level.built import BALL_RADIUS
from game.level.space import Vec3, add, along, lerp, sub
from game.sim.feel import GRAVITY
from game.sim.state import State
from game.sim.tilt import FULL_TARGET
from tools.solve.actors import charge, dodge
from tools.solve.atlas.links import Leap
from tools.solve.atlas.track import LAYER, LAYER_TICKS
from tools.solve.guide import Guide
from tools.steering import Flat, onward, shares_for

_AIM_TIMES = (0.5, 0.75, 1.0)  # shares of the style's foresight
_PLAN_MOVES = 14
_SLACK = 90  # ticks that a leap may take beyond its plan


class Style(NamedTuple):
    pace: float = 1.0  # against the guide's
    foresight: float = 0.55  # seconds
    lean: Flat = (0.0, 0.0)  # shares of full tilt, added
    heed: float = 1.0  # how much the guide counts: at 0 only the lean is left
    pump: float = 0.0  # if set, the share of full tilt along the ball's motion, as on a swing
    dash: float = 1.0  # a leap's speed, against the guide's


class Leaping(NamedTuple):
    leap: Leap
    landing: int  # place
    until: int  # tick
    away: bool = False  # past the edge or the pad


class Pilot:
    def __init__(self, guide: Guide, leaping: Leaping | None) -> None:
        self.guide, self.leaping = guide, leaping
        self._ground = guide.atlas.ground

    def shares(self, state: State, place: int | None, style: Style) -> Flat:
        """The tilt for the next few ticks. `place` is where the ball stands, if it does."""
        self._finish_leap(state, place)
        if style.pump:
            x, y = onward(state, style.pump)
            return x / FULL_TARGET + style.lean[0], y / FULL_TARGET + style.lean[1]
        if self.leaping is None:
            place = self._beneath(state) if place is None else place
            if place is None:
                return style.lean
            east, north = charge(self.guide.aims[0], state) or self._following(state, place, style)
        if self.leaping is not None:
            east, north = self._leaping(state, self.leaping, style)
        elif state.deeds and (away := dodge(self._ground.level, state)):
            east, north = 0.3 * east + 0.7 * away[0], 0.3 * north + 0.7 * away[1]
        return east * style.heed + style.lean[0], north * style.heed + style.lean[1]

    def _beneath(self, state: State) -> int | None:
        """For a ball that is bouncing, the nearest place on the floor that it left."""
        piece = self._ground.by_body.get(state.footing.body) if state.footing else None
        if piece is None or state.footing is None:
            return None
        x, y, _ = along(state.position, state.velocity, 0.05)
        pose = self._ground.level.rigs[piece.rig].pose(state.time, state.fired)
        below = pose.undo((x, y, min(state.position[2], state.footing.point[2] + BALL_RADIUS)))
        gap, place = piece.skin.places.tree.query(below)
        return int(place) + piece.first if gap < 3 else None

    def _following(self, state: State, place: int, style: Style) -> Flat:
        ground, guide = self._ground, self.guide
        layer = ground.layer(state.tick)
        path, arrives, waits, room = [place], False, False, ground.clearance.item(place)
        while len(path) <= _PLAN_MOVES:
            move = guide.move(layer + len(path) - 1 if ground.layers > 1 else 0, path[-1])
            if move is None:
                arrives = guide.value(layer, path[-1]) < float("inf")
                break
            if move.leap is not None:
                if len(path) <= 2 and state.floor is not None:
                    until = state.tick + move.layers * LAYER_TICKS + _SLACK
                    self.leaping = Leaping(move.leap, move.place, until)
                break
            waits = waits or move.place == path[-1] or not ground.piece_of(move.place).track.still
            path.append(move.place)
            if len(path) < 7:
                room = min(room, ground.clearance.item(move.place))
        # Among movers the guide's own timing matters; elsewhere, the room that there is.
        pace = style.pace**0.4
        if not waits:
            pace = style.pace * min(1.0, 0.45 + 0.6 * room, self._straightness(path[:9:2], state))

        (x, y, _), (vx, vy, _) = state.position, state.velocity
        if len(state.supports) > 1 and hypot(vx, vy) < 1.5 and not waits:
            pace = min(pace, 0.3)  # it is held up at a corner, aiming at what lies round it
        east = north = weights = 0.0
        for share in _AIM_TIMES:
            ahead = style.foresight * share
            aim = self._along(path, ahead * pace / LAYER, state, ahead, arrives)
            weight = ahead * ahead / 2
            east += (aim[0] - x - vx * ahead) * weight
            north += (aim[1] - y - vy * ahead) * weight
            weights += weight * weight
        return shares_for(state, east / weights, north / weights)

    def _straightness(self, path: list[int], state: State) -> float:
        """Less than 1 before a bend. Looking too far round one would steer into its wall."""
        points = [self._ground.position(place, state.time) for place in path]
        walked = sum(map(dist, points, points[1:]))
        return max(0.35, (dist(points[0], points[-1]) / walked) ** 2 + 0.1) if walked else 1.0

    def _along(
        self, path: list[int], moves: float, state: State, ahead: float, arrives: bool
    ) -> Vec3:
        """The point so many moves along the path, where it will be in `ahead` seconds."""
        ground, time = self._ground, state.time + ahead
        whole = int(moves)
        if whole + 1 < len(path):
            a, b = ground.position(path[whole], time), ground.position(path[whole + 1], time)
            return lerp(a, b, moves - whole)
        end = ground.position(path[-1], time)
        if not arrives:
            return end
        spots = (ground.carried(aim.rig, aim.pose.position, time) for aim in self.guide.aims)
        spot = min(spots, key=lambda spot: dist(spot, end))
        # A little beyond it, so that the ball rolls through rather than creeps up.
        x, y, _ = sub(spot, state.position)
        return along(spot, (x, y, 0.0), self.guide.follow_through / max(hypot(x, y), 0.1))

    def _finish_leap(self, state: State, place: int | None) -> None:
        leaping = self.leaping
        if leaping is None:
            return
        landing = self._ground.position(leaping.landing, state.time)
        if leaping.leap.is_jump:
            landed = leaping.away and place is not None and state.floor is not None
            over = landed and dist(state.position, landing) < self._span(leaping, state) / 2
        else:
            over = dist(state.position, landing) < 2.5
        if over or (state.tick > leaping.until and place is not None):
            self.leaping = None

    def _span(self, leaping: Leaping, state: State) -> float:
        leap, ground = leaping.leap, self._ground
        through = ground.carried(leap.rig, leap.through, state.time)
        return max(2.0, dist(through, ground.position(leaping.landing, state.time)))

    def _leaping(self, state: State, leaping: Leaping, style: Style) -> Flat:
        leap, ground = leaping.leap, self._ground
        through = ground.carried(leap.rig, leap.through, state.time)
        dx, dy, _ = sub(
            ground.carried(leap.rig, add(leap.through, leap.direction), state.time), through
        )
        size = max(hypot(dx, dy), 1e-6)
        dx, dy = dx / size, dy / size
        x, y, z = sub(state.position, through)
        if not leaping.away and x * dx + y * dy > 0:
            self.leaping = leaping = leaping._replace(away=True)
        if leaping.away and leap.throttle is not None:
            east, north = onward(state, leap.throttle)
            return east / FULL_TARGET, north / FULL_TARGET
        if leaping.away and state.floor is None:
            return self._falling(state, leaping.landing)
        vx, vy, vz = sub(state.velocity, state.floor.velocity) if state.floor else state.velocity
        wanted = sqrt(max(1.0, (leap.speed * style.dash) ** 2 - 1.8 * GRAVITY * z))
        forward = vx * dx + vy * dy
        faster = 8 * (wanted - (hypot(forward, vz) if forward > 0 else forward))
        rightward = -16 * (x * dy - y * dx) - 7 * (vx * dy - vy * dx)
        faster = max(-12.0, min(12.0, faster))
        return shares_for(state, faster * dx + rightward * dy, faster * dy - rightward * dx)

    def _falling(self, state: State, landing: int) -> Flat:
        (x, y, z), (vx, vy, vz) = state.position, state.velocity
        drop = z - self._ground.position(landing, state.time)[2]
        left = max(0.15, (vz + sqrt(max(0.0, vz * vz + 2 * GRAVITY * drop))) / GRAVITY)
        aim = self._ground.position(landing, state.time + left)
        gain = 2 / left**2
        return shares_for(state, (aim[0] - x - vx * left) * gain, (aim[1] - y - vy * left) * gain)
