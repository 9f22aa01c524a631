"""Every shipped level, held to the campaign's standard. Each is loaded once, for all its tests."""

import pytest

from game.level.built import Artifact, Goal, Section
from game.level.catalogue import levels_under, proof_path, shipped_courses, special_target
from game.level.load import load_level
from game.paths import LEVELS
from game.play.playback import Playback
from game.sim.proof import verify
from game.sim.simulation import Simulation
from game.store.replay_file import load_replay
from tools.check.verdicts import cautions
from tools.measure.faults import check_camera
from tools.solve.proofs import proves, wanted_proofs

SHIPPED = [ref for course in shipped_courses() for ref in (*course.levels, *course.extras)]


@pytest.fixture(scope="module", params=SHIPPED, ids=lambda ref: ref.id)
def ref(request):
    return request.param


@pytest.fixture(scope="module")
def level(ref):
    return load_level(ref.path, playable=True)


@pytest.fixture(scope="module")
def simulation(level):
    with Simulation(level) as simulation:
        yield simulation


@pytest.fixture(scope="module")
def proofs(ref, level):
    return {name: load_replay(proof_path(ref.path, name)) for name in wanted_proofs(level)}


def test_it_is_complete(ref, level, proofs):
    assert len(level.indices_of(Artifact)) == 1
    assert len(level.indices_of(Section)) >= 2
    assert level.time_limit >= 2 * level.par
    for index in level.indices_of(Goal):
        if leads_to := level.elements[index].leads_to:
            assert special_target(ref, leads_to).number > ref.number + 1
    assert min(proofs[None].seconds, proofs["artifact"].seconds) <= level.par, "none earns gold"


def test_it_raises_no_warning(level):
    assert [caution.message for caution in cautions(level)] == []


def test_its_proofs_win(ref, level, simulation, proofs):
    for name, want in wanted_proofs(level).items():
        proof = proofs[name]
        assert (proof.level_id, proof.level_hash) == (ref.id, level.hash), "run `askew prove`"
        assert proves(verify(simulation, proof), want, level)


def test_the_camera_stays_out_of_solids_and_keeps_the_ball_in_view(simulation, proofs):
    for proof in proofs.values():
        playback = Playback(simulation, proof)
        while not playback.over:
            check_camera(simulation, playback.advance(1 / 8))


def test_every_level_has_a_name_and_an_idea_of_its_own():
    assert all(ref.idea for ref in SHIPPED)
    assert len({ref.name for ref in SHIPPED}) == len({ref.idea for ref in SHIPPED}) == len(SHIPPED)


def test_every_level_file_is_in_a_course():
    assert sorted(levels_under([LEVELS])) == sorted(ref.path for ref in SHIPPED)
