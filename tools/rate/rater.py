"""The work of rating levels, in pieces that any core can take."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from game.level.built import Section
from game.level.catalogue import LevelRef, proof_path
from game.sim.proof import reached_goal, verify
from game.sim.replay import Replay
from tools import cores
from tools.rate.arena import Arena
from tools.rate.kept import practised
from tools.rate.line import Lines
from tools.rate.rating import Rating
from tools.rate.skills import BEST
from tools.solve.stored import stored
from tools.solve.want import main_goal

_MANY = 4  # levels; sharing out one level gains no more than this, as its search is on one core
_PAR_TRIES = [(BEST, -1 - seed) for seed in range(6)]  # on the bold line
_SHORTCUT = 0.5  # share of the safe line's length, or of its sections


class Method(NamedTuple):
    skills: Sequence[str]
    attempts: int  # by each bot
    seconds: float  # of processor time, to search for a line
    recorded: bool  # whether the attempts keep their replays


def rate_all(levels: Sequence[LevelRef], method: Method, jobs: int) -> Iterator[Rating]:
    """Many levels go one to a core. Of a few, each is shared out in turn."""
    with cores.spreading(jobs) as spread:
        if len(levels) >= min(jobs, _MANY):
            yield from spread(partial(rate, method=method), levels)
        else:
            yield from (rate(level, method, spread) for level in levels)


def rate(ref: LevelRef, method: Method, spread: cores.Spread = map) -> Rating:
    arena = Arena.of(ref.path)
    holding_forward = spread(Arena.holding_forward_wins, [arena])
    lines = practised(arena, _main_proof(arena), method.seconds, spread)
    rating = Rating(ref, arena, lines, arena.simulation.level.waived)
    rating.found += ["hold_forward"] * next(holding_forward)
    if lines is None:
        rating.found.append("not_found")
        return rating
    racing = arena.attempts(lines.bold, _PAR_TRIES, spread)
    play_on(rating, method, spread)
    rating.bold_times = [one.state.time for one in racing if one.ending == "goal"]
    rating.found += ["shortcut"] * _has_shortcut(arena, lines)
    return rating


def play_on(rating: Rating, method: Method, spread: cores.Spread = map) -> None:
    """Adds attempts on the safe line, until each bot has made as many as the method asks."""
    if rating.lines is None:
        return
    tries = [
        (skill, seed)
        for skill, seed in product(method.skills, range(method.attempts))
        if seed >= len(rating.attempts.get(skill, ()))
    ]
    recorded_as = rating.level.id if method.recorded else None
    played = rating.arena.attempts(rating.lines.safe, tries, spread, recorded_as)
    for (skill, _), one in zip(tries, played, strict=True):
        rating.attempts.setdefault(skill, []).append(one)


def _main_proof(arena: Arena) -> Replay | None:
    """The run kept beside the level, if it still reaches the main goal."""
    simulation, old = arena.simulation, stored(proof_path(arena.path))
    run = verify(simulation, old) if old and not old.fired_before else None
    return run if run and reached_goal(run) == main_goal(simulation.level) else None


def _has_shortcut(arena: Arena, lines: Lines) -> bool:
    safe, bold = map(arena.line, lines)
    sections = len({one.name for one in safe.level.elements if isinstance(one, Section)})
    skipped = sections > 2 and min(len(safe.sections), len(bold.sections)) < _SHORTCUT * sections
    return skipped or bold.metres < _SHORTCUT * safe.metres
