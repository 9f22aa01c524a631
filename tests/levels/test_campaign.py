"""Every shipped level, held to the campaign's standard."""

import pytest

from game.level.built import Artifact, Goal, Section
from game.level.catalogue import proof_path, shipped_courses, special_target
from game.level.load import load_level
from game.sim.proof import verify
from game.sim.simulation import Simulation
from game.store.replay_file import load_replay
from tools.solve.proofs import proves, wanted_proofs
from tools.solve.want import indices_of

COURSES = {course.id: course for course in shipped_courses()}
LEVELS = [ref for course in COURSES.values() for ref in (*course.levels, *course.extras)]


@pytest.mark.parametrize("ref", LEVELS, ids=lambda ref: ref.id)
def test_a_level_is_complete_and_its_proofs_win(ref):
    level = load_level(ref.path, playable=True)
    assert len(indices_of(level, Artifact)) == 1
    assert len(indices_of(level, Section)) >= 2
    assert level.time_limit >= 2 * level.par
    for index in indices_of(level, Goal):
        if leads_to := level.elements[index].leads_to:
            assert special_target(ref, leads_to).number > ref.number + 1
    times = []
    with Simulation(level) as simulation:
        for name, want in wanted_proofs(level).items():
            proof = load_replay(proof_path(ref.path, name))
            assert (proof.level_id, proof.level_hash) == (ref.id, level.hash), "run `askew prove`"
            assert proves(verify(simulation, proof), want, level)
            times += [proof.seconds] if name in (None, "artifact") else []
    assert min(times) <= level.par, "no stored run earns gold"


def test_every_level_has_a_name_and_an_idea_of_its_own():
    assert all(ref.idea for ref in LEVELS)
    assert len({ref.name for ref in LEVELS}) == len({ref.idea for ref in LEVELS}) == len(LEVELS)
