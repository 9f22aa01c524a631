"""The movers and props of a level: where each is in a frame."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import dist, inf
from struct import Struct
from typing import NamedTuple

import numpy as np

from game.camera.view import Moment
from game.level.built import Artifact, Fired, Goal, Level
from game.level.space import AT_REST, Pose, Vec3
from game.render.crowd import LARGEST_EXACT, Crowd
from game.render.geometry.arrays import Flags
from game.render.props.company import Company
from game.render.props.model import ACT_SECONDS, Cue, Limb, Stance
from game.sim.deeds import deeds_of

LONGEST_STEP_S = 0.1  # after a longer jump in time, no mover of a crowd coasts

_SLOT = Struct("8f")  # a row of the slots
_AS_BUILT = Stance()


class Story(NamedTuple):
    """What has been fired, taken and won."""

    fired: Fired
    artifact_taken: bool
    won: bool


class Cast:
    def __init__(self, level: Level, company: Company) -> None:
        self._level, self._props = level, company.runs
        self.slots = np.zeros((company.slot_count, 8), np.float32)  # for a PoseTable
        self.slots[:, 7] = 1
        self._slot_bytes = self.slots.data.cast("B")

        self._riders: dict[int, list[int]] = {}
        for number in self._props:
            self._riders.setdefault(level.elements[number].rig, []).append(number)
        self._restless = {n for n, limb in self._limbs() if limb.restless or limb.roams}
        self.roams = any(limb.roams for _, limb in self._limbs())
        self.movers = [index for index, rig in enumerate(level.rigs) if rig.moves]
        # A mover that carries a prop never coasts, or the prop would slide about on it.
        bare = {body.rig: body.swept for body in level.bodies if body.rig not in self._riders}
        bare = {rig: bare[rig] for rig in self.movers if rig in bare}
        self._crowd = Crowd(list(bare), list(bare.values())) if len(bare) > LARGEST_EXACT else None
        self._exact = {rig for rig in self.movers if not (self._crowd and rig in bare)}

        self._heeding: dict[int, list[int]] = defaultdict(list)  # the rigs, by trigger
        for index, rig in enumerate(level.rigs):
            for trigger in rig.heeds:
                self._heeding[trigger].append(index)

        self._awake: dict[int, float] = {}  # until when each shown, exact mover may move
        self._lively: set[int] = set()  # the restless elements that are shown
        self._hidden_runs: set[int] = set()  # by their first slots
        self._rig_poses = [AT_REST] * len(level.rigs)
        self._shown = [True] * len(level.rigs)
        self._fired: list[Fired] = [()] * len(level.rigs)  # what bears on each rig's pose
        self._spent: set[int] = set()
        self._visible, self._travels = [False] * len(self.slots), self.travelling().tolist()
        self._events: dict[int, float] = {}  # the clock at each element's latest
        self.story: Story | None = None  # at the latest pose
        self.time = 0.0  # of the latest pose
        self.revision = 0  # counts the times that something fixed has been shown or hidden

    def travelling(self) -> Flags:
        """For each slot, whether it goes anywhere."""
        rigs, elements = self._level.rigs, self._level.elements
        limbs = [limb.roams or rigs[elements[number].rig].moves for number, limb in self._limbs()]
        return np.array([rig.moves for rig in rigs] + limbs)

    def still(self) -> Flags:
        """For each slot, whether it neither goes anywhere nor turns."""
        restless = [False] * len(self._level.rigs) + [limb.restless for _, limb in self._limbs()]
        still: Flags = ~(self.travelling() | np.array(restless))
        return still

    def cue(self, element: int, clock: float) -> None:
        self._events[element] = clock

    def rig_pose(self, rig: int) -> Pose:
        return self._rig_poses[rig]

    def pose(self, moment: Moment, clock: float) -> None:
        before, self.time = self.time, moment.time
        due = set(self._events)  # the elements whose props may have changed
        if due:
            self._events = {key: at for key, at in self._events.items() if clock - at < ACT_SECONDS}
        stirred: Iterable[int] = ()
        if (story := (moment.fired, moment.artifact_taken, moment.outcome == "goal")) != self.story:
            if self.story is None:
                due.update(self._props)
            stirred = self._stirred_by(moment.fired)
            self.story = Story(*story)
            due |= self._follow_story(moment, stirred)
        if self._crowd and (stirred or not 0 <= moment.time - before < LONGEST_STEP_S):
            due |= self._pose_rigs(range(len(self._shown)), moment)
            self._crowd.restart(self.slots, moment.time)
        elif stirred or moment.time != before:
            since = min(before, moment.time)
            moving = [rig for rig, until in self._awake.items() if since <= until]
            due |= self._pose_rigs({*moving, *stirred} if stirred else moving, moment)
            if self._crowd:
                self._pose_rigs(self._crowd.due(moment.ball), moment)
                self._crowd.coast(self.slots, moment.time)
        for number in due | self._lively:
            if number in self._props:
                self._pose_prop(number, moment, clock, whole=number in due)

    def _stirred_by(self, fired: Fired) -> Iterable[int]:
        """The rigs for which these firings may differ from those at the latest pose."""
        if self.story is None:
            return range(len(self._shown))
        old = self.story.fired
        news = fired[len(old) :] if fired[: len(old)] == old else old + fired
        return {rig for firing in news for rig in self._heeding[firing.switch]}

    def _follow_story(self, moment: Moment, stirred: Iterable[int]) -> set[int]:
        """Takes in what has fired. Gives the elements that it has spent, shown or hidden."""
        changed: set[int] = set()
        for index in stirred:
            rig, riders = self._level.rigs[index], self._riders.get(index, [])
            shown, self._fired[index] = rig.shown(moment.fired), rig.concerning(moment.fired)
            if shown != self._shown[index]:
                self._shown[index] = shown
                changed.update(riders)
            self._awake.pop(index, None)
            self._lively.difference_update(riders)
            if shown:
                self._lively |= self._restless.intersection(riders)
                if index in self._exact and (until := rig.still_after(moment.fired)) > -inf:
                    self._awake[index] = until
        was_spent, self._spent = self._spent, {firing.switch for firing in moment.fired}
        if moment.artifact_taken:
            self._spent.update(self._level.indices_of(Artifact))
        if moment.outcome == "goal" and (goals := self._level.indices_of(Goal)):
            self._spent.add(
                min(goals, key=lambda goal: dist(self._spot(goal, moment), moment.ball))
            )
        return changed | (self._spent ^ was_spent)

    def _spot(self, number: int, moment: Moment) -> Vec3:
        element = self._level.elements[number]
        carrier = self._level.rigs[element.rig].pose(moment.time, moment.fired)
        return carrier.apply(element.pose.position)

    def _pose_rigs(self, rigs: Iterable[int], moment: Moment) -> set[int]:
        """Gives the elements that they have moved."""
        moved: set[int] = set()
        time, poses = moment.time, self._rig_poses
        for rig in rigs:
            pose = self._level.rigs[rig].pose(time, self._fired[rig])
            if rig in self._riders and pose != poses[rig]:
                moved.update(self._riders[rig])
            poses[rig] = pose
            self._put(rig, pose, self._shown[rig])
        return moved

    def _pose_prop(self, number: int, moment: Moment, clock: float, whole: bool) -> None:
        """Only its restless limbs, unless `whole`."""
        element, runs = self._level.elements[number], self._props[number]
        if not self._shown[element.rig]:
            for run in runs:
                self._hide(run.limbs, element.pose)
            return
        place = self._rig_poses[element.rig].carrying(element.pose)
        since = min(clock - self._events.get(number, -inf), ACT_SECONDS)
        deeds = deeds_of(moment.deeds, number)
        cue = Cue(clock, since, number in self._spent, moment.time, deeds, place, moment.ball)
        for when, restless, limbs in runs:
            if not (restless or whole):
                continue
            if when is None or when(cue):
                self._act(limbs, cue)
            else:
                self._hide(limbs, place)

    def _hide(self, limbs: list[tuple[int, Limb]], place: Pose) -> None:
        if (first_slot := limbs[0][0]) not in self._hidden_runs:
            self._hidden_runs.add(first_slot)
            for slot, _ in limbs:
                self._put(slot, place, 0.0)

    def _act(self, limbs: list[tuple[int, Limb]], cue: Cue) -> None:
        place = cue.place
        self._hidden_runs.discard(limbs[0][0])
        for slot, limb in limbs:
            stance = limb.act(cue) if limb.act else _AS_BUILT
            pose, size = stance.pose, stance.size
            if not limb.roams:
                self._put(slot, place if pose is AT_REST else place.carrying(pose), size)
            elif size or self._visible[slot]:
                self._put(slot, pose, size)

    def _put(self, slot: int, pose: Pose, size: float) -> None:
        x, y, z = pose.position
        i, j, k, w = pose.rotation
        _SLOT.pack_into(self._slot_bytes, slot * _SLOT.size, x, y, z, size, i, j, k, w)
        if self._visible[slot] != (size > 0):
            self._visible[slot] = size > 0
            self.revision += not self._travels[slot]

    def _limbs(self) -> Iterator[tuple[int, Limb]]:
        """Each with its element, in the order of their slots."""
        for number, runs in self._props.items():
            yield from ((number, limb) for run in runs for _, limb in run.limbs)
