"""A guard's state machine.

patrol ─sees─▶ alert ─▶ chase ─near─▶ wind_up ─▶ shove ─▶ daze ─▶ chase
   ▲                      │loses it           rammed ─▶ knock ─▶ daze, or rout
   └─────── search ◀──────┘
"""

from collections.abc import Iterator
from math import dist

from game.level.built import HAZARDS, Guard
from game.level.space import UP, Vec3, along, encloses
from game.sim.elements import guard_gait as gait
from game.sim.elements.guard_gait import RADIUS, SPEEDS, THOUGHT, bearing, toward, turn_between
from game.sim.elements.rule import BEAT_TICKS, Turn
from game.sim.state import DeedKind, Event, Mind

# Each pair is at a skill of 0 and of 1.
_NOTICING = (0.7, 0.1)  # seconds
_STARTLED = (0.7, 0.2)
_WINDING_UP = (1.0, 0.45)
_DAZED = (1.8, 0.8)
_TURN_RATE = (100.0, 240.0)  # degrees a second

_SHOVING, _KNOCKED, _PURSUING_BLIND = 0.3, 0.55, 1.0  # seconds
_VIEW, _ALERT_VIEW = 60.0, 110.0  # degrees to either side
_ON_COURSE, _TAKING_AIM = 35.0, 15.0  # degrees off its target
_SHOVE_RANGE = 3.0  # m
_ARRIVED = 0.3
_EYES, _SHINS = 1.2, 0.25  # m above the floor


def think(guard: Guard, turn: Turn) -> Iterator[Event | Mind]:
    its_beat = (turn.state.tick // BEAT_TICKS + turn.element) % gait.THOUGHT_BEATS == 0
    if its_beat and turn.element not in turn.state.spent:
        yield from _Thought(guard, turn).acts()


class _Thought:
    def __init__(self, guard: Guard, turn: Turn) -> None:
        self._guard, self._turn, self._mind = guard, turn, turn.mind
        self._ball = turn.state.position
        self._spot, self._heading = gait.whereabouts(guard.pose, turn.deeds, turn.state.time)
        self._doing = turn.deeds[-1].kind if turn.deeds else "stand"

    def acts(self) -> Iterator[Event | Mind]:
        after, doing = self._turn.after, self._doing
        if not self._turn.shown:
            yield from self._deed("stand")
        elif not self._is_floor(self._spot):
            yield from self._deed("rout")
        elif doing == "knock":
            heading = self._turn.deeds[-1].strength
            if after(_KNOCKED) or self._walled(heading, SPEEDS["knock"]):
                yield from self._deed("daze", heading)
                yield self._mind._replace(chasing=True, tally=0, spot=self._ball)
        elif doing == "shove":
            if after(_SHOVING) or not self._may_go(self._heading, SPEEDS["shove"]):
                yield from self._deed("daze")
        elif doing == "wind_up":
            if after(self._skilled(_WINDING_UP)):
                free = self._may_go(self._heading, SPEEDS["shove"])
                yield from self._deed("shove" if free else "daze")
        elif doing in ("alert", "daze") and not after(
            self._skilled(_STARTLED if doing == "alert" else _DAZED)
        ):
            return
        else:
            yield from self._chase() if self._mind.chasing else self._watch()

    def _watch(self) -> Iterator[Event | Mind]:
        guard, mind = self._guard, self._mind
        mind = mind._replace(tally=mind.tally + 1 if self._sees(_VIEW) else 0)
        target = guard.patrol[mind.leg]
        if mind.tally * THOUGHT >= self._skilled(_NOTICING):
            mind = mind._replace(chasing=True, tally=0, spot=self._ball)
            yield from self._deed("alert")
        elif self._doing == "search" and not self._turn.after(gait.SEARCH_SECONDS):
            pass
        elif dist(self._spot, target) > _ARRIVED:
            yield from self._go(target, "walk")
            aimed = abs(self._off(target)) < _TAKING_AIM
            if self._doing == "stand" and aimed and not self._may_go(self._heading, SPEEDS["walk"]):
                mind = mind._replace(leg=(mind.leg + 1) % len(guard.patrol))
        elif len(guard.patrol) > 1:
            mind = mind._replace(leg=(mind.leg + 1) % len(guard.patrol))
            yield from self._deed("stand")
        else:
            posted = gait.heading_of(guard.pose, (), 0.0)
            yield from self._deed("stand", self._turned(turn_between(self._heading, posted)))
        if mind != self._mind:
            yield mind

    def _chase(self) -> Iterator[Event | Mind]:
        seen, mind = self._sees(_ALERT_VIEW), self._mind
        mind = (
            mind._replace(tally=0, spot=self._ball) if seen else mind._replace(tally=mind.tally + 1)
        )
        near = dist(self._spot, mind.spot) < _SHOVE_RANGE
        if mind.tally * THOUGHT > _PURSUING_BLIND:
            mind = mind._replace(chasing=False, tally=0)
            yield from self._deed("search")
        elif seen and near and abs(self._off(mind.spot)) < _TAKING_AIM:
            yield from self._deed("wind_up", bearing(self._spot, mind.spot))
        else:
            yield from self._go(mind.spot, "run")
        yield mind

    def _go(self, target: Vec3, pace: DeedKind) -> Iterator[Event]:
        off = self._off(target)
        heading = self._turned(off)
        goes = abs(off) < _ON_COURSE and self._may_go(heading, SPEEDS[pace])
        return self._deed(pace if goes else "stand", heading)

    def _deed(self, kind: DeedKind, heading: float | None = None) -> Iterator[Event]:
        """Nothing, if it is doing just that already."""
        whole = round(self._heading if heading is None else heading) % 360
        if kind != self._doing or abs(turn_between(self._heading, whole)) > 1:
            yield self._turn.event(kind, self._spot, whole)

    def _skilled(self, ends: tuple[float, float]) -> float:
        return ends[0] + (ends[1] - ends[0]) * self._guard.skill

    def _off(self, target: Vec3) -> float:
        return turn_between(self._heading, bearing(self._spot, target))

    def _turned(self, off: float) -> float:
        most = self._skilled(_TURN_RATE) * THOUGHT
        return self._heading + max(-most, min(most, off))

    def _sees(self, view: float) -> bool:
        return (
            self._turn.awake
            and dist(self._spot, self._ball) < self._guard.sight
            and abs(self._off(self._ball)) < view
            and self._turn.hit(along(self._spot, UP, _EYES), self._ball)[1] is None
        )

    def _may_go(self, heading: float, speed: float) -> bool:
        area, step = self._guard.area, along(self._spot, toward(heading), speed * THOUGHT)
        going_back = not (self._mind.chasing or encloses(area, self._spot))
        return (
            (going_back or encloses(area, step))
            and self._is_floor(along(step, toward(heading), RADIUS))
            and self._is_floor(step)
            and not self._walled(heading, speed)
        )

    def _walled(self, heading: float, speed: float) -> bool:
        shins = along(self._spot, UP, _SHINS)
        ahead = along(shins, toward(heading), speed * THOUGHT + RADIUS)
        return self._turn.hit(shins, ahead)[1] is not None

    def _is_floor(self, spot: Vec3) -> bool:
        _, surface = self._turn.hit(along(spot, UP, _SHINS), along(spot, UP, -_SHINS))
        return surface is not None and surface not in HAZARDS
