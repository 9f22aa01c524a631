"""Commands that measure difficulty with bots."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tools import cores
from tools.rate.skills import SKILLS

commands = typer.Typer()


@commands.command()
def rate(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Levels or folders.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    attempts: Annotated[int, typer.Option(min=1, metavar="N", help="For each bot.")] = 50,
    skill: Annotated[
        list[str] | None, typer.Option(metavar="|".join(SKILLS), help="Only these bots.")
    ] = None,
    seconds: Annotated[
        float, typer.Option(metavar="N", min=0, help="Processor time to search for a line.")
    ] = 60,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="JSONL", help="Save telemetry for `askew report`."),
    ] = None,
    jobs: cores.Jobs = None,
) -> None:
    """Say how hard levels are for imperfect bots, and where they fall."""
    if unknown := set(skill or ()) - set(SKILLS):
        raise typer.BadParameter(f"no bot is called {unknown.pop()!r}", param_hint="--skill")
    from game.level.catalogue import find_level, levels_under
    from tools.rate import rating, telling

    levels = [find_level(str(path)) for path in levels_under(paths)]
    if not levels:
        raise typer.BadParameter("there are no levels there", param_hint="PATH")
    skills = [name for name in SKILLS if name in (skill or SKILLS)]
    ratings = []
    with cores.mapper(cores.count(jobs)) as spread:
        for rated in rating.rate(levels, skills, attempts, seconds, output is not None, spread):
            ratings.append(rated)
            if not as_json:
                print(*telling.as_text(rated.summary()), sep="\n", flush=True)
    if as_json:
        print(json.dumps([rated.summary() for rated in ratings]))
    if output:
        telling.export(ratings, output)
    if any(rated.study.lines is None for rated in ratings):
        raise typer.Exit(1)
