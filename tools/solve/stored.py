"""Replays that may be missing or damaged, and are then simply made again."""

from pathlib import Path

from game.sim.replay import Replay
from game.store.replay_file import ReplayError, load_replay


def stored(file: Path) -> Replay | None:
    try:
        return load_replay(file)
    except ReplayError:
        return None
