"""Commands for writing levels."""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.errors import writing

commands = typer.Typer()


class Published(StrEnum):
    LEVEL = "level"
    COURSE = "course"
    REFERENCE = "reference"


@commands.command()
def check(
    paths: Annotated[list[Path], typer.Argument(help="Levels, folders of them, or zipped packs.")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    parts: Annotated[bool, typer.Option("--parts", help="List where each part is.")] = False,
) -> None:
    """Report every error and warning in some levels."""
    from tools.check.verdicts import check_paths

    counts: Counter[str] = Counter()
    for verdict in check_paths(paths, listed=parts):
        for line in (*verdict.parts, *verdict.errors, *verdict.warnings):
            typer.echo(line if line.file else line._replace(file=str(verdict.path)))
        counts.update(file=1, error=len(verdict.errors), warning=len(verdict.warnings))
    tally = [f"{count} {what}{'s' * (count != 1)}" for what, count in counts.items() if count]
    typer.echo(f"Checked {tally[0]}: {', '.join(tally[1:]) or 'all good'}.")
    if counts["error"] or (strict and counts["warning"]):
        raise typer.Exit(1)


@commands.command()
def new(
    path: Annotated[
        Path | None, typer.Argument(help="The file to write. Left out, one in your levels folder.")
    ] = None,
) -> None:
    """Write a small working level, and print where it is."""
    from tools.starter import write_starter

    typer.echo(write_starter(path))


@commands.command()
def schema(
    what: Annotated[Published, typer.Argument(help="Which to write.")] = Published.LEVEL,
    output: Annotated[Path | None, typer.Option("-o", "--output", help="A file for it.")] = None,
) -> None:
    """Print the JSON Schema of levels or courses, or the reference page."""
    from tools.reference.page import reference_page
    from tools.reference.schema import as_text, course_schema, level_schema

    if what is Published.REFERENCE:
        text = reference_page()
    else:
        text = as_text(level_schema() if what is Published.LEVEL else course_schema())
    if output is None:
        typer.echo(text.encode("utf-8"), nl=False)
        return
    with writing(output):
        output.write_text(text, encoding="utf-8", newline="\n")
