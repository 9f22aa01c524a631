"""Leaning gravity in the level's frame, against really turning the meshes in pybullet."""

from math import dist

from game.level.space import UNTURNED, UP, Pose, combine, opposite, rotate, scale, sub
from game.sim import feel
from game.sim.bullet import pybullet
from game.sim.state import TICK
from game.sim.tilt import eased, lean, target_toward
from tests.sim.rolling import box, simulation_of


def turning_the_meshes(body, start, targets):
    """The ball's path in the level's frame, with gravity straight down throughout."""
    client = {"physicsClientId": pybullet.connect(pybullet.DIRECT)}
    pybullet.setPhysicsEngineParameter(
        fixedTimeStep=TICK, erp=0, contactERP=0, contactBreakingThreshold=1e-9, **client
    )
    pybullet.setGravity(*scale(UP, -feel.GRAVITY), **client)
    mesh = pybullet.createCollisionShape(
        pybullet.GEOM_MESH,
        vertices=body.vertices.tolist(),
        indices=body.triangles.ravel().tolist(),
        **client,
    )
    level = pybullet.createMultiBody(0, mesh, useMaximalCoordinates=True, **client)
    sphere = pybullet.createCollisionShape(pybullet.GEOM_SPHERE, radius=0.5, **client)
    ball = pybullet.createMultiBody(1, sphere, -1, start, useMaximalCoordinates=True, **client)
    pybullet.changeDynamics(level, -1, lateralFriction=1, **client)
    pybullet.changeDynamics(
        ball,
        -1,
        mass=1,
        localInertiaDiagonal=[feel.SPIN_INERTIA * 0.25] * 3,
        lateralFriction=feel.MATERIALS["normal"].friction,
        linearDamping=0,
        angularDamping=0,
        contactProcessingThreshold=0,
        **client,
    )
    pose, tilt, centre = Pose((0, 0, 0), UNTURNED), (0.0, 0.0), start
    for target in targets:
        before, tilt = tilt, eased(tilt, target)
        turn = combine(lean(tilt), opposite(lean(before)))
        pose = Pose(sub(centre, rotate(turn, centre)), turn).carrying(pose)
        pybullet.resetBasePositionAndOrientation(level, *pose, **client)
        velocity, spin = pybullet.getBaseVelocity(ball, **client)
        pybullet.resetBaseVelocity(ball, rotate(turn, velocity), rotate(turn, spin), **client)
        pybullet.setCollisionFilterGroupMask(ball, -1, 1, -1, **client)  # drops stale contacts
        pybullet.stepSimulation(**client)
        centre = pybullet.getBasePositionAndOrientation(ball, **client)[0]
        yield pose.undo(centre)
    pybullet.disconnect(**client)


def test_both_give_the_same_path(monkeypatch):
    monkeypatch.setitem(feel.MATERIALS, "normal", feel.MATERIALS["normal"]._replace(resistance=0))
    # Far from the origin, on a slope, and off its edge into the air.
    slope = simulation_of(box((30, 40, 0), (40, 24, 1), pitch=-6), start=(30, 40, 0))
    sticks = [(1, 0), (-0.7, 0.7), (-0.5, -0.8), (0.3, 0.2), (0, 1)]
    targets = [target_toward(*stick) for stick in sticks for _ in range(150)]
    state = slope.spawn()
    turned = turning_the_meshes(slope.level.bodies[0], state.position, targets)
    for target, expected in zip(targets, turned, strict=True):
        state, _ = slope.step(state, target)
        assert dist(state.position, expected) < 0.03
    assert state.floor is None
