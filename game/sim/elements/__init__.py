"""What each kind of element does to the ball. A new one is a file here and a line in `RULES`."""

from math import dist
from typing import Any

from game.level import built
from game.level.built import Element, Level
from game.level.space import ZERO
from game.sim.deeds import noted
from game.sim.elements.artifact import ARTIFACT
from game.sim.elements.bomb_pad import BOMB_PAD
from game.sim.elements.boss import BOSS
from game.sim.elements.breakable import BREAKABLE
from game.sim.elements.bumper import BUMPER
from game.sim.elements.dash_pad import DASH_PAD
from game.sim.elements.dive_ring import DIVE_RING
from game.sim.elements.flailer import FLAILER
from game.sim.elements.goal import GOAL
from game.sim.elements.guard import GUARD
from game.sim.elements.lobber import LOBBER
from game.sim.elements.markers import HINT, SECTION
from game.sim.elements.rule import Meeting, Rule
from game.sim.elements.switch import SWITCH
from game.sim.nearby import Extent, Nearby, Poses, grown
from game.sim.state import Event, State

RULES: dict[type[Element], Rule[Any]] = {
    built.Goal: GOAL,
    built.Artifact: ARTIFACT,
    built.DashPad: DASH_PAD,
    built.Bumper: BUMPER,
    built.Switch: SWITCH,
    built.Section: SECTION,
    built.Hint: HINT,
    built.Breakable: BREAKABLE,
    built.Lobber: LOBBER,
    built.BombPad: BOMB_PAD,
    built.Flailer: FLAILER,
    built.Guard: GUARD,
    built.DiveRing: DIVE_RING,
    built.Boss: BOSS,
}


class Elements:
    """Applies the rules of the elements that the ball is at."""

    def __init__(self, level: Level, poses: Poses) -> None:
        self._level, self._poses = level, poses
        ruled, extents = [], []
        for index, element in enumerate(level.elements):
            if isinstance(element, built.Crumble):  # it is felt through its floor
                continue
            rule = RULES[type(element)]
            reach = rule.reach(element)
            ruled.append((index, element, rule, reach))
            swept = grown(element.swept, reach)
            extents.append(Extent(element.rig, element.pose.position, reach, swept))
        self._nearby = Nearby(level, poses, ruled, extents)

    def meet(self, state: State, events: list[Event]) -> State:
        tick, fired = state.tick, state.fired
        touching = []
        for index, element, rule, reach in self._nearby.at(state.position, tick, fired):
            if index in state.spent or state.outcome:
                continue
            pose, moves = element.pose, self._level.rigs[element.rig].moves
            if moves:
                pose = self._poses.at(element.rig, tick, fired).carrying(pose)
            if dist(pose.position, state.position) > reach:
                continue
            ball = pose.undo(state.position)
            if not rule.touches(element, ball):
                continue
            if rule.acts == "on arrival":
                touching.append(index)
                if index in state.touching:
                    continue
            elif rule.acts == "once":
                state = state._replace(spent=state.spent | {index})
            spot = element.pose.position
            velocity = self._poses.velocity(element.rig, spot, tick, fired) if moves else ZERO
            state, event = rule.act(element, Meeting(state, index, pose, ball, velocity))
            if event:
                events.append(event)
                state = noted(state, event)
        if touching or state.touching:
            state = state._replace(touching=frozenset(touching))
        return state
