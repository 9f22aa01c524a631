"""Unites the solids of a rig into one surface with no hidden faces."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from struct import Struct
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, OpType
from numpy.typing import NDArray

from game.level import limits
from game.level.fingerprint import fingerprint
from game.level.frame import Points
from game.level.layout import Placed
from game.level.problems import Refusal
from game.level.recent import Recent
from game.level.shapes.meshing import closed_solid
from game.level.shapes.shape import Solid, Triangles
from game.level.space import Vec3

# Solids that merely abut are, once turned, a rounding error apart, and would keep the faces between
# them. So each grows sideways by this much before the union, and the slivers go after it.
_SWELL = 2e-7  # metres
_SLIVER = 3e-5  # metres
_CUTTER_SWELL = 1e-5  # metres: a cutter as thick as its floor goes right through
_BATCH = 128  # boxes compared at a time
_HEIGHT_DECIMALS = 9  # floors at one height are at exactly one height
_POSE = Struct("7d")


class Member(NamedTuple):
    number: int  # in Level.parts
    part: Placed
    solid: Solid


class Union(NamedTuple):
    vertices: Points
    triangles: NDArray[np.int32]
    face_parts: NDArray[np.int32]


Unions = Recent[tuple[Union, int]]  # each with the overlaps that it had
Solids = Recent[Manifold]  # in their places, and not yet cut


def _in_level(part: Placed, solid: Solid, swell: Vec3 | None) -> tuple[Points, Triangles]:
    own = solid.vertices if swell is None else solid.vertices + solid.outward * swell
    vertices = part.frame.points(own)
    vertices[:, 2] = vertices[:, 2].round(_HEIGHT_DECIMALS)
    return vertices, solid.triangles[:, ::-1] if part.frame.flipped else solid.triangles


def _spell_uncut(part: Placed, solid: Solid) -> str:
    position, rotation = part.frame.pose
    return f"{solid.digest} {_POSE.pack(*position, *rotation).hex()} {part.frame.flipped}"


def _united(solids: list[Manifold], first_id: int) -> Union:
    """It empties the list, so that each solid can be freed as soon as the union has used it."""
    whole = Manifold.batch_boolean(solids, OpType.Add)
    solids.clear()
    whole.status()  # the one way to work out a union that lets other threads run meanwhile
    if not whole.is_empty():
        # `simplify` would keep the slivers between two parts, and they would be drawn as seams.
        whole = whole.with_precision(_SLIVER / max(map(abs, whole.bounding_box())))
        whole = whole.remove_degenerates()
    mesh = whole.to_mesh64()
    run_parts = (np.array(mesh.run_original_id, np.int64) - first_id).astype(np.int32)
    parts = np.repeat(run_parts, [(b - a) // 3 for a, b in pairwise(mesh.run_index)])
    return Union(mesh.vert_properties[:, :3], mesh.tri_verts.astype(np.int32), parts)


def _side_by_side(meshes: list[Union]) -> Union:
    vertices, triangles, parts = zip(*meshes, strict=True)
    starts = accumulate(map(len, vertices), initial=0)
    moved = [each + start for each, start in zip(triangles, starts, strict=False)]
    return Union(np.vstack(vertices), np.vstack(moved), np.concatenate(parts))


class Uniter:
    def __init__(self, unions: Unions, solids: Solids | None) -> None:
        self._unions, self._solids = unions, solids
        self._cutters: dict[int, tuple[list[Manifold], Points]] = {}
        self._cuts: dict[int, str] = {}
        self._overlaps = 0

    def unite(self, members: Sequence[Member]) -> Union:
        key = fingerprint(self._spell(part, solid) for _, part, solid in members)
        if kept := self._unions.get(key):
            self._spend(kept[1])
        else:
            before = self._overlaps
            made = self._unite(members)
            kept = self._unions.keep(key, (made, self._overlaps - before))
        numbers = np.array([member.number for member in members], dtype=np.int32)
        return kept[0]._replace(face_parts=numbers[kept[0].face_parts])

    def _spell(self, part: Placed, solid: Solid) -> str:
        """Equal for two solids only if they come out the same to the last bit."""
        for cutters in part.cutters:
            if id(cutters) not in self._cuts:
                pieces = (
                    self._spell(cutter, piece) for cutter in cutters for piece in cutter.solids
                )
                self._cuts[id(cutters)] = fingerprint(pieces)
        cuts = [self._cuts[id(cutters)] for cutters in part.cutters]
        return f"{_spell_uncut(part, solid)} {cuts}"

    def _unite(self, members: Sequence[Member]) -> Union:
        """Its `face_parts` count the members."""
        alone = len(members) == 1
        swell = None if alone else (_SWELL, _SWELL, 0)
        meshes: list[Union] = []
        solids: list[Manifold] = []
        first_id = Manifold.reserve_ids(len(members))
        for number, (_, part, solid) in enumerate(members):
            if (part.cutters or not alone) and (closed := self._closed(part, solid, swell)):
                solids.append(self._cut(closed, part).as_original(first_id + number))
                del closed  # it may be large, and the union is the peak of a load's memory
            else:
                vertices, triangles = _in_level(part, solid, swell)
                numbers = np.full(len(triangles), number, np.int32)
                meshes.append(Union(vertices, triangles.astype(np.int32), numbers))
        if solids:
            self._count_overlaps(solids)
            meshes.append(_united(solids, first_id))
        return _side_by_side(meshes)

    def _closed(self, part: Placed, solid: Solid, swell: Vec3 | None) -> Manifold | None:
        """None for an open mesh."""
        kept, key = self._solids, (_spell_uncut(part, solid), swell)
        if kept and (closed := kept.get(key)):
            return closed
        closed = closed_solid(*_in_level(part, solid, swell))
        return kept.keep(key, closed) if kept and closed else closed

    def _cut(self, solid: Manifold, part: Placed) -> Manifold:
        for cutters in part.cutters:
            if id(cutters) not in self._cutters:
                shapes = [
                    self._cut(closed, cutter)
                    for cutter in cutters
                    for piece in cutter.solids
                    if (closed := self._closed(cutter, piece, (_CUTTER_SWELL,) * 3))
                ]
                self._count_overlaps(shapes)
                self._cutters[id(cutters)] = shapes, _boxes(shapes)
            shapes, boxes = self._cutters[id(cutters)]
            near = np.flatnonzero(_touching(_boxes([solid]), boxes)).tolist()
            self._spend(len(near))
            solid = Manifold.batch_boolean([solid, *(shapes[i] for i in near)], OpType.Subtract)
        return solid

    def _count_overlaps(self, solids: list[Manifold]) -> None:
        """Few solids can cross in very many places, and that is what a union spends its time on."""
        if len(solids) < 2:
            return
        boxes = _boxes(solids)
        boxes = boxes[np.argsort(boxes[:, 0])]
        for first in range(0, len(boxes), _BATCH):
            batch = boxes[first : first + _BATCH]
            last = np.searchsorted(boxes[:, 0], batch[:, 3].max(), side="right")
            self._spend(int(np.triu(_touching(batch, boxes[first:last]), 1).sum()))

    def _spend(self, overlaps: int) -> None:
        self._overlaps += overlaps
        if self._overlaps > limits.OVERLAPS:
            raise Refusal(f"solids overlap in more than the limit of {limits.OVERLAPS:,} pairs")


def _boxes(solids: list[Manifold]) -> Points:
    return np.array([solid.bounding_box() for solid in solids]).reshape(-1, 6)


def _touching(some: Points, others: Points) -> NDArray[np.bool_]:
    """For each of some boxes, which of the others it meets."""
    meets = np.ones((len(some), len(others)), dtype=bool)
    for axis in range(3):
        meets &= some[:, None, axis] <= others[:, axis + 3]
        meets &= some[:, None, axis + 3] >= others[:, axis]
    return meets
