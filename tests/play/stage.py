"""Small levels, and a player to drive a visit, for the camera, replay and play tests."""

from game.level.load import level_from_data
from game.play.phase import Phase
from game.play.visit import Visit
from game.sim.simulation import Simulation
from game.store.attempt import Circumstances

FRAME = 1 / 60
FORWARD, BACK, LEFT, RIGHT, CENTRED = (0, 1), (0, -1), (-1, 0), (1, 0), (0, 0)


def box(at, size, **more):
    return {"type": "box", "at": list(at), "size": list(size), **more}


def thing(kind, at, **more):
    return {"type": kind, "at": list(at), **more}


FIELD = box((0, 0, 0), (400, 400, 1))
LANE = [box((0, 6, 0), (4, 16, 0.5)), thing("goal", (0, 12, 0))]


def level_data(*parts, heading=0, **more):
    start = {"at": [0, 0, 0], "heading": heading}
    return {"format": 1, "name": "Test", "start": start, "parts": list(parts), **more}


def simulation_of(*parts, **more):
    return Simulation(level_from_data(level_data(*parts, **more)))


def visit_to(simulation, **options):
    options.setdefault("fly_around", False)
    return Visit(simulation, Circumstances("test/level", "practice", "keyboard"), **options)


def rolling_on(*parts, heading=0, **options):
    """A visit whose clock has just started."""
    visit = visit_to(simulation_of(*parts, heading=heading), **options)
    until(visit, Phase.ROLLING)
    return visit


def play(visit, seconds, stick=CENTRED, frame=FRAME, **controls):
    return [visit.advance(frame, stick, **controls) for _ in range(round(seconds / frame))]


def until(visit, phase, stick=CENTRED, within=20):
    frames = []
    while visit.phase is not phase:
        frames.append(visit.advance(FRAME, stick))
        assert len(frames) * FRAME < within, f"still {visit.phase}, waiting for {phase}"
    return frames


def finished_in(frames):
    return [attempt for frame in frames for attempt in frame.finished]


def kinds_in(frames):
    return [event.kind for frame in frames for event in frame.events]
