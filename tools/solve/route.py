"""The author's route hints, as objectives to pass one after another."""

from math import dist

from game.level.built import BALL_RADIUS, Element, Level
from game.level.space import UP, Bounds, Pose, along
from game.sim.state import State
from tools.solve.want import Want, main_goal

_NEAR = 1.5  # m


def route_of(level: Level, want: Want) -> list[Element]:
    """For a goal off the main way, only up to the nearest."""
    if not want.follows_hints(level):
        return []
    spots = [Element(part=0, rig=0, pose=Pose(at), swept=Bounds(at, at)) for at in level.route]
    if want.goal in (None, main_goal(level)):
        return spots
    return spots[: spots.index(nearest(spots[::-1], level.elements[want.goal])) + 1]


def nearest(spots: list[Element], element: Element) -> Element:
    return min(spots, key=lambda spot: dist(spot.pose.position, element.pose.position))


def is_at(spot: Element, state: State) -> bool:
    return dist(state.position, along(spot.pose.position, UP, BALL_RADIUS)) < _NEAR
