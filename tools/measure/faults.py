"""Things that must never happen to the ball or the camera."""

from math import cos, dist, isfinite, radians, sin

from game.camera.options import WIDESCREEN
from game.play.drops import way_out
from game.play.frame import Frame
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE, Event, State, Target
from game.sim.tilt import target_toward
from tools.check.caution import spell_point

STILL_TICKS = 4 * TICK_RATE
STILL_DISTANCE = 0.1  # metres
ESCAPE_BEARINGS = range(0, 720, 135)  # each held for a second


class Fault(Exception):
    pass


class WatchedSimulation(Simulation):
    """Raises `Fault` in the tick where the ball does something impossible."""

    _rest: State | None = None  # where the ball was when it last moved

    def step(self, state: State, target: Target) -> tuple[State, tuple[Event, ...]]:
        after, events = super().step(state, target)
        if not all(map(isfinite, (*after.position, *after.velocity, *after.spin))):
            raise _ball_fault("became NaN", state)
        if not after.outcome:
            self._check_solids(state, after)
            self._check_freedom(after)
        return after, events

    def _check_solids(self, before: State, after: State) -> None:
        if before.fired != after.fired:
            return  # a part that has just appeared was not there to be passed through
        if self.clear_share(before.position, after.position, after.time, after.fired) < 1:
            raise _ball_fault("passed through a face", before)
        if after.tick % TICK_RATE == 0 and way_out(
            self.level, after.position, after.time, after.fired
        ):
            raise _ball_fault("is inside a solid", after)

    def _check_freedom(self, state: State) -> None:
        rest = self._rest
        if (
            not rest
            or rest.tick > state.tick
            or dist(rest.position, state.position) > STILL_DISTANCE
        ):
            self._rest = state
        elif state.tick - rest.tick >= STILL_TICKS:
            self._rest = state
            if not self._can_escape(state):
                raise _ball_fault("is stuck", state)

    def _can_escape(self, start: State) -> bool:
        state = start
        for bearing in map(radians, ESCAPE_BEARINGS):
            for _ in range(TICK_RATE):
                state, _events = super().step(state, target_toward(sin(bearing), cos(bearing)))
                if dist(start.position, state.position) > STILL_DISTANCE:
                    return True
        return False


def check_camera(simulation: Simulation, frame: Frame, aspect: float = WIDESCREEN) -> None:
    """A chase camera must be outside every solid, with the ball in its picture."""
    moment, view = frame.moment, frame.view
    where = f"at {moment.time:.2f} s, with the ball at {spell_point(moment.ball)}"
    if not all(map(isfinite, (*view.eye, view.yaw, view.pitch))):
        raise Fault(f"the camera became NaN {where}")
    if not view.follows_ball or moment.outcome not in (None, "goal"):
        return
    if not view.sees(moment.ball, moment.ball, aspect):
        raise Fault(f"the camera lost the ball {where}")
    eye = view.in_level(view.eye, moment.ball)
    if simulation.clear_share(moment.ball, eye, moment.time, moment.fired) < 1:
        if way_out(simulation.level, eye, moment.time, moment.fired):
            raise Fault(f"the camera is inside a solid {where}")
        if not view.ball_hidden:
            raise Fault(f"the ball is hidden, and not seen through, {where}")


def _ball_fault(what: str, state: State) -> Fault:
    return Fault(f"the ball {what} at {state.time:.2f} s, at {spell_point(state.position)}")
