"""One stay in a level: the fly-around, then attempt after attempt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.camera.chase import Chase
from game.camera.options import USUAL, WIDESCREEN, CameraOptions
from game.camera.shots import FlyAround, Highlight
from game.camera.view import Moment, View
from game.level.built import Artifact
from game.play.aftermath import Aftermath
from game.play.frame import Frame
from game.play.motion import LONGEST_FRAME
from game.play.phase import Phase
from game.play.preview import preview_if_unseen
from game.play.roll import Roll, Stick
from game.sim.simulation import Simulation
from game.sim.state import Event, State, Target
from game.store.attempt import Circumstances, Ending, FinishedAttempt

FALLEN_SECONDS = 0.8
BEAT_SECONDS = 0.35
RETRY_BEAT_SECONDS = 0.07
RESUME_BEAT_SECONDS = 0.2  # after a highlight
SLOW_MOTION = 0.4
CENTRED = (0.0, 0.0)

Scene = Callable[[float], tuple[Moment, View]]  # given a frame's seconds


class Drop(NamedTuple):
    """A way into a level other than its start. An attempt from one sets no record."""

    state: State
    yaw: float


class Visit:
    def __init__(
        self,
        simulation: Simulation,
        circumstances: Circumstances,
        options: CameraOptions = USUAL,
        *,
        aspect: float = WIDESCREEN,
        fly_around: bool = True,
        script: Sequence[Target] | None = None,
    ) -> None:
        self.level = simulation.level
        self.circumstances = circumstances
        self.options = options
        self.aspect = aspect
        self.script = script  # stored targets that drive every attempt in place of the stick
        self.drop: Drop | None = None  # where every retry begins, in place of the level's start
        self.attempts = 1
        self.falls = 0
        self.last_attempt: FinishedAttempt | None = None
        self._simulation = simulation
        self._artifacts = frozenset(self.level.indices_of(Artifact))
        self._previewed: set[int] = set()
        self._finished: list[FinishedAttempt] = []
        self._spawned = False
        self._begin(simulation.spawn(), self.level.start.heading, BEAT_SECONDS)
        if fly_around:
            self._fly_around()

    @property
    def state(self) -> State:
        return self._roll.state

    @property
    def yaw(self) -> float:
        return self._roll.yaw

    @property
    def time_left(self) -> float:
        return max(0.0, self.level.time_limit - self.state.time)

    @property
    def holds_artifact(self) -> bool:
        return not self._artifacts.isdisjoint(self.state.spent)

    @property
    def sets_records(self) -> bool:
        carried_over = any(firing.time is None for firing in self.state.fired)
        return not (carried_over or self._assists or self.circumstances.assists)

    def advance(
        self,
        seconds: float,
        stick: Stick = CENTRED,
        nudge: Stick = CENTRED,
        *,
        rewind: bool = False,
        slow: bool = False,
    ) -> Frame:
        seconds = self._pass(min(seconds, LONGEST_FRAME))
        events: list[Event] = []
        if rewind and self.phase in (Phase.ROLLING, Phase.FALLEN):
            self._rewind(seconds)
        elif self.phase is Phase.ROLLING:
            if slow:
                self._assists.add("slow_motion")
            self._roll.script, self._roll.turn_speed = self.script, self.options.turn_speed
            events = self._roll.advance(seconds * (SLOW_MOTION if slow else 1), stick, nudge[0])
        self._nudge_up = nudge[1]
        moment, view = self._scene(seconds)
        if self.phase is Phase.ROLLING:
            self._react(events, moment, view)
        spawned, self._spawned = self._spawned, False
        self.frame = Frame(moment, view, tuple(events), self._hand_out(), spawned)
        return self.frame

    def skip(self) -> None:
        """Ends the fly-around or a highlight."""
        if self.phase in (Phase.FLY_AROUND, Phase.HIGHLIGHT):
            self._move_on()

    def retry(self, fresh: bool = False) -> None:
        """Starts again at once. A fresh start, like one after a goal, forgets the switches."""
        self._break_off("retry")
        self._respawn(RETRY_BEAT_SECONDS, fresh or self.phase is Phase.CLEARED)

    def carry_on(self, drop: Drop) -> None:
        """Begins one attempt from there."""
        self._break_off("retry")
        self.attempts += self._roll.begun
        self._begin(drop.state, drop.yaw, BEAT_SECONDS)
        self._assists.add("dropped")

    def leave(self) -> tuple[FinishedAttempt, ...]:
        """The attempt that this breaks off, and any that no frame has reported yet."""
        self._break_off("quit")
        return self._hand_out()

    def _enter(self, phase: Phase, scene: Scene, lasting: float = inf) -> None:
        self.phase, self.phase_seconds = phase, 0.0
        self._scene, self._lasting = scene, lasting

    def _pass(self, seconds: float) -> float:
        """Leaves the phases that run out in this frame. Returns the time spent in the last."""
        while (left := self._lasting - self.phase_seconds) <= seconds:
            seconds -= left
            self._move_on()
        self.phase_seconds += seconds
        return seconds

    def _move_on(self) -> None:
        match self.phase:
            case Phase.FLY_AROUND:
                self._enter(Phase.BEAT, self._chasing, BEAT_SECONDS)
                self._spawned = True
            case Phase.HIGHLIGHT:
                self._enter(Phase.BEAT, self._chasing, RESUME_BEAT_SECONDS)
            case Phase.BEAT:
                self._enter(Phase.ROLLING, self._chasing)
            case Phase.FALLEN:
                self._respawn(BEAT_SECONDS, fresh=False)

    def _chasing(self, seconds: float) -> tuple[Moment, View]:
        moment = self._roll.moment()
        return moment, self._chase.advance(moment, self.yaw, self.options, seconds, self._nudge_up)

    def _fly_around(self) -> None:
        moment = self.frame.moment
        shot = FlyAround(self.level, moment, self.frame.view, self.aspect)
        self._enter(Phase.FLY_AROUND, lambda dt: (moment, shot.advance(moment, dt)), shot.seconds)
        self.frame = Frame(*self._scene(0.0))

    def _react(self, events: list[Event], moment: Moment, view: View) -> None:
        if outcome := self.state.outcome:
            self._finish(outcome)
            after = Aftermath(self._simulation, self.state, moment, view, self._chase, self.options)
            if outcome == "goal":
                self._enter(Phase.CLEARED, after.advance)
            else:
                self.falls += 1
                self._enter(Phase.FALLEN, after.advance, FALLEN_SECONDS)
            return
        for kind, _, _, index, _ in events:
            if kind == "switch" and index is not None and index not in self._previewed:
                self._previewed.add(index)
                if preview := preview_if_unseen(
                    self.level, index, moment, view, self.aspect, self._simulation
                ):
                    self._enter(Phase.HIGHLIGHT, preview.advance, Highlight.seconds)

    def _rewind(self, seconds: float) -> None:
        if self._roll.begun:
            self._assists.add("rewind")
        self._roll.rewind(seconds)
        if self.phase is Phase.FALLEN:
            self._reported = False
            self._enter(Phase.ROLLING, self._chasing)

    def _respawn(self, beat: float, fresh: bool) -> None:
        if self.drop:
            self.carry_on(self.drop)
            return
        last = self.state
        fired = () if fresh else self.level.lasting(last.fired)
        kept = frozenset() if fresh else self._artifacts & last.spent
        start = self.level.start_after(fired)
        first = self._simulation.spawn([firing.switch for firing in fired])
        self.attempts += self._roll.begun
        self._begin(first._replace(spent=first.spent | kept), start.heading, beat)

    def _begin(self, first: State, yaw: float, beat: float) -> None:
        self._roll = Roll(self._simulation, self.circumstances.level_id, first, yaw)
        self._chase = Chase(self._simulation)
        self._assists: set[str] = set()
        self._nudge_up = 0.0
        self._reported = False
        self._spawned = True
        self._enter(Phase.BEAT, self._chasing, beat)
        self.frame = Frame(*self._scene(0.0))

    def _break_off(self, ending: Ending) -> None:
        if self._roll.begun and not self._reported:
            self._finish(ending)

    def _finish(self, ending: Ending) -> None:
        assists = self.circumstances.assists | self._assists
        self.last_attempt = FinishedAttempt(
            self.level,
            replace(self.circumstances, assists=assists),
            ending,
            self.state,
            self._roll.replay(),
            self.holds_artifact,
        )
        self._finished.append(self.last_attempt)
        self._reported = True

    def _hand_out(self) -> tuple[FinishedAttempt, ...]:
        finished = tuple(self._finished)
        self._finished.clear()
        return finished
