"""Lobbers, bomb pads, flailers, guards and the boss."""

from math import dist, hypot

import pytest

from game.level.load import LevelError
from game.sim.deeds import deeds_of
from game.sim.elements.guard_gait import whereabouts
from tests.sim.rolling import FIELD, NORTHWARD, box, play, roll, rolling, simulation_of, thrown
from tests.sim.test_elements import element, kinds


def first(events, kind):
    return next(event for event in events if event.kind == kind)


def seconds_between(events, earlier, later):
    return (first(events, later).tick - first(events, earlier).tick) / 240


@pytest.mark.parametrize("distance", [3, 40])
def test_a_lava_ball_lands_on_its_mark_after_the_same_time_from_any_distance(distance):
    field = simulation_of(FIELD, element("lobber", (0, distance, 0), range=50, seconds=1.5))
    _, events = play(field, field.spawn(), 3)
    assert first(events, "lob").at == pytest.approx((0, 0, 0), abs=0.01)
    assert 1.35 < seconds_between(events, "lob", "burn") <= 1.5


@pytest.mark.parametrize(("arrives", "outcome"), [(0.5, None), (1.8, "burn"), (2.8, None)])
def test_a_pool_burns_only_while_it_lasts(arrives, outcome):
    lobber = element("lobber", (0, 10, 0), to=[[5, 0, 0]], every=9, seconds=1, lasts=1.5)
    field = simulation_of(FIELD, lobber)
    waited = roll(field, field.spawn(), arrives)[-1]
    assert roll(field, waited._replace(position=(5, 10, 0.5)), 0.1)[-1].outcome == outcome


def test_a_throw_at_a_ball_in_mid_air_carries_on_to_the_ground_or_strays():
    lobber = element("lobber", (0, -10, 0), lead=0, range=30)
    field = simulation_of(FIELD, lobber)
    throw = first(play(field, thrown(field, (0, 0, 6), (0, 0, 0)), 0.1)[1], "lob")
    assert throw.at[2] == pytest.approx(0, abs=0.01)
    assert throw.at[1] > 1
    assert throw.strength > 1.4
    gulf = simulation_of(box((0, -10, 0), (2, 2, 1)), lobber)
    assert kinds(play(gulf, thrown(gulf, (0, 0, 6), (0, 0, 0)), 0.1)[1]) == ["stray"]


def test_a_lobber_leaves_a_distant_ball_alone():
    field = simulation_of(FIELD, element("lobber", (0, 20, 0), range=15))
    assert not play(field, field.spawn(), 3)[1]


def test_a_bomb_clears_the_boulders_within_its_blast():
    boulders = (element("breakable", (x, 20, 0), form="boulder") for x in (0, 3, 6))
    field = simulation_of(FIELD, element("bomb_pad", (0, 2, 0), to=[0, 18, 0]), *boulders)
    states, events = play(field, rolling(field, north=6), 2)
    assert kinds(events) == ["bomb", "blast", "smash", "smash"]
    assert seconds_between(events, "bomb", "blast") == pytest.approx(1, abs=0.05)
    assert states[-1].spent == {1, 2}


def test_a_flailer_shivers_for_a_second_and_then_swats_what_is_in_reach():
    garden = simulation_of(FIELD, element("flailer", (0, 2, 0), range=5, radius=2.5))
    states, events = play(garden, garden.spawn(), 2)
    assert kinds(events) == ["rise", "whirl", "swat"]
    assert seconds_between(events, "rise", "whirl") == pytest.approx(1.2)
    assert hypot(*states[events[-1].tick].velocity) == pytest.approx(11)
    assert kinds(play(garden, thrown(garden, (0, -1.2, 0.5), (0, 0, 0)), 3)[1]) == ["rise", "whirl"]
    assert not play(garden, thrown(garden, (0, -4, 0.5), (0, 0, 0)), 1)[1]


def guard_path(simulation, states):
    post = simulation.level.elements[0].pose
    return [whereabouts(post, deeds_of(state.deeds, 0), state.time)[0] for state in states]


def test_a_guard_walks_its_patrol_and_comes_back():
    yard = simulation_of(FIELD, element("guard", (30, 0, 0), patrol=[[0, 4], [4, 4]]))
    path = guard_path(yard, roll(yard, yard.spawn(), 12))
    for corner in (30, 4, 0), (34, 4, 0):
        assert min(dist(spot, corner) for spot in path) < 0.35
    assert min(dist(spot, (30, 0, 0)) for spot in path[6 * 240 :]) < 0.35


def test_a_guard_chases_winds_up_and_shoves_and_a_skilled_one_does_it_sooner():
    shoved_at = []
    for skill in (0, 1):
        yard = simulation_of(FIELD, element("guard", (0, 4.5, 0), heading=180, skill=skill))
        states, events = play(yard, yard.spawn(), 4)
        assert kinds(events)[:5] == ["alert", "run", "wind_up", "shove", "clang"]
        assert seconds_between(events, "wind_up", "shove") >= 0.45
        shoved_at.append(first(events, "clang").tick)
        assert states[shoved_at[-1]].velocity[1] < -10
    assert shoved_at[1] < shoved_at[0] - 240


def test_a_guard_that_loses_the_ball_searches_and_goes_back():
    yard = simulation_of(FIELD, element("guard", (0, 8, 0), heading=180))
    chasing = roll(yard, yard.spawn(), 1.5)[-1]
    states, events = play(yard, chasing._replace(position=(0, -50, 0.5)), 12)
    assert kinds(events).index("search") < kinds(events).index("walk")
    assert dist(guard_path(yard, states)[-1], (0, 8, 0)) < 0.35


@pytest.mark.parametrize(("at", "heading", "screen"), [(5, 0, 50), (5, 180, 2), (12, 180, 50)])
def test_a_guard_sees_nothing_behind_it_or_a_wall_or_far_off(at, heading, screen):
    wall = element("block", (0, screen, 0), size=[4, 0.5, 2])
    yard = simulation_of(FIELD, wall, element("guard", (0, at, 0), heading=heading))
    assert not play(yard, yard.spawn(), 2)[1]


@pytest.mark.parametrize(
    ("between", "reach"),
    [([], 9), ([box((0, 4, 0), (8, 4, 1), surface="lava")], 9), ([box((0, 4, 0), (8, 4, 1))], 2)],
    ids=["ledge", "hazard", "area"],
)
def test_a_guard_stops_short(between, reach):
    area = [[-3, -1], [3, -1], [3, reach], [-3, reach]]
    guard = element("guard", (0, 8, 0), heading=180, area=area, sight=12)
    moat = simulation_of(box((0, 0, 0), (8, 4, 1)), box((0, 8, 0), (8, 4, 1)), *between, guard)
    assert 6 <= min(y for _, y, _ in guard_path(moat, roll(moat, moat.spawn(), 4))) < 7


def test_a_guard_s_shield_repels():
    yard = simulation_of(FIELD, element("guard", (0, 2, 0), heading=180))
    states, events = play(yard, rolling(yard, north=12), 0.2)
    assert kinds(events) == ["clang"]
    assert states[-1].velocity[1] < -3


@pytest.mark.parametrize(
    ("beyond", "fate"), [(None, "rout"), ("spikes", "rout"), ("normal", "daze")]
)
def test_a_guard_rammed_from_behind_is_knocked_off_a_ledge_or_into_spikes(beyond, fate):
    more = [box((0, 9, 0), (8, 10, 1), surface=beyond)] if beyond else []
    yard = simulation_of(box((0, 0, 0), (8, 8, 1)), *more, element("guard", (0, 2, 0)))
    states, events = play(yard, rolling(yard, north=6), 1.2)
    assert kinds(events) == ["knock", fate]
    assert bool(states[-1].fired) == (fate == "rout")
    assert states[-1].position[1] < 4


def lair(*more, **keys):
    pad = element("bomb_pad", (30, 0, 0), to="giant")
    giant = element("boss", (0, 12, 0), name="giant", volleys=1, show="way out", **keys)
    return simulation_of(FIELD, giant, pad, element("goal", (9, 9, 0), name="way out"), *more)


def circling(simulation, seconds):
    """The states and events while the ball is kept clear of every throw."""
    states, events = [simulation.spawn()], []
    for step in range(round(seconds * 4)):
        moved = states[-1]._replace(position=(-3.0 * (step + 1), 0.0, 0.5))
        more, happened = play(simulation, moved, 0.25)
        states, events = states + more[1:], events + happened
    return states, events


def test_the_boss_rises_throws_a_volley_and_gapes_and_a_quicker_one_does_so_sooner():
    usual, quick = (circling(lair(pace=pace), 4.5)[1] for pace in (1, 2))
    deeds = [kind for kind in kinds(usual) if kind != "splash"]
    assert deeds == ["roar", "lob", "lob", "lob", "gape"]
    assert seconds_between(quick, "lob", "gape") < 0.6 * seconds_between(usual, "lob", "gape")


@pytest.mark.parametrize(("thrown_at", "hits"), [(0.25, False), (4.5, True), (7.5, True)])
def test_a_bomb_hits_the_boss_only_in_its_open_mouth(thrown_at, hits):
    arena = lair()
    waited = circling(arena, thrown_at)[0][-1]
    states, events = play(arena, waited._replace(position=(30, 0, 0.5)), 1.2)
    assert ("boss_hit" in kinds(events)) == hits
    assert arena.level.rigs[arena.level.elements[2].rig].shown(states[-1].fired) == hits


def test_the_next_round_rises_once_the_last_has_sunk():
    arena = lair(element("boss", (40, 12, 0), name="way out"))
    waited = circling(arena, 4.5)[0][-1]
    states, events = play(arena, waited._replace(position=(30, 0, 0.5)), 3.2)
    order = [kind for kind in kinds(events) if kind in ("boss_hit", "boss_gone", "roar")]
    assert order == ["boss_hit", "boss_gone", "roar"]
    assert states[-1].foe[:2] == (40, 12)


def test_the_boss_burns_to_the_touch():
    arena = lair()
    last = roll(arena, arena.spawn(), 3, NORTHWARD)[-1]
    assert (last.outcome, last.position[1]) == ("burn", pytest.approx(9.5, abs=0.1))


@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        ({"type": "guard", "skill": 2}, "from 0 to 1"),
        ({"type": "guard", "area": [[0, 0], [1, 1]]}, "three corners"),
        ({"type": "guard", "patrol": [[0, 30]]}, "inside its"),
        ({"type": "boss", "motion": {"type": "slide", "by": [1, 0, 0], "period": 2}}, "moves"),
        ({"type": "bomb_pad", "to": "nobody"}, "nobody"),
        ({"type": "breakable", "hide": "nobody"}, "nobody"),
        ({"type": "ramp", "length": 4, "rise": 1, "crumbles": 2}, "can crumble"),
    ],
)
def test_a_mistake_is_named(part, complaint):
    with pytest.raises(LevelError, match=complaint):
        simulation_of(FIELD, part)
