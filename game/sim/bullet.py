"""All use of pybullet: finding where the ball meets a mesh, and rolling it on those contacts.

Meshes are never posed. Each is asked about the ball in its own frame, and the solver then sees
one small stand-in body for each contact, moving as the solid does there. So a tick costs the same
however many movers there are, and nothing that Bullet keeps bears on the next.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.built import BALL_RADIUS
from game.level.space import UNTURNED, ZERO, Vec3, add
from game.sim.feel import SPIN_INERTIA


@contextmanager
def _muted_stderr() -> Iterator[None]:
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


with _muted_stderr():  # it prints a banner from C
    import pybullet

# The most that one mesh may have on macOS, and therefore anywhere.
MAX_VERTICES = 8192
MAX_TRIANGLES = 32768 // 3

MAX_SUPPORTS = 3
# Where in one of Bullet's contact tuples the point on the mesh, the normal and the gap are.
POINT, NORMAL, GAP = 6, 7, 8
Contact = tuple[Any, ...]

# Only Bullet's impulses are wanted, and they do not depend on the length of its step. In one this
# short nothing moves, so no body has to be put back.
_INSTANT = 2.0**-100  # seconds
_STAND_IN_MASS = 1e12  # against the ball's 1: nothing that the ball does moves it
_STAND_IN_DISTANCE = 2 * BALL_RADIUS - 1e-7  # just overlapping, or Bullet ignores the contact
_SHELF_SPACING = 1e5  # m between bodies that are set aside
_BALL_GROUP, _STAND_IN_GROUP = 1, 2
_ROUNDER = 1.5 * 2**28  # adding it and taking it away rounds to 2⁻²⁴, quicker than round()
_TIE_BREAK = 1e-10  # results often fall exactly half way between two such steps

# pybullet never lets go of a list that it is given, so every mesh is passed in the same ones.
_spare_rows: list[list[float]] = []
_vertex_list: list[list[float]] = []
_index_list: list[int] = []


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: NDArray[np.float64]
    triangles: NDArray[np.intp]


class _StandIn:
    """A heavy sphere that takes the place of a solid. Bullet is told only what has changed."""

    def __init__(self, body: int, shelf: Vec3, client: int) -> None:
        self._body, self._shelf, self._client = body, shelf, client
        self._normal: Vec3 | None = None
        self._friction = 1.0
        pybullet.setCollisionFilterGroupMask(body, -1, _STAND_IN_GROUP, _BALL_GROUP, client)

    def support(self, normal: Vec3, velocity: Vec3, friction: float) -> None:
        body, client = self._body, self._client
        if friction != self._friction:
            self._friction = friction
            pybullet.changeDynamics(body, -1, lateralFriction=friction, physicsClientId=client)
        if normal != self._normal:
            x, y, z = self._normal = normal
            at = (-x * _STAND_IN_DISTANCE, -y * _STAND_IN_DISTANCE, -z * _STAND_IN_DISTANCE)
            pybullet.resetBasePositionAndOrientation(body, at, UNTURNED, client)
            if velocity is ZERO:
                return  # placing it has stopped it
        pybullet.resetBaseVelocity(body, velocity, ZERO, client)

    def shelve(self) -> None:
        self._normal = None
        pybullet.resetBasePositionAndOrientation(self._body, self._shelf, UNTURNED, self._client)


class Engine:
    """Shared by all of a process's levels. If one clears it, the others' meshes are put back as
    they are next asked for."""

    def __init__(self) -> None:
        self._client: int = pybullet.connect(pybullet.DIRECT)
        # It starts with a renderer of its own, of 4 MB. Loading that again only finds its number.
        renderer = pybullet.loadPlugin("tinyRendererPlugin", physicsClientId=self._client)
        pybullet.unloadPlugin(renderer, physicsClientId=self._client)
        self._meshes: dict[Mesh, int] = {}
        self._shelved: set[int] = set()
        self._reset()

    def clear(self) -> None:
        """Only a reset frees meshes; removing them leaks."""
        if self._meshes:
            self._reset()

    def _reset(self) -> None:
        self._meshes.clear()
        self._shelved.clear()
        # The usual world also has soft bodies, and takes three times as long to make.
        pybullet.resetSimulation(pybullet.RESET_USE_DISCRETE_DYNAMICS_WORLD, self._client)
        pybullet.setPhysicsEngineParameter(
            fixedTimeStep=_INSTANT,
            numSubSteps=1,  # with none, Bullet takes so short a step for no step
            numSolverIterations=12,
            erp=0,
            contactERP=0,
            contactSlop=0,
            warmStartingFactor=0,
            contactBreakingThreshold=1e-9,
            deterministicOverlappingPairs=1,
            physicsClientId=self._client,
        )
        self._sphere = pybullet.createCollisionShape(
            pybullet.GEOM_SPHERE, radius=BALL_RADIUS, physicsClientId=self._client
        )
        self._ball = self._add_sphere(1.0, SPIN_INERTIA * BALL_RADIUS**2, ZERO)
        self._stand_ins = [
            _StandIn(self._add_sphere(_STAND_IN_MASS, _STAND_IN_MASS, shelf), shelf, self._client)
            for shelf in map(_shelf, range(-1, -1 - MAX_SUPPORTS, -1))
        ]
        # The ball's comes last, which makes it the second body of every contact.
        pybullet.setCollisionFilterGroupMask(
            self._ball, -1, _BALL_GROUP, _STAND_IN_GROUP, self._client
        )
        self._in_use = 0
        self.roll(ZERO, ZERO, ())  # the ball's inertia takes effect only after a first step

    def _add_sphere(self, mass: float, inertia: float, at: Vec3) -> int:
        body: int = pybullet.createMultiBody(
            mass,
            self._sphere,
            basePosition=at,
            useMaximalCoordinates=True,
            physicsClientId=self._client,
        )
        pybullet.changeDynamics(
            body,
            -1,
            mass=mass,  # without it, setting the inertia gives NaN
            localInertiaDiagonal=(inertia,) * 3,
            lateralFriction=1.0,
            restitution=0.0,
            linearDamping=0.0,
            angularDamping=0.0,
            physicsClientId=self._client,
        )
        return body

    def shape_of(self, mesh: Mesh) -> int:
        if mesh not in self._meshes:
            _spare_rows.extend([] for _ in range(len(mesh.vertices) - len(_spare_rows)))
            _vertex_list[:] = _spare_rows[: len(mesh.vertices)]
            for row, vertex in zip(_vertex_list, mesh.vertices.tolist(), strict=True):
                row[:] = vertex
            _index_list[:] = mesh.triangles.ravel().tolist()
            self._meshes[mesh] = pybullet.createCollisionShape(
                pybullet.GEOM_MESH,
                vertices=_vertex_list,
                indices=_index_list,
                physicsClientId=self._client,
            )
            for row in _vertex_list:
                row.clear()
            _index_list.clear()
        return self._meshes[mesh]

    def roll(
        self, velocity: Vec3, spin: Vec3, supports: Sequence[tuple[Vec3, Vec3, float]]
    ) -> tuple[Vec3, Vec3]:
        """Velocity and spin after a tick against supports: each a normal, velocity and friction."""
        client, ball, stand_ins = self._client, self._ball, self._stand_ins
        used = 0
        for normal, moving, friction in supports:
            stand_ins[used].support(normal, moving, friction)
            used += 1
        if used != self._in_use:
            for spare in stand_ins[used : self._in_use]:
                spare.shelve()
            self._in_use = used
        pybullet.resetBaseVelocity(ball, velocity, spin, client)
        pybullet.stepSimulation(client)
        (x, y, z), (a, b, c) = pybullet.getBaseVelocity(ball, client)
        # The last bit still depends on earlier ticks, so it is rounded away.
        t, r = _TIE_BREAK, _ROUNDER
        velocity = (x + t + r - r, y + t + r - r, z + t + r - r)
        return velocity, (a + t + r - r, b + t + r - r, c + t + r - r)

    def contacts(self, mesh: Mesh, centre: Vec3, reach: float) -> tuple[Contact, ...]:
        """One for each triangle within `reach` of the ball's skin."""
        sphere, shape = self._sphere, self._meshes.get(mesh) or self.shape_of(mesh)
        # By position, as keywords are slower: no bodies and no links, but two shapes and poses.
        found: tuple[Contact, ...] = pybullet.getClosestPoints(
            -1, -1, reach, -2, -2, sphere, shape, centre, ZERO, UNTURNED, UNTURNED, self._client
        )
        return found

    def clear_share(self, mesh: Mesh, origin: Vec3, end: Vec3) -> float:
        """How much of the segment comes before the mesh."""
        shape = self.shape_of(mesh)
        # Rays hit only bodies, and all of them, so each mesh gets a body far from the others.
        shelf = _shelf(shape + 1)
        if shape not in self._shelved:
            self._shelved.add(shape)
            pybullet.createMultiBody(
                0,
                shape,
                basePosition=shelf,
                useMaximalCoordinates=True,
                physicsClientId=self._client,
            )
        hits = pybullet.rayTest(add(origin, shelf), add(end, shelf), physicsClientId=self._client)
        share: float = hits[0][2]
        return share


@cache
def shared_engine() -> Engine:
    """A connection costs 60 ms and 30 MB, so a process has only one."""
    return Engine()


def _shelf(place: int) -> Vec3:
    return (0.0, 0.0, place * _SHELF_SPACING)
