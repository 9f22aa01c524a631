"""One attempt as it is played: stick and yaw to a target, then a tick, then the record."""

from collections.abc import Sequence

from game.camera.easing import turn_toward, wrap
from game.camera.view import Moment
from game.camera.yaw import Bearing, turn
from game.play.motion import Motion
from game.play.past import Instant, Past, Steering
from game.sim.recording import Recorder
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.sim.state import Event, State, Target
from game.sim.tilt import target_for

Stick = tuple[float, float]

REWIND_SPEED = 2  # times real time


class Roll:
    def __init__(self, simulation: Simulation, level_id: str, first: State, yaw: float) -> None:
        self.turn_speed = 1.0
        self.script: Sequence[Target] | None = None  # stored targets, which overrule the stick
        self._simulation = simulation
        self._first_tick = first.tick
        self._motion = Motion(simulation.level, first)
        self._bearing = Bearing(wrap(yaw))
        self._yaw_before = self._bearing.yaw
        self._newest: Target | None = None
        self._recorder = Recorder(level_id, simulation.level.hash, first)
        self._past = Past((first, self._bearing))

    @property
    def state(self) -> State:
        return self._motion.state

    @property
    def begun(self) -> bool:
        return self.state.tick > self._first_tick

    @property
    def yaw(self) -> float:
        """The camera's, at the instant that is drawn."""
        return turn_toward(self._yaw_before, self._bearing.yaw, self._motion.share)

    def moment(self) -> Moment:
        return self._motion.moment(self._newest)

    def replay(self) -> Replay:
        return self._recorder.replay()

    def advance(self, seconds: float, stick: Stick, nudge: float = 0.0) -> list[Event]:
        """Runs the ticks that a frame is due, or as many as come before the attempt's end."""
        events: list[Event] = []
        motion = self._motion
        for _ in range(motion.due(seconds)):
            events += self.tick(stick, nudge)
            if motion.state.outcome:
                motion.hold_at(motion.state)
                break
        motion.spin(seconds)
        if self.script is None:
            self._newest = target_for(stick, self._yaw_before)
        return events

    def tick(self, stick: Stick, nudge: float = 0.0) -> tuple[Event, ...]:
        before = self._motion.state
        self._yaw_before = self._bearing.yaw
        if self.script is None:
            target = target_for(stick, self._yaw_before)
        else:
            target = self.script[before.tick] if before.tick < len(self.script) else (0, 0)
        state, events = self._simulation.step(before, target)
        self._bearing = turn(self._bearing, state, nudge, self.turn_speed)
        self._motion.move_to(state)
        self._recorder.add(target, state, events)
        if not state.outcome:
            self._past.add((target, nudge), (state, self._bearing))
        return events

    def rewind(self, seconds: float) -> None:
        ticks = self._motion.due(seconds) * REWIND_SPEED
        state, self._bearing = self._past.back(ticks, self._step_again)
        self._motion.hold_at(state)
        self._motion.spin(-seconds * REWIND_SPEED)
        self._yaw_before = self._bearing.yaw
        self._recorder.rewind(state)

    def _step_again(self, instant: Instant, steering: Steering) -> Instant:
        (before, bearing), (target, nudge) = instant, steering
        state, _ = self._simulation.step(before, target)
        return state, turn(bearing, state, nudge, self.turn_speed)
