"""Keeps the lines that the bots practised, so that rating a level again skips the search."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from game.errors import AskewError
from game.level.built import Level
from game.level.fingerprint import fingerprint
from game.paths import home
from game.sim.recording import record
from game.sim.replay import Replay
from game.store.replay_file import save_replay
from tools.cores import Spread
from tools.rate.arena import Arena
from tools.rate.line import Lines
from tools.solve.stored import stored

_MOST_FILES = 1000


def kept_file(level: Level, proof: Replay | None, seconds: float, ending: str) -> Path:
    """Named after all that decides a rating."""
    causes = (version("askew"), level.hash, level.route, float(seconds), proof and proof.targets)
    return home() / "practised" / f"{fingerprint(map(str, causes))}.{ending}"


def practised(arena: Arena, proof: Replay | None, seconds: float, spread: Spread) -> Lines | None:
    simulation = arena.simulation
    files = [kept_file(simulation.level, proof, seconds, f"{n}.replay") for n in Lines._fields]
    kept = [run.targets for run in map(stored, files) if run]
    if len(kept) == len(files) and arena.line(kept[0]).wins:
        return Lines(*kept)
    from tools.rate.practice import practise  # the solver is slow to import

    lines = practise(arena, proof, seconds, spread)
    if lines:
        with suppress(OSError, AskewError):  # only time is lost
            for file, targets in zip(files, lines, strict=True):
                save_replay(file, record(simulation, "", targets))
            _forget_the_oldest(files[0].parent)
    return lines


def _forget_the_oldest(folder: Path) -> None:
    for file in sorted(folder.iterdir(), key=lambda f: f.stat().st_mtime)[:-_MOST_FILES]:
        file.unlink()
