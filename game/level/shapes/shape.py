"""What every shape provides. All of it is in the shape's own frame, with `at` as the origin."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.built import Surface
from game.level.expression import Scope
from game.level.fields import Spec
from game.level.folder import Folder
from game.level.frame import Points, crosses, heading_of, units
from game.level.problems import Place, Refusal
from game.level.space import AT_REST, NORTH, Pose, facing, rotate

Triangles = NDArray[np.int64]  # (m, 3), anticlockwise from outside

FACET = 5.0  # degrees: the ball keeps its energy over creases no sharper than this
THICKNESS = 0.5  # metres, of a floor that gives none


@dataclass(frozen=True, eq=False)
class Solid:
    vertices: Points
    triangles: Triangles
    trim: bool = False
    surface: Surface | None = None  # where it differs from the part's
    name: str | None = None  # by which a switch can act on it apart from the rest
    spine: Points | None = None  # see Part.spine
    content: str = ""  # a digest, where the shape's keys do not say all about it

    @cached_property
    def digest(self) -> str:
        return sha256(self.vertices.tobytes() + self.triangles.tobytes()).hexdigest()

    @cached_property
    def reach(self) -> float:
        """Its largest coordinate."""
        return float(np.abs(self.vertices).max())

    @cached_property
    def outward(self) -> Points:
        """A unit vector out of the solid at each vertex: its faces' normals, weighted by angle."""
        # Its last bits reach the union, and so the proofs. Even the arrays' layout bears on them.
        corners = self.vertices[self.triangles.T]
        edges = units(corners[[1, 2, 0]] - corners)
        angles = np.arccos(-np.einsum("cfa,cfa->cf", edges, edges[[2, 0, 1]]).clip(-1, 1))
        normals = units(crosses(edges[0], edges[1]))
        owners, count = self.triangles.T.ravel(), len(self.vertices)
        sums = [np.bincount(owners, (angles * axis).ravel(), count) for axis in normals.T]
        return units(np.stack(sums, axis=1))


class Port(NamedTuple):
    """The middle of an edge where floors join, with +Y the way that the ball goes."""

    pose: Pose = AT_REST
    width: float = 0.0
    thickness: float = THICKNESS
    rim: float | None = None  # the edge's radius, if it bulges
    rails: tuple[float, float] = (0.0, 0.0)  # the height of those that end here, left and right
    surface: Surface | None = None  # where it differs from the part's

    def levelled(self) -> Pose:
        """With its heading, but no slope or bank."""
        return Pose(self.pose.position, facing(heading_of(rotate(self.pose.rotation, NORTH))))


class Rider(NamedTuple):
    """Parts that a shape places itself, as a maze does from its legend."""

    parts: list[Any]
    place: Place  # of that list, from the shape
    pose: Pose
    values: Scope


class Shape(Spec):
    @property
    def stands(self) -> bool:
        """True of walls and posts, which are trim, and which `"after": true` passes over."""
        return False

    def solids(self, folder: Folder) -> list[Solid]:
        raise NotImplementedError

    def entry(self) -> Port:
        """The edge that `after` puts against the part before."""
        return Port()

    def exit(self, bearing: float | None) -> Port:
        """Where the next part starts."""
        return Port()

    def along(self, distance: float) -> Port:
        raise Refusal('"along" needs a track, ramp or wall to go along', "along")

    def riders(self) -> Iterator[Rider]:
        return iter(())
