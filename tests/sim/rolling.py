"""Small levels, and ways to roll a ball through them."""

from game.level.built import BALL_RADIUS
from game.level.load import level_from_data
from game.sim.simulation import Simulation
from game.sim.state import TICK_RATE
from game.sim.tilt import FULL_TARGET

LEVEL = (0, 0)
NORTHWARD = (0, FULL_TARGET)


def box(at, size, **more):
    return {"type": "box", "at": list(at), "size": list(size), **more}


FIELD = box((0, 0, 0), (600, 600, 1))


def simulation_of(*parts, start=(0, 0, 0), **more):
    data = {"format": 1, "name": "Test", "start": {"at": list(start)}, "parts": list(parts)}
    return Simulation(level_from_data({**data, **more}))


def rolling(simulation, east=0.0, north=0.0):
    """The ball on the start, already rolling without slip."""
    spin = (-north / BALL_RADIUS, east / BALL_RADIUS, 0.0)
    return simulation.spawn()._replace(velocity=(east, north, 0.0), spin=spin)


def thrown(simulation, position, velocity):
    spawned = simulation.spawn()
    return spawned._replace(position=position, velocity=velocity, supports=(), footing=None)


def play(simulation, state, seconds, target=LEVEL):
    """Every state until the time is up or the attempt ends, and every event."""
    states, events = [state], []
    for _ in range(round(seconds * TICK_RATE)):
        state, happened = simulation.step(state, target)
        states.append(state)
        events += happened
        if state.outcome:
            break
    return states, events


def roll(simulation, state, seconds, target=LEVEL):
    return play(simulation, state, seconds, target)[0]


def hop(states):
    """How far above or below a floor at height 0 the ball ever was."""
    return max(abs(state.position[2] - BALL_RADIUS) for state in states)
