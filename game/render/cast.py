"""The movers and props of a level: which slot each has, and where each is in a frame."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from game.camera.view import Moment
from game.level.built import Artifact, Element, Level
from game.level.space import AT_REST, ZERO, Bounds, Pose
from game.render.crowd import LARGEST_EXACT, Crowd
from game.render.geometry.arrays import Flags
from game.render.geometry.mesh import PART_COLUMN, Buffers, face_buffers, ink_buffers
from game.render.geometry.model import Copies, assemble
from game.render.geometry.sprites import Sprite
from game.render.props import PROPS
from game.render.props.model import ACT_SECONDS, Cue, Limb, Stance
from game.render.theme import Theme
from game.sim.deeds import deeds_of

LONGEST_STEP_S = 0.1  # after a longer jump in time, every mover is posed


class Actor(NamedTuple):
    slot: int
    number: int  # in Level.elements
    element: Element
    limb: Limb


class Cast:
    """Rigs have the first slots, by their index. The props' limbs follow."""

    def __init__(self, level: Level, theme: Theme) -> None:
        self._level = level
        self.faces: list[Buffers] = []
        self.ink: list[Buffers] = []
        self.sprites: list[Sprite] = []
        self._actors: list[Actor] = []
        self._recruit(theme)
        self.slots = np.zeros((self._slot_count, 8), np.float32)  # for a PoseTable
        self.slots[:, 7] = 1

        self._riders: dict[int, list[Actor]] = defaultdict(list)
        for actor in self._actors:
            self._riders[actor.element.rig].append(actor)
        self._restless = [
            actor for actor in self._actors if actor.limb.restless or actor.limb.roams
        ]
        self.roams = any(actor.limb.roams for actor in self._actors)
        self.movers = [index for index, rig in enumerate(level.rigs) if rig.moves]
        # A mover that carries a prop never coasts, or the prop would slide about on it.
        bare = {body.rig: body.swept for body in level.bodies if body.rig not in self._riders}
        bare = {rig: bare[rig] for rig in self.movers if rig in bare}
        self._crowd = Crowd(list(bare), list(bare.values())) if len(bare) > LARGEST_EXACT else None
        self._exact = [rig for rig in self.movers if not (self._crowd and rig in bare)]

        self._rig_poses = [AT_REST] * len(level.rigs)
        self._shown = [True] * len(level.rigs)
        self._events: dict[int, float] = {}  # the clock at each element's latest
        self._story: object = None
        self.time = 0.0  # of the latest pose
        self.revision = 0  # counts the times that something may have been shown or hidden

    @property
    def _slot_count(self) -> int:
        return len(self._level.rigs) + len(self._actors)

    def travelling(self) -> Flags:
        """For each slot, whether it goes anywhere."""
        rigs = [*range(len(self._level.rigs)), *(actor.element.rig for actor in self._actors)]
        roaming = [False] * len(self._level.rigs) + [actor.limb.roams for actor in self._actors]
        travels: Flags = np.isin(rigs, self.movers) | np.array(roaming)
        return travels

    def still(self) -> Flags:
        """For each slot, whether it neither goes anywhere nor turns."""
        still = ~self.travelling()
        still[[actor.slot for actor in self._restless]] = False
        return still

    def cue(self, element: int, clock: float) -> None:
        self._events[element] = clock

    def rig_pose(self, rig: int) -> Pose:
        return self._rig_poses[rig]

    def pose(self, moment: Moment, clock: float) -> None:
        actors = list(self._restless)
        for rig in self._pose_rigs(moment):
            actors += self._riders.get(rig, ())
        if self._events:
            actors += [actor for actor in self._actors if actor.number in self._events]
            self._events = {key: at for key, at in self._events.items() if clock - at < ACT_SECONDS}
        cues: dict[int, Cue] = {}
        for actor in actors:
            slot, number, element, limb = actor
            if not self._shown[element.rig] and limb.roams:
                self.slots[slot, 3] = 0
                continue
            cue = cues.get(number) or cues.setdefault(number, self._cue_for(actor, moment, clock))
            stance = limb.act(cue) if limb.act else Stance()
            pose = stance.pose if limb.roams else cue.place.carrying(stance.pose)
            self._put(slot, pose, stance.size * self._shown[element.rig])

    def _put(self, slot: int, pose: Pose, size: float) -> None:
        self.slots[slot] = (*pose.position, size, *pose.rotation)

    def _pose_rigs(self, moment: Moment) -> list[int]:
        """Gives those that may have changed."""
        step, self.time = moment.time - self.time, moment.time
        story = (moment.fired, moment.artifact_taken)
        afresh = story != self._story or not 0 <= step < LONGEST_STEP_S
        if story != self._story:
            self._story = story
            self._shown = [rig.shown(moment.fired) for rig in self._level.rigs]
            self.revision += 1
        if afresh:
            rigs = list(range(len(self._shown)))
        elif step:
            rigs = self._exact + (self._crowd.due(moment.ball) if self._crowd else [])
        else:
            return []
        changed = []
        for rig in rigs:
            pose = self._level.rigs[rig].pose(moment.time, moment.fired)
            if afresh or pose != self._rig_poses[rig]:
                changed.append(rig)
            self._rig_poses[rig] = pose
            self._put(rig, pose, self._shown[rig])
        if self._crowd:
            (self._crowd.restart if afresh else self._crowd.coast)(self.slots, moment.time)
        return changed

    def _cue_for(self, actor: Actor, moment: Moment, clock: float) -> Cue:
        since = min(clock - self._events.get(actor.number, -inf), ACT_SECONDS)
        place = self._rig_poses[actor.element.rig].carrying(actor.element.pose)
        if isinstance(actor.element, Artifact):
            return Cue(clock, since, moment.artifact_taken, place=place)
        fired = any(firing.switch == actor.number for firing in moment.fired)
        deeds = deeds_of(moment.deeds, actor.number)
        return Cue(clock, since, fired, moment.time, deeds, place, moment.ball)

    def _recruit(self, theme: Theme) -> None:
        """Elements that look alike share the work of building their prop."""
        elements = self._level.elements
        alike: dict[Element, list[int]] = defaultdict(list)
        for index, element in enumerate(elements):
            if type(element) in PROPS:
                look = replace(element, part=0, rig=0, pose=AT_REST, swept=Bounds(ZERO, ZERO))
                alike[look].append(index)
        for look, indices in alike.items():
            limbs = PROPS[type(look)](look, theme)
            first_slots = self._slot_count + np.arange(len(indices)) * len(limbs)
            for index in indices:
                for limb in limbs:
                    self.sprites += [each._replace(slot=self._slot_count) for each in limb.sprites]
                    self._actors.append(Actor(self._slot_count, index, elements[index], limb))
            faces, ink = _prop_buffers(tuple(limb._replace(act=None) for limb in limbs))
            self.faces.append(faces.copied(first_slots))
            parts = [elements[index].part for index in indices]
            self.faces[-1].vertices[:, PART_COLUMN] = np.repeat(parts, len(faces.vertices))
            self.ink.append(ink.copied(first_slots))


@lru_cache(maxsize=64)
def _prop_buffers(limbs: tuple[Limb, ...]) -> tuple[Buffers, Buffers]:
    solid = assemble(
        Copies(piece, np.array([slot]), np.ones((1, 3)))
        for slot, limb in enumerate(limbs)
        for piece in limb.pieces
    )
    return face_buffers(solid), ink_buffers(solid)
