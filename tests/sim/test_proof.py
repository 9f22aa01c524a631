from dataclasses import replace
from math import dist

import pytest

from game.sim.proof import verify
from game.sim.recording import record
from game.sim.tilt import target_toward
from game.store.replay_file import decode, encode
from tests.play.stage import LANE, box, simulation_of, thing

BEAM = [box((0, 30, 0), (0.5, 64, 0.5)), thing("goal", (0, 60, 0))]


def proof_of(simulation, push=0.5):
    replay = record(simulation, "test/level", [target_toward(0, push)] * 12000)
    assert replay.outcome == "goal"
    return decode(encode(replay))


@pytest.fixture(scope="module")
def beam():
    return simulation_of(*BEAM)


def test_a_true_proof_is_run_exactly_as_stored(beam):
    proof = proof_of(beam)
    fresh = verify(beam, proof)
    assert (fresh.outcome, fresh.targets) == ("goal", proof.targets)


def test_a_proof_outlives_a_change_that_only_makes_it_drift(beam):
    proof = proof_of(beam)
    warped = simulation_of(BEAM[0] | {"roll": 0.2}, BEAM[1])
    assert record(warped, "test/level", proof.targets).outcome != "goal"
    steered = verify(warped, proof)
    assert steered.outcome == "goal"
    assert max(map(dist, steered.targets, proof.targets)) < 100
    assert record(warped, "test/level", steered.targets) == steered


def test_a_proof_does_not_outlive_a_real_change(beam):
    assert verify(simulation_of(BEAM[0] | {"roll": 5}, BEAM[1]), proof_of(beam)).outcome != "goal"


def test_a_replay_of_another_level_does_not_verify(beam):
    assert verify(beam, proof_of(simulation_of(*LANE))).outcome is None


@pytest.mark.parametrize("inputs", [(0, 0), (0, -100), (100, 0), (0, 50)])
def test_a_winning_track_does_not_vouch_for_inputs_that_lose(inputs):
    lane = simulation_of(*LANE)
    gentle = proof_of(lane, push=0.04)
    forged = replace(gentle, targets=(inputs,) * len(gentle.targets))
    assert verify(lane, forged).outcome != "goal"


def test_a_claimed_outcome_or_starting_place_counts_for_nothing(beam):
    proof = proof_of(beam)
    beside_the_goal = (proof.keyframes[-2]._replace(tick=0), proof.keyframes[-1]._replace(tick=60))
    forged = replace(proof, targets=proof.targets[-60:], keyframes=beside_the_goal)
    assert verify(beam, forged).outcome is None


def test_only_real_switches_can_have_been_fired(beam):
    fresh = verify(beam, replace(proof_of(beam), fired_before=(0, 99)))
    assert (fresh.outcome, fresh.fired_before) == ("goal", ())


def test_a_proof_from_a_checkpoint_begins_there():
    lane = simulation_of(*LANE, thing("switch", (0, 9, 0), checkpoint=True))
    replay = record(lane, "test/level", [(0, 2300)] * 240, fired_before=[1])
    assert verify(lane, decode(encode(replay))).outcome == "goal"


def test_a_level_rolls_on_unchanged_while_others_come_and_go():
    def path(interrupt):
        simulation = simulation_of(box((0, 0, 0), (40, 40, 1), roll=5))
        state = simulation.spawn()
        for tick in range(120):
            if interrupt and tick % 40 == 20:
                with simulation_of(box((0, 0, 0), (2, 2, 1))) as other:
                    other.step(other.spawn(), (2300, 0))
            state, _ = simulation.step(state, (0, 2300))
        return state, simulation.clear_share((9, 0, 5), (9, 0, -5), 0.0, ())

    assert path(interrupt=True) == path(interrupt=False)
    assert path(interrupt=True)[0].floor is not None
