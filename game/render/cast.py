"""The movers and props of a level: which slot each has, and where each is in a frame."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.camera.view import Moment
from game.level.built import Artifact, Element, Fired, Goal, Level
from game.level.space import AT_REST, ZERO, Bounds, Pose
from game.render.geometry.arrays import Flags
from game.render.geometry.mesh import Buffers, face_buffers, ink_buffers
from game.render.geometry.model import Copies, assemble
from game.render.geometry.sprites import Sprite
from game.render.poses import PoseTable
from game.render.props import PROPS
from game.render.props.model import ACT_SECONDS, Cue, Limb, Stance
from game.render.theme import Theme

MOVERS_A_FRAME = 40  # the nearest; as many again of the rest take turns
LONGEST_STEP_S = 0.1  # after a longer jump in time, every mover is posed
PART_COLUMN = 9


class Actor(NamedTuple):
    slot: int
    index: int  # in Level.elements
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
        self.slot_count = len(level.rigs) + len(self._actors)

        self._riders: dict[int, list[Actor]] = defaultdict(list)
        for actor in self._actors:
            self._riders[actor.element.rig].append(actor)
        self._restless = [actor for actor in self._actors if actor.limb.restless]
        self.movers = [index for index, rig in enumerate(level.rigs) if rig.moves]
        reach = {each.rig: each.swept for each in (*level.elements, *level.bodies)}  # type: ignore[attr-defined]
        self._reach = np.array([reach.get(rig, level.bounds) for rig in self.movers])
        self._rig_poses = [AT_REST] * len(level.rigs)
        self._shown = [True] * len(level.rigs)
        self._events: dict[int, float] = {}  # the clock at each element's latest
        self._posed: tuple[float, Fired, bool] | None = None
        self._turn = 0
        self.time = 0.0  # of the latest pose
        self.revision = 0  # counts the times that something may have been shown or hidden

    def travelling(self) -> Flags:
        """For each slot, whether it goes anywhere."""
        rigs = [*range(len(self._level.rigs)), *(actor.element.rig for actor in self._actors)]
        return np.isin(rigs, self.movers)

    def cue(self, element: int, clock: float) -> None:
        self._events[element] = clock

    def rig_pose(self, rig: int) -> Pose:
        return self._rig_poses[rig]

    def pose(self, table: PoseTable, moment: Moment, clock: float) -> None:
        last, self._posed = self._posed, (moment.time, moment.fired, moment.artifact_taken)
        if (
            last is None
            or last[1:] != self._posed[1:]
            or not 0 <= moment.time - last[0] < LONGEST_STEP_S
        ):
            self._shown = [rig.shown(moment.fired) for rig in self._level.rigs]
            rigs = list(range(len(self._shown)))
            self.revision += last is None or last[1:] != self._posed[1:]
        else:
            rigs = self._due_movers(moment) if moment.time != last[0] else []
        self.time = moment.time

        actors = list(self._restless)
        for rig in rigs:
            self._rig_poses[rig] = self._level.rigs[rig].pose(moment.time, moment.fired)
            table.put(rig, self._rig_poses[rig], self._shown[rig])
            actors += self._riders.get(rig, ())
        if self._events:
            actors += [actor for actor in self._actors if actor.index in self._events]
            self._events = {key: at for key, at in self._events.items() if clock - at < ACT_SECONDS}
        for actor in actors:
            element, act = actor.element, actor.limb.act
            stance = act(self._cue_for(actor, moment, clock)) if act else Stance()
            pose = self._rig_poses[element.rig].carrying(element.pose).carrying(stance.pose)
            table.put(actor.slot, pose, stance.size * self._shown[element.rig])
        table.upload()

    def _due_movers(self, moment: Moment) -> list[int]:
        if len(self.movers) <= 2 * MOVERS_A_FRAME:
            return self.movers
        gaps = np.maximum(self._reach[:, 0] - moment.ball, moment.ball - self._reach[:, 1])
        nearest = np.argpartition(gaps.max(axis=1), MOVERS_A_FRAME)[:MOVERS_A_FRAME]
        self._turn += MOVERS_A_FRAME
        in_turn = (self._turn + np.arange(MOVERS_A_FRAME)) % len(self.movers)
        return [self.movers[index] for index in {*nearest.tolist(), *in_turn.tolist()}]

    def _cue_for(self, actor: Actor, moment: Moment, clock: float) -> Cue:
        since = min(clock - self._events.get(actor.index, -np.inf), ACT_SECONDS)
        if isinstance(actor.element, Artifact):
            return Cue(clock, since, moment.artifact_taken)
        if isinstance(actor.element, Goal):
            return Cue(clock, since, moment.outcome == "goal")
        return Cue(clock, since, any(firing.switch == actor.index for firing in moment.fired))

    def _recruit(self, theme: Theme) -> None:
        """Elements that look alike share the work of building their prop."""
        alike: dict[Element, list[int]] = defaultdict(list)
        for index, element in enumerate(self._level.elements):
            if type(element) in PROPS:
                look = replace(element, part=0, rig=0, pose=AT_REST, swept=Bounds(ZERO, ZERO))
                alike[look].append(index)
        for look, indices in alike.items():
            limbs = PROPS[type(look)](look, theme)
            first_slot = len(self._level.rigs) + len(self._actors)
            for index in indices:
                for limb in limbs:
                    slot = len(self._level.rigs) + len(self._actors)
                    self._actors.append(Actor(slot, index, self._level.elements[index], limb))
                    self.sprites += [sprite._replace(slot=slot) for sprite in limb.sprites]
            faces, ink = _prop_buffers(tuple(limb._replace(act=None) for limb in limbs))
            first_slots = first_slot + np.arange(len(indices)) * len(limbs)
            self.faces.append(faces.copied(first_slots))
            parts = [self._level.elements[index].part for index in indices]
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
