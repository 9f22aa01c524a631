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
from game.play.visit import BEAT_SECONDS, Drop, Visit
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
        drops: list[Drop] = []
        while seconds > 0:
            try:
                if not drops:
                    drops += _along(visit, simulation, proof)
                visit.carry_on(chance.choice(drops))
                visit.advance(BEAT_SECONDS)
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


def _along(visit: Visit, simulation: WatchedSimulation, proof: Sequence[Target]) -> Iterator[Drop]:
    """Places to begin from. Random input alone would seldom see more of a level than its start."""
    yield Drop(visit.state, visit.yaw)
    visit.script = proof
    try:
        while visit.state.tick < len(proof) - TICK_RATE // 30 and not visit.state.outcome:
            if visit.state.tick:
                yield Drop(visit.state, visit.yaw)
            check_camera(simulation, visit.advance(1 / 30))
    finally:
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
