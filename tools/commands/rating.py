"""Commands that measure difficulty with bots."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tools.commands.arguments import Jobs, LevelPaths, seconds_option, spare_inputs
from tools.rate.skills import SKILLS

commands = typer.Typer()

Attempts = Annotated[int, typer.Option(min=1, metavar="N", help="For each bot.")]
Seconds = Annotated[float, seconds_option("Processor time to search for a line.")]


@commands.command()
def rate(
    paths: LevelPaths,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    attempts: Attempts = 50,
    skill: Annotated[
        list[str] | None, typer.Option(metavar="|".join(SKILLS), help="Only these bots.")
    ] = None,
    seconds: Seconds = 60,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="JSONL", help="Save telemetry for `askew report`."),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Say how hard levels are for imperfect bots, and where they fall."""
    if unknown := set(skill or ()) - set(SKILLS):
        raise typer.BadParameter(f"no bot is called {unknown.pop()!r}", param_hint="--skill")
    from game.level.catalogue import find_level, levels_under
    from tools import cores
    from tools.rate.rater import Method, rate_all
    from tools.rate.telemetry import export
    from tools.rate.text import as_text

    levels = [find_level(str(path)) for path in levels_under(paths)]
    if not levels:
        raise typer.BadParameter("there are no levels there", param_hint="PATH")
    spare_inputs(output, *(level.path for level in levels))
    skills = [name for name in SKILLS if name in (skill or SKILLS)]
    ratings = []
    method = Method(skills, attempts, seconds, recorded=output is not None)
    for rated in rate_all(levels, method, cores.count(jobs)):
        ratings.append(rated)
        if not as_json:
            print(*as_text(rated.summary()), sep="\n", flush=True)
    if as_json:
        print(json.dumps([rated.summary() for rated in ratings]))
    if output:
        export(ratings, output)
    if any(rated.lines is None for rated in ratings):
        raise typer.Exit(1)


@commands.command()
def survey(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="MD", help="The page.")],
    folders: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="COURSE...", exists=True, file_okay=False, help="Left out, the shipped courses."
        ),
    ] = None,
    attempts: Attempts = 20,
    seconds: Seconds = 24,
    afresh: Annotated[bool, typer.Option("--afresh", help="Rate unchanged levels too.")] = False,
    telemetry: Annotated[
        Path | None, typer.Option(metavar="JSONL", help="Save the attempts of the levels rated.")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Write a page with each course's contact sheet and bot difficulty curve."""
    from game.level.catalogue import shipped_courses
    from game.level.courses import read_course
    from tools import cores
    from tools.rate.rater import Method
    from tools.rate.telemetry import export
    from tools.survey.figures import BOTS, Row, row_of
    from tools.survey.page import write_page

    chosen = [read_course(path.resolve(), path.resolve().name) for path in folders or ()]
    if empty := [course.id for course in chosen if not course.levels]:
        raise typer.BadParameter(f"there are no levels in {empty[0]}", param_hint="COURSE")
    method = Method(BOTS, attempts, seconds, recorded=telemetry is not None)
    courses = {course: list[Row]() for course in chosen or shipped_courses()}
    levels = [(course, ref) for course in courses for ref in (*course.levels, *course.extras)]
    with cores.spreading(min(cores.count(jobs), len(levels))) as spread:
        rows = spread(partial(row_of, method=method, afresh=afresh), [ref for _, ref in levels])
        for (course, _), row in zip(levels, rows, strict=True):
            courses[course].append(row)
            clears = (f"{bot} bot {won} of {made}" for bot, (won, made) in row.clears.items())
            print(f"{row.level.id}:", ", ".join((*clears, *row.flags)), flush=True)
    write_page(output, courses, attempts)
    if telemetry:
        ratings = [row.rating for done in courses.values() for row in done if row.rating]
        export(ratings, telemetry)
