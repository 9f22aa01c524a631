"""Keeps the lines that the bots practised, so that rating a level again skips the search."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from game.level.built import Level
from game.level.fingerprint import fingerprint
from game.paths import home
from game.sim.recording import record
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.store.replay_file import ReplayError, save_replay
from tools.rate.practice import Lines, practise
from tools.solve.proofs import stored

_MOST_FILES = 1000


def kept_file(level: Level, proof: Replay | None, seconds: float, ending: str) -> Path:
    """Named after all that decides a rating."""
    causes = (version("askew"), level.hash, level.route, float(seconds), proof and proof.targets)
    return home() / "practised" / f"{fingerprint(map(str, causes))}.{ending}"


def practised(simulation: Simulation, proof: Replay | None, seconds: float) -> Lines | None:
    files = [kept_file(simulation.level, proof, seconds, f"{n}.replay") for n in Lines._fields]
    kept = [run.targets for run in map(stored, files) if run]
    if len(kept) == len(files) and record(simulation, "", kept[0]).outcome == "goal":
        return Lines(*kept)
    lines = practise(simulation, proof, seconds)
    if lines:
        with suppress(OSError, ReplayError):  # only time is lost
            for file, targets in zip(files, lines, strict=True):
                save_replay(file, record(simulation, "", targets))
            _forget_the_oldest(files[0].parent)
    return lines


def _forget_the_oldest(folder: Path) -> None:
    for file in sorted(folder.iterdir(), key=lambda f: f.stat().st_mtime)[:-_MOST_FILES]:
        file.unlink()
