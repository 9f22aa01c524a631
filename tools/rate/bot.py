"""An imperfect player.

It knows its line by heart and tilts as it practised. It sees the ball late, guesses from its own
recent tilts where that must be by now, and corrects toward the line with an unsteady hand.
"""

from collections import deque
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from game.level.space import ZERO, Vec3, along
from game.sim.feel import GRAVITY, MATERIALS
from game.sim.state import TICK, State, Target
from game.sim.tilt import target_toward
from tools.rate.line import Line, Mark
from tools.rate.skills import Skill
from tools.steering import FULL_PULL

DECISION_TICKS = 10
_STEP = DECISION_TICKS * TICK

_PULL, _DAMPING = 9.0, 5.5  # m/s² for each metre, and each m/s, off the line
_KEEPING_PLACE = 0.15  # share of its lead along the line that it accepts at each decision
_HURRY, _MOST_HURRY = 2.0, 0.35  # extra pace for each second behind the movers' beat, and its cap
_MOST_SHEDDING = 25.0  # m/s² for each metre
_BLURRING_SPEED = 10.0  # m/s at which it misjudges twice as much
_LOST_METRES, _LOST_SECONDS = 3.0, 3.0  # that far off its line for that long, it retries


class Wander:
    """Noise that drifts, with a standard deviation of 1."""

    def __init__(self, random: Random, seconds: float) -> None:
        self._gauss, self._kept = random.gauss, exp(-_STEP / seconds)
        self._value = random.gauss()

    def __call__(self) -> float:
        self._value = self._value * self._kept + self._gauss() * sqrt(1 - self._kept**2)
        return self._value


class Memory(NamedTuple):
    """One decision. Vectors on the level are complex numbers: east, and north times 1j."""

    position: complex
    velocity: complex
    meant: complex  # the line's velocity
    correction: complex  # m/s²


class Bot:
    def __init__(self, line: Line, skill: Skill, random: Random) -> None:
        self._line, self._skill = line, skill
        self._tremor = Wander(random, 0.3), Wander(random, 0.3)
        self._slip = Wander(random, 0.4), Wander(random, 0.4)
        self._blur = Wander(random, 0.8), Wander(random, 0.8)
        self._offbeat = Wander(random, 3.0)
        self._unseen: deque[Memory] = deque(maxlen=round(skill.delay / _STEP))
        self._phase, self._pace = 0.0, 1.0  # seconds into the line, and its rate
        self._lost_for = 0.0

    @property
    def lost(self) -> bool:
        return self._lost_for > _LOST_SECONDS

    def decide(self, state: State) -> Target:
        skill, mark = self._skill, self._mark(state)
        over_floor = _flat(mark.velocity)
        meant = over_floor * self._pace + _flat(mark.carried)
        position, surplus = self._guess(state, meant)
        position += _noise(self._blur) * skill.blur * (1 + abs(over_floor) / _BLURRING_SPEED)
        error = position - _flat(mark.position)
        lead = (error * over_floor.conjugate()).real / (abs(over_floor) ** 2 + 4)  # seconds

        pull = FULL_PULL * (MATERIALS[state.floor.surface].pull if state.floor else 1.0)
        practised = complex(*mark.shares)
        shed = _shedding(state, mark) * error
        wanted = practised - (_PULL * error + _DAMPING * surplus + shed) / pull
        wanted /= max(1.0, abs(wanted))
        memory = Memory(
            _flat(state.position), _flat(state.velocity), meant, (wanted - practised) * pull + shed
        )
        self._unseen.append(memory)
        self._advance(state, lead, mark.normal is None)
        astray = abs(error) > _LOST_METRES or self._phase > self._line.seconds
        stalled = abs(surplus + meant) < 0.3 and abs(surplus) > 1.5
        self._lost_for = self._lost_for + _STEP if astray or stalled else 0.0

        given = (
            wanted * (1 + _noise(self._slip) * skill.slip / 2) + _noise(self._tremor) * skill.tremor
        )
        return target_toward(given.real, given.imag)

    def _mark(self, state: State) -> Mark:
        line = self._line
        goal = line.states[-1].goal
        if self._phase < line.seconds + 0.3 or goal is None:
            mark = line.mark(self._phase, state, DECISION_TICKS)
            overrun = max(0.0, self._phase - line.seconds)
            return mark._replace(position=along(mark.position, mark.velocity, overrun))
        # It has missed the gate, and goes back for it.
        gate = line.level.elements[goal]
        at = line.level.rigs[gate.rig].pose(state.time, state.fired).apply(gate.pose.position)
        return Mark(at, ZERO, ZERO, (0.0, 0.0), None)

    def _guess(self, state: State, meant: complex) -> tuple[complex, complex]:
        """Where the ball must be by now, and by how much its velocity exceeds the line's."""
        if not self._unseen:
            return _flat(state.position), _flat(state.velocity) - meant
        seen = self._unseen[0]
        position, surplus = seen.position, seen.velocity - seen.meant
        for memory in self._unseen:
            surplus += memory.correction * _STEP
            position += (memory.meant + surplus) * _STEP
        return position + (meant - seen.meant) * _STEP / 2, surplus

    def _advance(self, state: State, lead: float, airborne: bool) -> None:
        self._phase += _STEP * self._pace + max(-_STEP, min(_STEP, lead * _KEEPING_PLACE))
        beat = state.time + _STEP + self._offbeat() * self._skill.offbeat
        hurry = 0.0 if airborne or not self._line.has_timing else _HURRY * (beat - self._phase)
        self._pace = 1 + max(-_MOST_HURRY, min(_MOST_HURRY, hurry))


def _shedding(state: State, mark: Mark) -> float:
    """How hard a ridge pulls the ball on, for each metre off the line. Anyone can see a ridge."""
    if state.floor is None or mark.normal is None:
        return 0.0
    off = _flat(state.position) - _flat(mark.position)
    slope = _flat(state.floor.normal) - _flat(mark.normal)
    pull = GRAVITY * (slope * off.conjugate()).real / (abs(off) ** 2 + 0.02)
    return max(0.0, min(_MOST_SHEDDING, pull))


def _flat(vector: Vec3) -> complex:
    return complex(vector[0], vector[1])


def _noise(pair: tuple[Wander, Wander]) -> complex:
    return complex(pair[0](), pair[1]())
