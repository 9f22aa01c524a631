"""Commands that search for ways to win."""

from functools import partial
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from tools.commands.arguments import Jobs, LevelName, LevelPaths, seconds_option, spare_inputs

commands = typer.Typer()

EverySwitchState = Annotated[
    bool,
    typer.Option("--switches", help="Also look for a way on from every switch state that it met."),
]


@commands.command()
def solve(
    level: LevelName,
    seconds: Annotated[float, seconds_option("How long to search.")] = 120,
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
    jobs: Jobs = None,
) -> None:
    """Search for a way to a goal, using only the tilt."""
    deadline = monotonic() + seconds
    from game import paths
    from game.level.built import Artifact, Goal
    from game.level.catalogue import find_level
    from game.level.load import load_level
    from tools import cores
    from tools.solve.searches import Searches
    from tools.solve.want import Want
    from tools.solve.workers import workers_on

    found = find_level(level)
    spare_inputs(output, found.path)
    spare_inputs(picture, found.path, option="--picture")
    built = load_level(found.path, playable=True)
    goals = built.indices_of(Goal)
    if goal and goal > len(goals):
        raise typer.BadParameter(f"the level has only {len(goals)}", param_hint="--goal")
    if artifact and not built.indices_of(Artifact):
        raise typer.BadParameter("the level has none", param_hint="--artifact")
    want = Want(goals[goal - 1] if goal else None, artifact, hints=hints)
    picture = picture or paths.home() / "not-found" / f"{found.path.stem}.png"
    with workers_on(found, cores.count(jobs)) as workers:
        if not Searches(workers, built, deadline, picture).run(want, output, switches):
            raise typer.Exit(1)


@commands.command()
def prove(
    paths: LevelPaths,
    seconds: Annotated[float, seconds_option("Processor time to search for each proof.")] = 60,
    afresh: Annotated[bool, typer.Option("--afresh", help="Ignore the old proofs.")] = False,
    switches: EverySwitchState = False,
    jobs: Jobs = None,
) -> None:
    """Renew the stale proofs beside levels: one for each goal, and one for the artifact."""
    from game.level.catalogue import levels_under
    from tools import cores
    from tools.solve.proofs import renew

    levels, missing = levels_under(paths), 0
    if not levels:
        raise typer.BadParameter("there are no levels there", param_hint="PATH")
    with cores.spreading(min(cores.count(jobs), len(levels))) as spread:
        for renewals in spread(
            partial(renew, seconds=seconds, afresh=afresh, switches=switches), levels
        ):
            for what, verdict, run in renewals:
                print(f"{what}: {verdict}" + (f", {run:.2f} s" if run else ""), flush=True)
                missing += verdict == "not found"
    if missing:
        raise typer.Exit(1)
