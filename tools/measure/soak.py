"""Random play, on the look-out for faults."""

import random
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import cos, sin, tau

from game.errors import AskewError
from game.level.catalogue import LevelRef, proof_path
from game.level.load import load_level
from game.play.phase import Phase
from game.play.roll import Stick
from game.play.visit import Visit
from game.sim.state import TICK_RATE, Target
from game.store.attempt import Circumstances
from game.store.replay_file import load_replay
from tools.measure.faults import Fault, WatchedSimulation, check_camera

FRAME_SECONDS = (1 / 240, 1 / 144, 1 / 60, 1 / 60, 1 / 30, 0.2)
HOLD_SECONDS = (0.05, 1.2)
LONGEST_ATTEMPT = 12.0  # seconds of random input
REWIND_CHANCE, SLOW_CHANCE, NUDGE_CHANCE = 0.03, 0.03, 0.1


def soak_level(ref: LevelRef, seconds: float, seed: int) -> list[str]:
    """The faults found in so many seconds of random input, each with where it happened."""
    chance = random.Random(f"{seed} {ref.id}")
    proof: Sequence[Target] = ()
    with suppress(AskewError):
        proof = load_replay(proof_path(ref.path)).targets
    try:
        level = load_level(ref.path, playable=True)
    except AskewError as error:
        return [f"does not load:\n{error}"]
    faults = []
    with WatchedSimulation(level) as simulation:
        visit = Visit(simulation, Circumstances(ref.id, "bot", "random"), fly_around=False)
        while seconds > 0:
            try:
                _follow(visit, simulation, proof[: chance.randint(0, len(proof))])
                for passed in _mash(visit, chance, min(seconds, LONGEST_ATTEMPT)):
                    seconds -= passed
                    check_camera(simulation, visit.frame)
            except Fault as fault:
                faults.append(str(fault))
                seconds -= LONGEST_ATTEMPT
            except Exception:
                return [*faults, f"crashed:\n{traceback.format_exc()}"]
            visit.retry(fresh=True)
    return list(dict.fromkeys(faults))


def _follow(visit: Visit, simulation: WatchedSimulation, lead_in: Sequence[Target]) -> None:
    """Random input alone would seldom see more of a level than its start."""
    visit.script = lead_in
    while visit.state.tick < len(lead_in) - TICK_RATE // 30 and not visit.state.outcome:
        check_camera(simulation, visit.advance(1 / 30))
    visit.script = None


def _mash(visit: Visit, chance: random.Random, seconds: float) -> Iterator[float]:
    """Plays until the ball is on the start again or the time is up, yielding the game time."""
    while seconds > 0:
        stick = _any_stick(chance)
        nudge = _any_stick(chance) if chance.random() < NUDGE_CHANCE else (0.0, 0.0)
        rewind, slow = chance.random() < REWIND_CHANCE, chance.random() < SLOW_CHANCE
        frame = chance.choice(FRAME_SECONDS)
        for _ in range(1 + int(chance.uniform(*HOLD_SECONDS) / frame)):
            before = visit.frame.moment.time
            spawned = visit.advance(frame, stick, nudge, rewind=rewind, slow=slow).spawned
            passed = max(0.0, visit.frame.moment.time - before)
            seconds -= passed
            yield passed
            celebrated = visit.phase is Phase.CLEARED and visit.phase_seconds > 1
            if celebrated or (spawned and before):
                return


def _any_stick(chance: random.Random) -> Stick:
    push, angle = min(1.0, chance.uniform(0, 1.6)), chance.uniform(0, tau)
    return push * cos(angle), push * sin(angle)
