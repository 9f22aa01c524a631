"""What the simulation skips to save time must change nothing."""

from dataclasses import replace
from math import dist, inf
from random import Random

import pytest

from game.level.rigs import StagedRig
from game.level.space import EAST, UP, ZERO, unit
from game.sim import ball, solids
from game.sim.bullet import MAX_SUPPORTS, shared_engine
from game.sim.elements import RULES
from game.sim.nearby import Extent, Nearby
from game.sim.poses import Poses
from game.sim.sheets import REACH
from game.sim.state import TICK
from game.sim.tilt import target_toward
from tests.sim.rolling import FIELD, box, simulation_of
from tests.sim.test_elements import element


def random_runs(simulation):
    """Every tick of some short runs from all over the middle of the level."""
    random, ticks = Random(3), []
    clock = simulation.spawn()._replace(supports=(), footing=None)
    for _ in range(30):
        place = (random.uniform(-8, 8), random.uniform(-8, 8), 0.6)
        state = clock._replace(position=place, outcome=None)
        target = target_toward(random.uniform(-1, 1), random.uniform(-1, 1))
        for _ in range(100):
            state, events = simulation.step(state, target)
            ticks.append((state, events))
        clock = clock._replace(tick=state.tick, deeds=state.deeds, minds=state.minds, foe=state.foe)
    return ticks


CIRCLING = {"type": "orbit", "pivot": [0, 5, 0], "period": 3}
THROWERS = (
    element("lobber", (-6, 6, 0), every=0.5, seconds=0.3, lead=1),
    element("lobber", (0, -5, 0), every=0.6, to=[[4, 2, 0], [-5, 6, 0]], motion=CIRCLING),
    element("boss", (7, 7, 0), pace=2),
)
GUARDS = tuple(element("guard", (x, y, 0), skill=1) for x in (-5, 0, 5) for y in (-5, 2, 6))


@pytest.mark.parametrize(("actors", "deed"), [(THROWERS, "burn"), (GUARDS, "clang")])
def test_actors_that_are_passed_over_could_not_have_acted(monkeypatch, actors, deed):
    quick = random_runs(simulation_of(FIELD, *actors))
    assert deed in {event.kind for _, events in quick for event in events}
    for kind, rule in RULES.items():
        monkeypatch.setitem(RULES, kind, replace(rule, clearance=None))
    assert random_runs(simulation_of(FIELD, *actors)) == quick


def test_faces_that_are_not_asked_about_were_out_of_reach(monkeypatch):
    yard = (
        FIELD,
        {"type": "ring", "at": [0, 0, 1], "radius": 9, "inner": 8.5, "surface": "dead"},
        box((0, 3, 1), (8, 0.5, 1), heading=45, motion={"type": "spin", "speed": 200}),
    )
    quick = random_runs(simulation_of(*yard))
    assert sum(event.kind == "impact" for _, events in quick for event in events) > 3
    monkeypatch.setattr(solids.Solids, "_survey", lambda *_: None)
    monkeypatch.setattr(ball, "_GLANCE", REACH)
    assert random_runs(simulation_of(*yard)) == quick


def test_a_part_that_is_no_longer_posed_had_stopped(monkeypatch):
    shove = {"part": "bar", "by": [0, 3, 0], "turn": 70, "seconds": 1.5}
    yard = (
        FIELD,
        box((0, 0, 1), (14, 0.5, 1), name="bar"),
        element("switch", (0, 0, 0), radius=12, move=shove),
    )

    def runs():
        simulation = simulation_of(*yard)
        state = simulation.spawn()._replace(position=(1, 2, 0.5), supports=(), footing=None)
        return [state := simulation.step(state, (0, -1500))[0] for _ in range(900)]

    quick = runs()
    against = [each for state in quick for each in state.supports if each.body]
    assert any(each.velocity != ZERO for each in against)
    assert any(each.tick > 2 * 240 for each in against)
    monkeypatch.setattr(StagedRig, "still_after", lambda *_: inf)
    assert runs() == quick


@pytest.mark.parametrize(
    "motion",
    [
        {"type": "slide", "by": [30, 0, 0], "period": 0.8},
        {"type": "slide", "by": [30, 0, 0], "period": 1.1, "loop": "wrap", "pause": 0.5},
        {"type": "orbit", "pivot": [6, 0, 0], "period": 0.4},
    ],
)
def test_a_fast_mover_is_found_whenever_it_is_near(motion):
    level = simulation_of(box((0, 0, 0), (1, 1, 1), motion=motion)).level
    spot, rig = (12.0, 0.0, -0.5), level.bodies[0].rig
    nearby = Nearby(Poses(level), ["it"], [Extent(rig, (0, 0, -0.5), 1.0, level.bodies[0].swept)])
    centres = [level.rigs[rig].pose(tick * TICK, ()).apply((0, 0, -0.5)) for tick in range(2000)]
    near = [tick for tick, centre in enumerate(centres) if dist(centre, spot) < 1]
    assert 10 < len(near) < 500
    for tick in near:
        [(_, middle, radius, _)] = nearby.at(spot, tick, ())
        assert dist(middle, spot) < radius


def test_what_bullet_rolled_before_has_no_bearing_on_a_roll():
    random, engine = Random(2), shared_engine()

    def vector(size):
        return tuple(random.uniform(-size, size) for _ in range(3))

    normals = [UP, EAST, *(unit(vector(1)) for _ in range(4))]
    rolls = []
    for _ in range(3000):
        against = random.sample(normals, random.randint(1, MAX_SUPPORTS))
        supports = [
            (normal, random.choice([ZERO, vector(3)]), random.choice([0.02, 0.7]))
            for normal in against
        ]
        rolls.append((vector(20), vector(40), supports))
    forward = [engine.roll(*roll) for roll in rolls]
    assert [engine.roll(*roll) for roll in reversed(rolls)] == forward[::-1]
