import json
import subprocess
import sys

import pytest

from game.level.catalogue import find_level, proof_path
from game.sim import simulation
from game.sim.recording import record
from game.store.replay_file import save_replay
from tests.play.stage import LANE, level_data, simulation_of
from tools.measure.soak import soak_level

ASKEW = "from game.cli import main; main()"
LEAKY_ASKEW = f"""
from game.render.renderer import Renderer
load = Renderer.load
Renderer.load = lambda self, *a, **k: (self.ctx.buffer(reserve=4), load(self, *a, **k))
{ASKEW}
"""


@pytest.fixture
def lane(tmp_path):
    path = tmp_path / "lane.json"
    path.write_text(json.dumps(level_data(*LANE)), encoding="utf-8")
    save_replay(proof_path(path), record(simulation_of(*LANE), "file/lane", [(0, 2300)] * 999))
    return path


def askew(*arguments, program=ASKEW):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_bench_prints_its_figures_and_touches_no_save(lane, home):
    result = askew("bench", lane, "--size", "320x180", "--seconds", 0, "--json")
    figures = json.loads(result.stdout)
    assert (figures["size"], figures["quality"]) == ("320x180", "low")
    assert 0 < figures["fps_1_percent_low"] <= figures["fps"]
    assert 0 < figures["first_frame_s"] < figures["playable_s"]
    assert 0 < figures["own_cpu_ms"] <= figures["own_cpu_ms_p99"]
    assert not list(home.rglob("*.replay")) and not list(home.glob("progress*"))


def test_bench_says_how_to_get_a_missing_solution(lane):
    proof_path(lane).unlink()
    result = askew("bench", lane, "--size", "320x180")
    assert (result.returncode, result.stdout) == (1, "") and "askew solve" in result.stderr


def test_soak_finds_exactly_the_objects_that_leak_and_touches_no_save(lane, home):
    result = askew("soak", lane, "--minutes=0.1", "--changes=2", "--retries=3", program=LEAKY_ASKEW)
    assert result.returncode == 1 and "\n3 OpenGL objects leaked" in result.stdout
    assert not home.exists()


def test_a_crash_in_the_soak_leaves_its_log(lane, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    crashing = LEAKY_ASKEW.replace("self.ctx.buffer(reserve=4)", "1 / 0")
    result = askew("soak", lane, "--minutes=0", program=crashing)
    (log,) = tmp_path.glob("askew-soak-*/logs/*.log")
    assert str(log) in result.stderr and "ZeroDivisionError" in log.read_text(encoding="utf-8")


def test_random_play_on_a_sound_level_finds_nothing(lane):
    assert soak_level(find_level(str(lane)), 15, seed=0) == []


@pytest.mark.parametrize(
    ("broken", "fault"),
    [
        (lambda before, after: after._replace(velocity=(float("nan"), 0, 0)), "became NaN"),
        (lambda before, after: after._replace(position=(0, 0, -0.9)), "passed through a face"),
        (lambda before, after: before._replace(tick=after.tick), "is stuck"),
        (lambda before, after: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_random_play_notices_broken_physics(lane, monkeypatch, broken, fault):
    step = simulation.Simulation.step
    monkeypatch.setattr(
        simulation.Simulation,
        "step",
        lambda self, state, target: (broken(state, step(self, state, target)[0]), ()),
    )
    assert fault in soak_level(find_level(str(lane)), 6, seed=0)[0]
