"""The path of a replay, read from its keyframes alone, so that it is the same everywhere."""

from bisect import bisect_right
from collections import deque
from itertools import accumulate, pairwise

from game.camera.easing import clamp
from game.camera.view import Moment
from game.level.built import Firing
from game.level.space import UNTURNED, ZERO, Vec3, along, lerp, scale, sub
from game.play.likely_floor import likely_footing
from game.play.motion import between_tilts, spun
from game.sim.deeds import noted
from game.sim.replay import Keyframe, Replay
from game.sim.state import TICK, TICK_RATE, Event, State

KEPT_STORIES = 64  # so that a short step back does not read every event again


class Track:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.begins = replay.keyframes[0].tick / TICK_RATE  # a dropped ball starts late
        self.seconds = replay.seconds
        self._ticks = [keyframe.tick for keyframe in replay.keyframes]
        self._event_ticks = [event.tick for event in replay.events]
        self._artifacts = [event for event in replay.events if event.kind == "artifact"]
        before = tuple(Firing(switch, None) for switch in replay.fired_before)
        self._unplayed = State(0, ZERO, ZERO, ZERO, fired=before)
        self._stories = deque([self._unplayed], KEPT_STORIES)  # after each of the latest events
        self._told = 0
        self._turns = list(
            accumulate(
                pairwise(replay.keyframes),
                lambda turn, pair: spun(
                    turn, _mean_spin(*pair), (pair[1].tick - pair[0].tick) * TICK
                ),
                initial=UNTURNED,
            )
        )

    def state_at(self, time: float) -> State:
        """As much of the simulation's state as the keyframes and events tell."""
        tick, before, after, _ = self._around(time)
        span = after.tick - before.tick
        share = (tick - before.tick) / span if span else 0.0
        position = _curve(before, after, share)
        velocity = lerp(before.velocity, after.velocity, share)
        spin = lerp(before.spin, after.spin, share)
        footing = None
        if (before if share < 0.5 else after).on_floor:
            acceleration = scale(sub(after.velocity, before.velocity), TICK_RATE / max(span, 1))
            footing = likely_footing(round(tick), position, velocity, acceleration, spin)
        story = self._story_at(tick)
        return State(
            round(tick),
            position,
            velocity,
            spin,
            between_tilts(before.tilt, after.tilt, share),
            footing,
            fired=story.fired,
            spent=story.spent,
            outcome=self.replay.outcome if time >= self.seconds else None,
            deeds=story.deeds,
            foe=story.foe,
            rode=story.rode,
        )

    def moment_at(self, time: float) -> Moment:
        state = self.state_at(time)
        tick, before, after, index = self._around(time)
        return Moment(
            tick / TICK_RATE,
            state.position,
            state.velocity,
            spun(self._turns[index], _mean_spin(before, after), (tick - before.tick) * TICK),
            state.tilt,
            state.floor,
            state.fired,
            any(event.tick <= tick for event in self._artifacts),
            state.outcome,
            state.deeds,
            state.foe,
        )

    def events_between(self, start: float, end: float) -> tuple[Event, ...]:
        """Those after `start`, up to and including `end`."""
        first, last = (
            bisect_right(self._event_ticks, time, key=lambda tick: tick / TICK_RATE)
            for time in (start, end)
        )
        return self.replay.events[first:last]

    def _story_at(self, tick: float) -> State:
        """What the events until then left behind."""
        due, stories = bisect_right(self._event_ticks, tick), self._stories
        if self._told - due >= len(stories):
            stories.clear()
            stories.append(self._unplayed)
            self._told = 0
        for event in self.replay.events[self._told : due]:
            stories.append(noted(stories[-1], event))
        self._told = max(self._told, due)
        return stories[due - self._told - 1]

    def _around(self, time: float) -> tuple[float, Keyframe, Keyframe, int]:
        keyframes = self.replay.keyframes
        last = self._ticks[-1]
        tick = last if time >= self.seconds else clamp(time * TICK_RATE, self._ticks[0], last)
        index = bisect_right(self._ticks, tick) - 1
        return tick, keyframes[index], keyframes[min(index + 1, len(keyframes) - 1)], index


def _mean_spin(before: Keyframe, after: Keyframe) -> Vec3:
    return lerp(before.spin, after.spin, 0.5)


def _curve(before: Keyframe, after: Keyframe, share: float) -> Vec3:
    """The cubic that meets both keyframes with their velocities."""
    seconds = (after.tick - before.tick) * TICK
    rest = 1 - share
    point = lerp(before.position, after.position, share * share * (3 - 2 * share))
    point = along(point, before.velocity, seconds * share * rest * rest)
    return along(point, after.velocity, -seconds * share * share * rest)
