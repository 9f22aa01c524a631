"""Commands for playtest rounds and their telemetry."""

from pathlib import Path
from typing import Annotated

import typer

from tools.commands.arguments import require_suffix

commands = typer.Typer()


@commands.command()
def playtest(
    levels: Annotated[
        list[str], typer.Argument(help="Levels, folders or shipped courses, in the order of play.")
    ],
    name: Annotated[
        str | None, typer.Option(help="What testers and reports call it. Default: the file's name.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The .askew file. Default: from the name.")
    ] = None,
) -> None:
    """Pack levels as a named round, in one file to send to testers."""
    from game.store.bundle import slug
    from game.store.rounds import ROUND_SUFFIX
    from tools.playtest import write_round

    if output is None:
        if name is None:
            raise typer.BadParameter("give the round a --name, or a file with -o")
        output = Path(slug(name) + ROUND_SUFFIX)
    require_suffix(output, ROUND_SUFFIX)
    packed, warnings = write_round(output.stem if name is None else name, levels, output)
    for warning in warnings:
        typer.echo(f"warning: {warning}", err=True)
    typer.echo(f"{output}: {packed} level{'s' * (packed != 1)}. Testers play it with `askew open`.")


@commands.command("open")
def open_playtest(
    file: Annotated[Path, typer.Argument(metavar="ROUND", help="A .askew file from a designer.")],
) -> None:
    """Play a playtest round. Quitting writes the file to send back."""
    from game.screens.startup import start_game
    from game.store.rounds import open_round

    start_game(playtest=open_round(file))


@commands.command()
def export(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", help=".jsonl for every record; .csv or .parquet for the attempts."
        ),
    ],
) -> None:
    """Write this computer's telemetry to one file."""
    from tools.export import export_telemetry

    require_suffix(output, ".jsonl", ".csv", ".parquet")
    if torn := export_telemetry(output):
        typer.echo(f"Skipped {torn} torn line{'s' * (torn != 1)}.", err=True)


@commands.command()
def report(
    output: Annotated[Path, typer.Option("--output", "-o", help="The .html page to write.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Exports, or folders of them. Default: this computer's telemetry."),
    ] = None,
) -> None:
    """Merge testers' exports into a page that says which levels to rework."""
    from tools.report.page import write_report

    require_suffix(output, ".html", ".htm")
    findings = write_report(files or [], output)
    for skipped in findings.intake.skipped:
        typer.echo(f"Skipped {skipped!r}", err=True)
    for line in findings.summary():
        typer.echo(line)
