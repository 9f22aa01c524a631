"""A replay shown through the game's own camera, forward, backward or from any point."""

from dataclasses import replace
from types import UnionType

from game.camera.chase import Chase
from game.camera.easing import clamp, turn_toward, wrap
from game.camera.options import USUAL, CameraOptions
from game.camera.yaw import Bearing, turn
from game.level import built
from game.level.built import Level
from game.play.aftermath import Aftermath
from game.play.frame import Frame
from game.play.motion import LONGEST_FRAME
from game.play.track import Track
from game.sim.replay import Replay
from game.sim.simulation import Simulation

AFTERMATH_SECONDS = 1.5
YAW_RATE = 30  # steps a second: the yaw is not stored, so it is worked out again along the track
SETTLING_SECONDS = 1.0  # after a seek, the pitch and the arm are given this long to settle at once

_KINDS_OF: dict[type | UnionType, str] = {
    built.Goal: "goal",
    built.Artifact: "artifact",
    built.DashPad: "dash",
    built.Bumper: "bump",
    built.Switch: "switch",
    built.Section: "section",
    built.Hint: "hint",
    built.Crumble: "crack collapse",
    built.Breakable: "smash",
    built.Lobber | built.Boss: "lob stray splash",
    built.BombPad: "bomb blast",
    built.Flailer: "rise whirl swat",
    built.Guard: "stand walk run alert search wind_up shove clang knock daze rout",
    built.DiveRing: "dive",
    built.Boss: "roar gape boss_hit boss_gone",
}
ELEMENT_OF = {kind: element for element, kinds in _KINDS_OF.items() for kind in kinds.split()}


class Playback:
    def __init__(
        self, simulation: Simulation, replay: Replay, options: CameraOptions = USUAL
    ) -> None:
        self.options = options
        self.level_changed = replay.level_hash != simulation.level.hash
        self.track = Track(fitted(replay, simulation.level))
        self.seconds = replay.seconds
        self._simulation = simulation
        heading = simulation.level.start_after(self.track.state_at(0.0).fired).heading
        self._bearings = [Bearing(wrap(heading))]
        self.seek(0.0)

    @property
    def over(self) -> bool:
        return self.time >= self.seconds + (AFTERMATH_SECONDS if self.track.replay.outcome else 0)

    def seek(self, time: float) -> None:
        self.time = clamp(time, self.track.begins, self.seconds)
        self._chase = Chase(self._simulation)
        self._aftermath: Aftermath | None = None
        self.frame = self._on_track(SETTLING_SECONDS)

    def advance(self, seconds: float) -> Frame:
        if self._aftermath and seconds >= 0:
            self.time += seconds
            self.frame = Frame(*self._aftermath.advance(min(seconds, LONGEST_FRAME)))
            return self.frame
        before = min(self.time, self.seconds)
        self.time = clamp(before + seconds, self.track.begins, self.seconds)
        events = self.track.events_between(before, self.time)
        self.frame = self._on_track(abs(seconds))._replace(events=events)
        return self.frame

    def _on_track(self, seconds: float) -> Frame:
        moment = self.track.moment_at(self.time)
        view = self._chase.advance(moment, self._yaw(), self.options, seconds)
        self._aftermath = None
        if moment.outcome:
            last = self.track.state_at(self.time)
            self._aftermath = Aftermath(
                self._simulation, last, moment, view, self._chase, self.options
            )
        return Frame(moment, view)

    def _yaw(self) -> float:
        step, share = divmod(self.time * YAW_RATE, 1)
        bearings = self._bearings
        while len(bearings) < step + 2:
            state = self.track.state_at(len(bearings) / YAW_RATE)
            bearings.append(turn(bearings[-1], state, 0.0, self.options.turn_speed, 1 / YAW_RATE))
        return turn_toward(bearings[int(step)].yaw, bearings[int(step) + 1].yaw, share)


def fitted(replay: Replay, level: Level) -> Replay:
    """The replay without whatever names an element that this level does not have."""

    def has(index: int | None, kind: str) -> bool:
        if index is None:
            return kind not in ELEMENT_OF
        return index < len(level.elements) and isinstance(
            level.elements[index], ELEMENT_OF.get(kind, object)
        )

    return replace(
        replay,
        fired_before=tuple(index for index in replay.fired_before if has(index, "switch")),
        events=tuple(event for event in replay.events if has(event.element, event.kind)),
    )
