"""The replays kept beside a level to show that each goal, and the artifact, can be reached."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from game.level.built import Artifact, Goal, Level, Switch
from game.level.catalogue import find_level, proof_path
from game.level.load import load_level
from game.sim.proof import reached_goal, verify
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.store.replay_file import save_replay
from tools.solve.retrace import retraced
from tools.solve.solver import Solver
from tools.solve.stored import stored
from tools.solve.want import Want, main_goal

Verdict = Literal["holds", "carried over", "solved", "solved with hints", "not found"]


class Renewal(NamedTuple):
    what: str
    verdict: Verdict
    seconds: float | None = None  # of the run


def wanted_proofs(level: Level) -> dict[str | None, Want]:
    """By the name in the proof's file, which the main goal's lacks."""
    main = main_goal(level)
    wants = {
        None if goal == main else f"goal{number}": Want(goal)
        for number, goal in enumerate(level.indices_of(Goal), start=1)
    }
    if level.indices_of(Artifact):
        wants["artifact"] = Want(artifact=True)
    return wants


def proves(run: Replay, want: Want, level: Level) -> bool:
    took = any(event.kind == "artifact" for event in run.events)
    fresh = not run.fired_before
    return fresh and reached_goal(run) in want.goals(level) and (took or not want.artifact)


def renew(path: Path, seconds: float, afresh: bool, switches: bool) -> list[Renewal]:
    """Checks a level's proofs and rewrites the stale. One that can't be renewed is left alone."""
    level, level_id = load_level(path, playable=True), find_level(str(path)).id
    renewals = []
    with Simulation(level, searching=True) as simulation:
        solver = Solver(simulation, level_id)
        for name, want in wanted_proofs(level).items():
            file = proof_path(path, name)
            old = None if afresh else stored(file)
            run = old and _carried_over(simulation, old, want)
            verdict: Verdict = "holds" if run is old else "carried over"
            if run is None:
                run, verdict = _searched(solver, level, want, seconds)
            if run and (run is not old or run.level_id != level_id):
                save_replay(file, replace(run, level_id=level_id))
            renewals.append(Renewal(file.name, verdict, run.seconds if run else None))
        if switches:
            renewals += _from_switch_states(solver, level, seconds)
    return renewals


def _carried_over(simulation: Simulation, old: Replay, want: Want) -> Replay | None:
    """The old proof itself if it holds exactly; otherwise a new run along its line, if one wins."""
    run = verify(simulation, old)
    if not proves(run, want, simulation.level):
        return retraced(simulation, old, want) if old.targets else None
    return old if (run.level_hash, run.targets) == (old.level_hash, old.targets) else run


def _searched(
    solver: Solver, level: Level, want: Want, seconds: float
) -> tuple[Replay | None, Verdict]:
    run = solver.solve(want, seconds)
    if run is None:
        return None, "not found"
    return run, "solved with hints" if want.follows_hints(level) else "solved"


def _from_switch_states(solver: Solver, level: Level, seconds: float) -> list[Renewal]:
    if not level.indices_of(Switch):
        return []
    solver.solve(Want(shorten=False), seconds)
    renewals = []
    for state in solver.switch_states:
        want = Want(fired_before=state, shorten=False)
        run, verdict = _searched(solver, level, want, seconds)
        renewals.append(Renewal(want.describe(level), verdict, run.seconds if run else None))
    return renewals
