"""Commands that search for ways to win."""

from functools import partial
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from tools import cores
from tools.commands.headless import LevelName

commands = typer.Typer()

Seconds = Annotated[float, typer.Option(metavar="N", min=0, max=1e6, help="How long to search.")]
EverySwitchState = Annotated[
    bool,
    typer.Option("--switches", help="Also look for a way on from every switch state that it met."),
]


@commands.command()
def solve(
    level: LevelName,
    seconds: Seconds = 120,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="REPLAY", help="Save the run.")
    ] = None,
    artifact: Annotated[bool, typer.Option("--artifact", help="Fetch the artifact too.")] = False,
    goal: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this goal, by order in the file.")
    ] = None,
    switches: EverySwitchState = False,
    hints: Annotated[bool, typer.Option(help="Use the level's `route`, if it has one.")] = True,
    picture: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Where to draw how far a failed search got.")
    ] = None,
    jobs: cores.Jobs = None,
) -> None:
    """Search for a way to a goal, using only the tilt."""
    deadline = monotonic() + seconds
    from game import paths
    from game.level.built import Artifact, Goal
    from game.level.catalogue import find_level
    from game.level.load import load_level
    from tools.solve.searches import Searches
    from tools.solve.want import Want, indices_of

    found = find_level(level)
    built = load_level(found.path, playable=True)
    goals = indices_of(built, Goal)
    if goal and goal > len(goals):
        raise typer.BadParameter(f"the level has only {len(goals)}", param_hint="--goal")
    if artifact and not indices_of(built, Artifact):
        raise typer.BadParameter("the level has none", param_hint="--artifact")
    want = Want(goals[goal - 1] if goal else None, artifact, hints=hints)
    picture = picture or paths.home() / "not-found" / f"{found.path.stem}.png"
    if not Searches(found, built, deadline, cores.count(jobs), picture).run(want, output, switches):
        raise typer.Exit(1)


@commands.command()
def prove(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Levels or folders.")],
    seconds: Annotated[
        float, typer.Option(metavar="N", min=0, help="Processor time to search for each proof.")
    ] = 60,
    afresh: Annotated[bool, typer.Option("--afresh", help="Ignore the old proofs.")] = False,
    switches: EverySwitchState = False,
    jobs: cores.Jobs = None,
) -> None:
    """Renew the stale proofs beside levels: one for each goal, and one for the artifact."""
    from game.level.catalogue import levels_under
    from tools.solve.proofs import renew

    levels, missing = levels_under(paths), 0
    with cores.mapper(min(cores.count(jobs), max(1, len(levels)))) as spread:
        for renewals in spread(
            partial(renew, seconds=seconds, afresh=afresh, switches=switches), levels
        ):
            for what, verdict, run in renewals:
                print(f"{what}: {verdict}" + (f", {run:.2f} s" if run else ""), flush=True)
                missing += verdict == "not found"
    if missing:
        raise typer.Exit(1)
