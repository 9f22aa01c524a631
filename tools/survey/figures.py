"""The bots' figures for each level of a course. Those of unchanged levels are remembered."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.level.built import Goal, Level
from game.level.catalogue import LevelRef, proof_path, special_target
from game.level.load import load_level
from game.store.files import write_atomically
from tools.rate.kept import kept_file
from tools.rate.rater import Method, play_on, rate
from tools.rate.rating import Rating
from tools.rate.skills import BEST
from tools.solve.stored import stored

BOTS = ("middling", BEST)
PATIENCE = 100  # attempts that the expert gets at a level which it has yet to clear


class Row(NamedTuple):
    level: LevelRef
    clears: dict[str, tuple[int, int]]  # by bot: clears and attempts
    flags: list[str]
    hinted: bool
    skips_to: list[int]
    rating: Rating | None  # None if the figures were remembered

    def clear_rate(self, bot: str) -> float | None:
        clears, attempts = self.clears.get(bot, (0, 0))
        return clears / attempts if attempts else None


def row_of(ref: LevelRef, method: Method, afresh: bool) -> Row:
    level, rating = load_level(ref.path, playable=True), None
    proof = stored(proof_path(ref.path))
    file = kept_file(level, proof, method.seconds, f"{method.attempts}.json")
    figures = None
    if not afresh:
        with suppress(OSError, ValueError):
            figures = json.loads(file.read_bytes())
    if figures is None:
        rating = _rated(ref, method)
        clears = {bot: (len(rating.times(bot)), len(made)) for bot, made in rating.attempts.items()}
        figures = {"clears": clears, "flags": rating.flags()}
        with suppress(OSError):  # only time is lost
            write_atomically(file, json.dumps(figures).encode())
    flags = [flag for flag in figures["flags"] if flag not in level.waived]
    return Row(ref, figures["clears"], flags, bool(level.route), _skips(ref, level), rating)


def _rated(ref: LevelRef, method: Method) -> Rating:
    rating = rate(ref, method)
    if not rating.times(BEST):
        play_on(rating, method._replace(skills=[BEST], attempts=PATIENCE))
    return rating


def _skips(ref: LevelRef, level: Level) -> list[int]:
    goals = (one for one in level.elements if isinstance(one, Goal))
    return [special_target(ref, goal.leads_to).number for goal in goals if goal.leads_to]
