from itertools import pairwise
from math import dist

import pytest
from PIL import Image

from game.sim.proof import reached_goal, verify
from game.store.replay_file import load_replay
from tests.sim.rolling import simulation_of
from tests.tools import courses
from tests.tools.courses import written
from tests.tools.running import askew
from tools.solve.solver import Solver
from tools.solve.want import Want


def solved(parts, want=Want(shorten=False), **more):  # noqa: B008
    simulation = simulation_of(*parts, **more)
    run = Solver(simulation, "test").solve(want, seconds=60)
    assert verify(simulation, run).targets == run.targets
    assert run.outcome == "goal"
    return run


def kinds(run):
    return [event.kind for event in run.events]


@pytest.mark.parametrize(
    ("parts", "needs"),
    [
        (courses.road(0.4), []),
        (courses.FERRY_AND_LIFT, []),
        (courses.JUMP, ["landing"]),
        (courses.PAD_JUMP, ["dash", "landing"]),
        (courses.TWO_SWITCHES, ["switch", "switch"]),
    ],
    ids=["thin road", "ferry and lift", "jump", "pad", "switches"],
)
def test_it_wins_with_no_hints(parts, needs):
    happened = iter(kinds(solved(parts)))
    assert all(kind in happened for kind in needs)


def test_it_finds_the_goal_and_the_artifact_that_are_asked_for():
    assert reached_goal(solved(courses.FORK)) == 0
    assert reached_goal(solved(courses.FORK, Want(goal=1))) == 1
    assert "artifact" in kinds(solved(courses.FORK, Want(artifact=True)))


def test_the_finished_run_is_shorter_and_calmer_than_the_first_found():
    def fidget(run):
        return sum(dist(a, b) for a, b in pairwise(run.targets)) / run.seconds

    solver = Solver(simulation_of(*courses.road(3)), "test")
    first, shortened, smoothed = filter(None, solver.improving(Want(), seed=0))
    assert shortened.seconds < 0.9 * first.seconds
    assert fidget(smoothed) < 0.8 * fidget(shortened)


def test_the_command_saves_a_replay_and_says_whether_hints_were_used(tmp_path):
    level = written(tmp_path, courses.LANE, route=[[0, -6, 0], [0, 2, 0]])
    result = askew("solve", level, "-o", tmp_path / "run.replay", "--jobs", 2, "--seconds", 40)
    assert result.exit_code == 0
    assert result.stdout.startswith("found: a goal in")
    assert "route hints used" in result.stdout
    assert min(frame.position[1] for frame in load_replay(tmp_path / "run.replay").keyframes) < -4
    assert askew("verify", tmp_path / "run.replay", level).exit_code == 0
    assert "no hints used" in askew("solve", level, "--no-hints", "--jobs", 1).stdout


@pytest.mark.parametrize("seconds", [0, 3])
def test_giving_up_says_not_found_and_draws_a_picture(tmp_path, seconds):
    level, picture = written(tmp_path, courses.OUT_OF_REACH), tmp_path / "far.png"
    result = askew("solve", level, "--seconds", seconds, "--picture", picture, "--jobs", 1)
    assert result.exit_code == 1
    assert result.stdout.startswith("not found")
    assert "impossible" not in result.output
    assert len(Image.open(picture).getcolors(1 << 16)) > 10


def test_asking_for_what_the_level_lacks_is_a_wrong_call(tmp_path):
    level = written(tmp_path, courses.JUMP)
    assert askew("solve", level, "--goal", 2).exit_code == 2
    assert askew("solve", level, "--artifact").exit_code == 2


def test_a_switch_that_traps_the_player_is_reported(tmp_path):
    level = written(tmp_path, courses.TRAP)
    result = askew("prove", level, "--switches", "--seconds", 1)
    assert result.exit_code == 1
    assert "level.replay: solved" in result.stdout
    assert "after the switches at lever: not found" in result.stdout


def test_switches_that_hide_every_floor_are_traps_with_a_picture_each(tmp_path):
    floor, goal = courses.LANE
    traps = [courses.on("switch", at=[x, -5, 0], hide="all") for x in (-1.2, 1.2)]
    level = written(tmp_path, [floor | {"name": "all"}, *traps, goal])
    result = askew("solve", level, "--switches", "--picture", tmp_path / "far.png", "--jobs", 1)
    assert (result.exit_code, result.stdout.count("not found")) == (1, 2)
    assert {path.name for path in tmp_path.glob("*.png")} == {"far.png", "far-2.png"}


def test_every_switch_state_of_a_fair_level_has_a_way_on(tmp_path):
    level = written(tmp_path, courses.TWO_SWITCHES, route=[[-5, 0, 0], [4, 18, 0]])
    result = askew("solve", level, "--switches", "--jobs", 1)
    assert result.exit_code == 0
    first, *after_switches = result.stdout.splitlines()
    assert "route hints used" in first
    assert len(after_switches) == 2
    for line in after_switches:
        assert line.startswith("found: a goal after the switches")
        assert "no hints used" in line


def test_a_search_that_is_cut_short_still_knows_the_switch_states_that_it_met():
    solver = Solver(simulation_of(*courses.TRAP), "test")
    next(filter(None, solver.improving(Want(), seed=0)))
    assert list(solver.switch_states) == [(0,)]


def test_prove_keeps_a_proof_for_each_goal_and_the_artifact(tmp_path):
    assert askew("prove", written(tmp_path, courses.FORK)).exit_code == 0
    proofs = {path.name: load_replay(path) for path in tmp_path.glob("*.replay")}
    assert set(proofs) == {"level.replay", "level.goal2.replay", "level.artifact.replay"}
    assert reached_goal(proofs["level.goal2.replay"]) == 1


def test_prove_tries_the_old_line_before_it_searches(tmp_path):
    def verdict(parts, *options):
        return (
            askew("prove", written(tmp_path, parts), *options).stdout.split(": ")[1].split(",")[0]
        )

    assert verdict(courses.bend(3)) == "solved"
    assert verdict(courses.bend(3)) == "holds"
    assert verdict(courses.bend(3.2)) == "carried over"
    assert verdict(courses.LANE) == "solved"
    proof = (tmp_path / "level.replay").read_bytes()
    assert verdict(courses.OUT_OF_REACH, "--seconds", 0.2).strip() == "not found"
    assert (tmp_path / "level.replay").read_bytes() == proof
