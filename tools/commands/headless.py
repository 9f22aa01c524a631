"""Commands that simulate one attempt with no window."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tools.commands.arguments import LevelName, seconds_option, spare_inputs

commands = typer.Typer()

DECIMALS = 6


@commands.command()
def run(
    level: LevelName,
    stick: Annotated[
        Path,
        typer.Option(
            metavar="FILE", help="JSON rows of time, x and y, each held until the next row's time."
        ),
    ],
    seconds: Annotated[float, seconds_option("How long to simulate.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="REPLAY", help="Also save a replay.")
    ] = None,
) -> None:
    """Simulate one attempt from a stick file, and print a line of JSON for each tick."""
    from game.level.catalogue import find_level
    from game.level.load import load_level
    from game.play.roll import Roll
    from game.sim.simulation import Simulation
    from game.sim.state import TICK
    from tools.stick_file import load_sticks

    found = find_level(level)
    sticks = load_sticks(stick)
    spare_inputs(output, found.path, stick)
    with Simulation(load_level(found.path)) as simulation:
        roll = Roll(simulation, found.id, simulation.spawn(), simulation.level.start.heading)
        while True:
            state = roll.state
            line = {
                "t": round(state.time, DECIMALS),
                "ball": _rounded(state.position),
                "velocity": _rounded(state.velocity),
                "tilt": _rounded(state.tilt),
                "camera_yaw": _rounded([roll.yaw])[0],
            }
            print(json.dumps(line))
            if state.outcome or state.time + TICK / 2 > seconds:
                break
            roll.tick(sticks.at(state.time))
    print(json.dumps({"outcome": state.outcome or "running", "t": line["t"]}))
    if output:
        from game.store.replay_file import save_replay

        save_replay(output, roll.replay())


@commands.command()
def verify(
    replay: Annotated[Path, typer.Argument(metavar="REPLAY", help="A replay file.")],
    level: LevelName,
) -> None:
    """Simulate a replay's inputs afresh. Succeeds if they reach a goal of the level."""
    from game.errors import AskewError
    from game.level.catalogue import find_level
    from game.level.load import load_level
    from game.sim import proof
    from game.sim.simulation import Simulation
    from game.store.replay_file import load_replay

    stored = load_replay(replay)
    with Simulation(load_level(find_level(level).path)) as simulation:
        fresh = proof.verify(simulation, stored)
    changed = stored.level_hash != fresh.level_hash
    if fresh.outcome != "goal":
        ending = f"ends in a {fresh.outcome}" if fresh.outcome else "runs out of input"
        note = " It was made on another level, or another version of this one." if changed else ""
        raise AskewError(f"{replay}: reaches no goal: it {ending} at {fresh.seconds:.2f} s.{note}")
    notes = [
        *(["the level has changed since it was recorded"] if changed else []),
        *(["steered to stay on its track"] if _steered(stored.targets, fresh.targets) else []),
        *(["begins with switches already fired"] if fresh.fired_before else []),
    ]
    print(f"goal in {fresh.seconds:.3f} s" + "".join(f"; {note}" for note in notes))


def _steered(stored: tuple[object, ...], fresh: tuple[object, ...]) -> bool:
    return stored[: len(fresh)] != fresh


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, DECIMALS) + 0.0 for number in numbers]  # adding zero turns −0.0 into 0.0
